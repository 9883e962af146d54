import { Heap, padded } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";

// Fuller buckets overflow, and each overflow is a mispredicted branch.
const KEYS_A_BUCKET = 2.4;
const BUCKET_WORDS = 8;

/** Rows of weights come in blocks of this many. */
export const BLOCK = 8;
export const LONGEST_ROW = 31 * BLOCK;

/** How the kernels refer to a row: where it starts and how long it is, both in whole blocks. */
export function rowReference(offset: number, length: number): number {
  return ((offset / BLOCK) << 5) | (length / BLOCK);
}

/** A hash table from odd keys to 32-bit values, laid out as the kernels read it. */
export function buildKeyTable(keys: readonly number[], values: ArrayLike<number>): Int32Array {
  const heap = new Heap();
  const buckets = Math.ceil(keys.length / KEYS_A_BUCKET) + 1;
  const table = heap.allocate(Int32Array, buckets * BUCKET_WORDS);
  for (const [i, key] of keys.entries()) heap.kernel.insert(table.byteOffset, buckets, key, values[i]);
  return table.slice();
}

export class KeyTable {
  protected readonly kernel: Kernel;
  protected readonly table: Pointer;
  protected readonly buckets: number;

  constructor(heap: Heap, table: Int32Array) {
    this.kernel = heap.kernel;
    this.table = heap.hold(table).byteOffset;
    this.buckets = table.length / BUCKET_WORDS;
  }

  /** 0 for a key that is not there. */
  get(key: number): number {
    return this.kernel.lookUp(this.table, this.buckets, key);
  }
}

/** One weight a feature, kept in the table itself. */
export class WeightTable extends KeyTable {
  sum(keys: Int32Array): number {
    return this.kernel.sumWeights(this.table, this.buckets, keys.byteOffset, keys.length);
  }
}

/** Drops the weights smaller than `threshold`. */
export function packWeights(keys: readonly number[], weights: Float32Array, threshold: number): Int32Array {
  const kept = [...keys.keys()].filter((id) => id > 0 && Math.abs(weights[id]) >= threshold);
  const bits = new Int32Array(weights.buffer, weights.byteOffset, weights.length);
  return buildKeyTable(
    kept.map((id) => keys[id]),
    kept.map((id) => bits[id]),
  );
}

/** A row of weights for each feature, at a byte a weight. A row stops after its last weight that matters. */
export type PackedRows = { table: Int32Array; bytes: Int8Array; scale: Float32Array };

export interface FeatureRow {
  key: number;
  weights: Float32Array;
}

/** Drops the blocks at the end of a row, or the whole row, where every weight is smaller than `threshold`. */
export function packRows(rows: readonly FeatureRow[], threshold: number): PackedRows {
  let largest = 1e-9;
  const lengths = rows.map(({ weights }) => {
    for (const weight of weights) largest = Math.max(largest, Math.abs(weight));
    return Math.ceil((weights.findLastIndex((weight) => Math.abs(weight) >= threshold) + 1) / BLOCK) * BLOCK;
  });
  // The first block stays zero: a missing feature reads it.
  const bytes = new Int8Array(lengths.reduce((sum, length) => sum + length, BLOCK));
  const keys: number[] = [];
  const references: number[] = [];
  let offset = BLOCK;
  for (const [i, { key, weights }] of rows.entries()) {
    if (lengths[i] === 0) continue;
    keys.push(key);
    references.push(rowReference(offset, lengths[i]));
    for (let at = 0; at < lengths[i]; at++) bytes[offset++] = Math.round((weights[at] * 127) / largest);
  }
  return { table: buildKeyTable(keys, references), bytes, scale: Float32Array.of(largest / 127) };
}

export class RowTable extends KeyTable {
  private readonly bytes: Pointer;
  private readonly scale: number;
  private readonly length: number;

  constructor(heap: Heap, rows: PackedRows, rowLength: number) {
    super(heap, rows.table);
    this.bytes = heap.hold(rows.bytes).byteOffset;
    this.scale = rows.scale[0];
    this.length = padded(rowLength);
  }

  addRows(sums: Pointer, keys: Int32Array): void {
    const { kernel, length, scale, bytes, table, buckets } = this;
    kernel.addByteRows(sums, length, scale, bytes, table, buckets, keys.byteOffset, keys.length);
  }
}
