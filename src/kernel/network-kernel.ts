type Pointer = number;

/** What `matrices.ts`, `neurons.ts` and `trees.ts` in `assembly` export. Each function is described where it is written. */
export interface NetworkKernel {
  packMatrix(packed: Pointer, matrix: Pointer, stride: number, rows: number, columns: number): void;
  addMatrixProduct(
    out: Pointer,
    outStride: number,
    left: Pointer,
    leftStride: number,
    packed: Pointer,
    rows: number,
    inner: number,
    columns: number,
    scratch: Pointer,
  ): void;
  addTransposedProduct(out: Pointer, left: Pointer, right: Pointer, rows: number, inner: number, columns: number): void;
  projectiveTree(heads: Pointer, scores: Pointer, stride: number, size: number, charts: Pointer): void;
  transpose(out: Pointer, matrix: Pointer, rows: number, columns: number): void;
  stepCell(gates: Pointer, previous: Pointer, cell: Pointer, out: Pointer, size: number): void;
  unstepCell(
    gatesGradient: Pointer,
    carry: Pointer,
    outGradient: Pointer,
    gates: Pointer,
    previous: Pointer,
    cell: Pointer,
    size: number,
  ): void;
  addDropped(out: Pointer, values: Pointer, rate: number, seed: number, length: number): void;
}

/** How many 16-bit values a packed matrix takes. */
export function packedLength(rows: number, columns: number): number {
  return (Math.ceil(rows / 2) + 1) * 2 * columns;
}

/** How many bytes of scratch space `addMatrixProduct` needs. */
export function scratchBytes(rows: number, inner: number): number {
  return Math.min(rows, 32) * (2 * inner + 4);
}
