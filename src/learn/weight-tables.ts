import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import { buildKeyTable, KeyTable } from "./key-table.js";

/** Rows of weights come in blocks of this many. */
export const BLOCK = 8;

/** How the kernels refer to a row: where it starts and how long it is, both in whole blocks. */
export function rowReference(offset: number, length: number): number {
  return ((offset / BLOCK) << 5) | (length / BLOCK);
}

/** One weight a feature, kept in the table itself. */
export class WeightTable extends KeyTable {
  private readonly sums: Float32Array;

  constructor(heap: Heap, table: Int32Array, mostRows = 1) {
    super(heap, table);
    this.sums = heap.allocate(Float32Array, mostRows);
  }

  sum(keys: Int32Array): number {
    return this.sumRows(keys, 1)[0];
  }

  /** `keys` is the first of `rows` rows that follow one another in the heap. The next call overwrites the result. */
  sumRows(keys: Int32Array, rows: number): Float32Array {
    this.kernel.sumWeights(this.sums.byteOffset, this.table, keys.byteOffset, keys.length, rows);
    return this.sums;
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

  constructor(heap: Heap, rows: PackedRows) {
    super(heap, rows.table);
    this.bytes = heap.hold(rows.bytes).byteOffset;
    this.scale = rows.scale[0];
  }

  addRows(sums: Pointer, keys: Int32Array): void {
    this.kernel.addByteRows(sums, this.scale, this.bytes, this.table, keys.byteOffset, keys.length);
  }
}
