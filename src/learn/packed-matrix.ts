import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import { packedLength, scratchBytes } from "../kernel/network-kernel.js";

/** A trained matrix in the 16-bit form that multiplies fastest. Both its sides are multiples of 16. */
export class PackedMatrix {
  private readonly kernel: Heap["kernel"];
  private readonly packed: Pointer;
  private readonly scratch: Pointer;
  private readonly rows: number;

  /** `values` is [rows][columns]. */
  constructor(
    heap: Heap,
    values: Float32Array,
    private readonly columns: number,
  ) {
    this.kernel = heap.kernel;
    this.rows = values.length / columns;
    this.packed = heap.allocate(Int16Array, packedLength(this.rows, columns)).byteOffset;
    this.scratch = heap.allocate(Uint8Array, scratchBytes(1, this.rows)).byteOffset;
    heap.scoped(() =>
      heap.kernel.packMatrix(this.packed, heap.hold(values).byteOffset, columns * 4, this.rows, columns),
    );
  }

  /** out[columns] += vector[rows] · this */
  addProduct(out: Pointer, vector: Pointer): void {
    this.kernel.addMatrixProduct(out, 0, vector, 0, this.packed, 1, this.rows, this.columns, this.scratch);
  }
}
