import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import { buildKeyTable, type CompiledTemplates, KeyTable } from "./key-table.js";

/** Rows of weights come in blocks of this many. */
export const BLOCK = 8;
/** What a missing feature reads, and a row past its end. */
const LEADING_ZEROS = 64;
/** A key that is mistaken for another may refer to a row that runs on past the last. */
const TRAILING_ZEROS = 256;
const FIXED_POINT = 256;

/** How the kernels refer to a row: where it starts and how long it is, both in whole blocks. */
export function rowReference(offset: number, length: number): number {
  return ((offset / BLOCK) << 5) | (length / BLOCK);
}

/** One weight a feature, kept in the table itself. */
export class WeightTable extends KeyTable {
  sum(atoms: Pointer): number {
    return this.kernel.sumWeights(this.table, this.templates, this.count, atoms) / FIXED_POINT;
  }
}

/** Drops the weights smaller than `threshold`. */
export function packWeights(keys: readonly number[], weights: Float32Array, threshold: number): Int32Array {
  const kept = [...keys.keys()].filter((id) => id > 0 && Math.abs(weights[id]) >= threshold);
  return buildKeyTable(
    kept.map((id) => keys[id]),
    kept.map((id) => Math.round(weights[id] * FIXED_POINT)),
  );
}

/** A row of weights for each feature, at a byte a weight. A row stops after its last weight that matters. */
export type PackedRows = { table: Int32Array; bytes: Int8Array; scale: Float32Array };

export interface FeatureRow {
  key: number;
  /** How often training met it. */
  count: number;
  weights: Float32Array;
}

/** Drops the blocks at the end of a row, or the whole row, where every weight is smaller than `threshold`. */
export function packRows(features: readonly FeatureRow[], threshold: number): PackedRows {
  // The common ones then share few cache lines and pages.
  const rows = features.toSorted((a, b) => b.count - a.count);
  let largest = 1e-9;
  const lengths = rows.map(({ weights }) => {
    for (const weight of weights) largest = Math.max(largest, Math.abs(weight));
    return Math.ceil((weights.findLastIndex((weight) => Math.abs(weight) >= threshold) + 1) / BLOCK) * BLOCK;
  });
  const bytes = new Int8Array(lengths.reduce((sum, length) => sum + length, LEADING_ZEROS + TRAILING_ZEROS));
  const keys: number[] = [];
  const references: number[] = [];
  let offset = LEADING_ZEROS;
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

  /** `width` is the length of the longest row that there may be, in multiples of 16. */
  constructor(
    heap: Heap,
    rows: PackedRows,
    templates: CompiledTemplates,
    protected readonly width: number,
  ) {
    super(heap, rows.table, templates);
    this.bytes = heap.hold(rows.bytes).byteOffset;
    this.scale = rows.scale[0];
  }

  addRows(sums: Pointer, atoms: Pointer): void {
    this.kernel.addByteRows(sums, this.width, this.scale, this.bytes, this.table, this.templates, this.count, atoms);
  }
}
