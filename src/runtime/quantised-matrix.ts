import { kernel, padded } from "./kernel.js";
import type { Address } from "./memory.js";
import type { PackedMatrix } from "./packed-matrix.js";
import type { Matrix, Vector } from "./vector.js";
import { workspace } from "./workspace.js";

/** As `assembly/bytes.ts` lays a block out. */
const MAX_ROWS = 96;
const HEADER_ROWS = 6;

/** A matrix in 8 bits, which multiplies faster than a packed one and less exactly. */
export class QuantisedMatrix {
  private readonly columns: number;
  private readonly blocks: { address: Address; first: number; rows: number }[] = [];

  /** The source's rows are a multiple of 16. */
  constructor({ rows: height, columns, values }: PackedMatrix) {
    this.columns = columns;
    const step = padded(Math.ceil(height / Math.ceil(height / MAX_ROWS)));
    for (let first = 0; first < height; first += step) {
      const rows = Math.min(step, height - first);
      const address = workspace.array(Int8Array, (HEADER_ROWS + rows) * columns).byteOffset;
      kernel.packBytes(address, values.byteOffset, height, first, rows, columns);
      this.blocks.push({ address, first, rows });
    }
  }

  /** out += left · this. A row's result does not depend on the other rows. */
  addProductTo(out: Matrix, left: Matrix): void {
    this.multiply(out, left, out.address, out.stride);
  }

  /** A new matrix: left · this, with `bias` added to each row. */
  product(left: Matrix, bias: Vector): Matrix {
    const out = workspace.unset(left.rows, this.columns);
    this.multiply(out, left, bias.address, 0);
    return out;
  }

  private multiply(out: Matrix, left: Matrix, start: Address, startStride: number): void {
    for (const { address, first, rows } of this.blocks) {
      kernel.addByteProduct(
        out.address,
        out.stride,
        left.address + first * 4,
        left.stride,
        address,
        left.rows,
        rows,
        this.columns,
        first === 0 ? start : out.address,
        first === 0 ? startStride : out.stride,
      );
    }
  }
}
