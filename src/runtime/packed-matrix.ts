import { kernel, MAX_INNER } from "./kernel.js";
import type { Address } from "./memory.js";
import type { Matrix, Vector } from "./vector.js";
import { workspace } from "./workspace.js";

/** How many 16-bit values a packed matrix takes. */
export function packedLength(rows: number, columns: number): number {
  return (Math.ceil(rows / 2) + 1) * 2 * columns;
}

/** A matrix in the 16-bit form that multiplies fastest. */
export class PackedMatrix {
  private readonly address: Address;

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly values: Int16Array = workspace.array(Int16Array, packedLength(rows, columns)),
  ) {
    this.address = values.byteOffset;
  }

  static of(matrix: Matrix): PackedMatrix {
    return new PackedMatrix(matrix.rows, matrix.columns).pack(matrix);
  }

  pack(matrix: Matrix): this {
    kernel.packMatrix(this.address, matrix.address, matrix.stride, this.rows, this.columns);
    return this;
  }

  /** out += left · this. A row's result does not depend on the other rows. */
  addProductTo(out: Matrix, left: Matrix): void {
    const { address, rows, columns } = this;
    if (rows > MAX_INNER) throw new RangeError(`A layer has at most ${MAX_INNER} inputs, not ${rows}.`);
    kernel.addMatrixProduct(out.address, out.stride, left.address, left.stride, address, left.rows, rows, columns);
  }

  /** A new matrix: left · this, with `bias` added to each row. */
  product(left: Matrix, bias: Vector): Matrix {
    const out = workspace.repeated(bias, left.rows);
    this.addProductTo(out, left);
    return out;
  }

  /** out += thisᵀ · right */
  addTransposedProductTo(out: Matrix, right: PackedMatrix): void {
    kernel.addTransposedProduct(out.address, this.address, right.address, this.columns, this.rows, right.columns);
  }
}
