import type { NetworkKernel } from "./network-kernel.js";

/** A byte offset into a heap. */
export type Pointer = number;

/** What `assembly/index.ts` exports. Each function is described where it is written. */
export interface Kernel extends NetworkKernel {
  clear(start: Pointer, bytes: number): void;
  zero(out: Pointer, length: number): void;
  copy(out: Pointer, a: Pointer, length: number): void;
  multiply(out: Pointer, a: Pointer, b: Pointer, length: number): void;
  dot(a: Pointer, b: Pointer, length: number): number;
  addScaled(out: Pointer, a: Pointer, factor: number, b: Pointer, length: number): void;
  scale(out: Pointer, factor: number, a: Pointer, length: number): void;
  addBytes(out: Pointer, factor: number, bytes: Pointer, length: number): void;
  unitSum(out: Pointer, bytes: Pointer, rows: Pointer, count: number, length: number): void;
  addProduct(out: Pointer, vector: Pointer, matrix: Pointer, rows: number, columns: number): void;
  addOuterProduct(matrix: Pointer, left: Pointer, right: Pointer, rows: number, columns: number): void;

  argMax(values: Pointer, count: number): number;
  lead(values: Pointer, count: number): number;
  softmax(out: Pointer, scores: Pointer, count: number, length: number, reach: number): number;

  rectify(values: Pointer, length: number): void;
  gateByActive(gradient: Pointer, activations: Pointer, length: number): void;
  adamStep(
    weights: Pointer,
    gradient: Pointer,
    means: Pointer,
    squares: Pointer,
    length: number,
    rate: number,
    decay: number,
  ): void;

  addRows(out: Pointer, weights: Pointer, references: Pointer, count: number): void;
  addToRows(weights: Pointer, references: Pointer, count: number, values: Pointer): void;

  featureKeys(keys: Pointer, templates: Pointer, count: number, atoms: Pointer): void;
  sumWeights(table: Pointer, templates: Pointer, count: number, atoms: Pointer): number;
  addByteRows(
    out: Pointer,
    width: number,
    factor: number,
    bytes: Pointer,
    table: Pointer,
    templates: Pointer,
    count: number,
    atoms: Pointer,
  ): void;
}
