import { ATOM_ROW } from "../core/atoms.js";
import { kernel } from "./kernel.js";
import { type Address, CACHE_LINE, claim, memory, type Region, release, share, views } from "./memory.js";
import { Matrix, Vector } from "./vector.js";

export type NumberArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface NumberArrayType<T extends NumberArray> {
  readonly BYTES_PER_ELEMENT: number;
  readonly name: string;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

/** Pages that are never touched take no room, so a large one costs nothing. */
const REGION_BYTES = 2 ** 23;

/** Hands out space from the end of the newest of its regions. */
class Arena {
  readonly regions: Region[] = [claim(REGION_BYTES)];
  top = this.regions[0].start;
  private end = this.top + REGION_BYTES;

  /** On a cache line. */
  allocate(wanted: number, isZeroed = true): Address {
    const bytes = Math.ceil(wanted / CACHE_LINE) * CACHE_LINE;
    if (this.top + bytes > this.end) {
      const region = claim(Math.max(bytes, REGION_BYTES));
      this.regions.push(region);
      this.top = region.start;
      this.end = region.start + region.bytes;
    }
    const start = this.top;
    this.top += bytes;
    if (isZeroed) kernel.zero(start, bytes / 4);
    return start;
  }

  rewind(regions: number, top: Address): void {
    this.top = top;
    if (this.regions.length === regions) return;
    for (const region of this.regions.splice(regions)) release(region);
    this.end = this.regions[regions - 1].start + this.regions[regions - 1].bytes;
  }
}

const scratch = new Arena();
const kept = new Arena();
let arena = scratch;
/** Making a view takes longer than filling it, so those of the rows of atoms are used again. */
const atomRows: Int32Array[] = [];
let atomRowsUsed = 0;

/** Every buffer that the memory has had is a view of the same bytes. */
const buffers = new WeakSet<ArrayBufferLike>();

function arrayAt<T extends NumberArray>(Type: NumberArrayType<T>, start: Address, length: number): T {
  buffers.add(memory.buffer);
  return new Type(memory.buffer, start, length);
}

/** One thread's scratch memory. What it hands out starts as zeros, unless it says otherwise. */
export const workspace = {
  vector(length: number): Vector {
    const start = arena.allocate(length * 4);
    return new Vector(views.floats, start >>> 2, length);
  },

  matrix(rows: number, columns: number): Matrix {
    const start = arena.allocate(rows * columns * 4);
    return new Matrix(views.floats, start >>> 2, rows, columns, columns);
  },

  /** A matrix that may hold anything, for a caller that writes each row before it reads it. */
  unset(rows: number, columns: number): Matrix {
    const start = arena.allocate(rows * columns * 4, false);
    return new Matrix(views.floats, start >>> 2, rows, columns, columns);
  },

  /** A matrix in which each row is a copy of `row`. */
  repeated(row: Vector, rows: number): Matrix {
    const matrix = workspace.unset(rows, row.length);
    for (let i = 0; i < rows; i++) kernel.copy(matrix.addressOf(i), row.address, row.length);
    return matrix;
  },

  integers(length: number): Int32Array {
    const start = arena.allocate(length * 4) >>> 2;
    return views.integers.subarray(start, start + length);
  },

  /** A row for the value of each `Atom`: zeros, or a copy of `from`. */
  atoms(from?: Int32Array): Int32Array {
    atomRows[atomRowsUsed] ??= workspace.lasting(() => workspace.integers(ATOM_ROW));
    const row = atomRows[atomRowsUsed++];
    if (from) kernel.copy(row.byteOffset, from.byteOffset, row.length);
    else kernel.zero(row.byteOffset, row.length);
    return row;
  },

  array<T extends NumberArray>(Type: NumberArrayType<T>, length: number): T {
    return arrayAt(Type, arena.allocate(length * Type.BYTES_PER_ELEMENT), length);
  },

  /** The array itself if the kernels can read it where it lies, and otherwise a copy that they can. */
  hold<T extends NumberArray>(values: T): T {
    if (buffers.has(values.buffer)) return values;
    const copy = workspace.array(values.constructor as NumberArrayType<T>, values.length);
    copy.set(values);
    return copy;
  },

  /** The same for floats, as a vector. */
  vectorOf(values: Float32Array): Vector {
    const { byteOffset } = workspace.hold(values);
    return new Vector(views.floats, byteOffset >>> 2, values.length);
  },

  /** Runs `work`, then takes back all that it allocated. */
  scoped<T>(work: () => T): T {
    const used = arena;
    const { top } = used;
    const regions = used.regions.length;
    const rows = atomRowsUsed;
    try {
      return work();
    } finally {
      used.rewind(regions, top);
      atomRowsUsed = rows;
    }
  },

  /** What `work` allocates stays for as long as the thread, even if this is called within a scope. */
  lasting<T>(work: () => T): T {
    const before = arena;
    arena = kept;
    try {
      return work();
    } finally {
      arena = before;
    }
  },
};

/** An array that the whole process shares. The first thread to ask for `name` fills it, and none changes it after. */
export function sharedArray<T extends NumberArray>(
  name: string,
  Type: NumberArrayType<T>,
  length: number,
  fill: (values: T) => void,
): T {
  const { start } = share(name, length * Type.BYTES_PER_ELEMENT, (region) => fill(arrayAt(Type, region.start, length)));
  return arrayAt(Type, start, length);
}

/** Part of some bytes as another type. `offset` is in bytes. */
export function viewOf<T extends NumberArray>(
  values: NumberArray,
  Type: NumberArrayType<T>,
  offset: number,
  length: number,
): T {
  return new Type(values.buffer as ArrayBuffer, values.byteOffset + offset, length);
}
