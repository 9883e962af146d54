/** A byte offset into a heap. */
export type Pointer = number;

/** What `assembly/index.ts` exports. Each function is described where it is written. */
export interface Kernel {
  clear(start: Pointer, bytes: number): void;
  dot(a: Pointer, b: Pointer, length: number): number;
  addScaled(out: Pointer, a: Pointer, factor: number, b: Pointer, length: number): void;
  scale(out: Pointer, factor: number, a: Pointer, length: number): void;
  addBytes(out: Pointer, factor: number, bytes: Pointer, length: number): void;
  addProduct(out: Pointer, vector: Pointer, matrix: Pointer, rows: number, columns: number): void;
  addOuterProduct(matrix: Pointer, left: Pointer, right: Pointer, rows: number, columns: number): void;
}
