import { readFileSync } from "node:fs";
import type { Kernel } from "./kernel.js";

export type NumberArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface NumberArrayType<T extends NumberArray> {
  readonly BYTES_PER_ELEMENT: number;
  readonly name: string;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
const CACHE_LINE = 64;

// The path goes through the package root so that it holds for both the source and the build.
const compiled = new WebAssembly.Module(readFileSync(new URL("../../dist/kernel/kernel.wasm", import.meta.url)));

/** Rounds a vector's length up to what the kernels work in. */
export function padded(length: number): number {
  return Math.ceil(length / 16) * 16;
}

/** The memory that the SIMD kernels work in. An array's `byteOffset` is the pointer that a kernel takes. */
export class Heap {
  readonly kernel: Kernel;
  // Shared, because only then does growing leave earlier arrays attached.
  private readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
  // The first page holds the kernels' own constants.
  private top = PAGE_BYTES;
  private everUsed = PAGE_BYTES;
  private readonly buffers = new WeakSet<ArrayBufferLike>();

  constructor() {
    const { exports } = new WebAssembly.Instance(compiled, { env: { memory: this.memory } });
    // The engine keeps `exports` as a dictionary, which it would search at every call.
    this.kernel = { ...exports } as unknown as Kernel;
  }

  /** A zeroed array that starts on a cache line. */
  allocate<T extends NumberArray>(Type: NumberArrayType<T>, length: number): T {
    const start = this.top;
    const end = start + Math.ceil((length * Type.BYTES_PER_ELEMENT) / CACHE_LINE) * CACHE_LINE;
    const missing = end - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    if (start < this.everUsed) this.kernel.clear(start, Math.min(end, this.everUsed) - start);
    this.top = end;
    this.everUsed = Math.max(this.everUsed, end);
    this.buffers.add(this.memory.buffer);
    return new Type(this.memory.buffer, start, length);
  }

  copyOf<T extends NumberArray>(Type: NumberArrayType<T>, values: ArrayLike<number>): T {
    const copy = this.allocate(Type, values.length);
    copy.set(values);
    return copy;
  }

  /** The array itself if it lies in this heap, and otherwise a copy that does. */
  hold<T extends NumberArray>(array: T): T {
    return this.buffers.has(array.buffer) ? array : this.copyOf(array.constructor as NumberArrayType<T>, array);
  }

  /** Runs `work`, then takes back all that it allocated. */
  scoped<T>(work: () => T): T {
    const top = this.top;
    try {
      return work();
    } finally {
      this.top = top;
    }
  }
}
