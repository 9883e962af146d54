import { type Heap, padded } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { lookUp } from "./hash-index.js";
import { PackedMatrix } from "./packed-matrix.js";

/**
 * Centroids of points that have a dense block and a one-hot block, for Yang and Zong's equation (1). Each block of a
 * centroid has unit length, so a dot product with it is a cosine.
 */
export type Centroids = {
  /** [dense dimension][padded K] */
  dense: Float32Array;
  /** [1 + one-hot dimension][padded K], multiplied by λ. Row 0 is for points with no known dimension on. */
  oneHot: Float32Array;
  /** From a one-hot dimension's key to its row. */
  table: Int32Array;
  count: Int32Array;
};

export class Clusters {
  private readonly kernel: Kernel;
  private readonly rows: Int32Array;
  private readonly dense: PackedMatrix;
  private readonly oneHot: Pointer;
  private readonly similarities: Pointer;
  private readonly count: number;
  private readonly stride: number;

  constructor(heap: Heap, centroids: Centroids) {
    this.kernel = heap.kernel;
    this.count = centroids.count[0];
    this.stride = padded(this.count);
    this.rows = centroids.table;
    this.dense = new PackedMatrix(heap, centroids.dense, this.stride);
    this.oneHot = heap.hold(centroids.oneHot).byteOffset;
    this.similarities = heap.allocate(Float32Array, this.stride).byteOffset;
  }

  /** `vector` has unit length or is zero. `key` is odd, or 0 when no one-hot dimension is on. */
  nearest(vector: Pointer, key: number): number {
    const { kernel, similarities, stride } = this;
    kernel.copy(similarities, this.oneHot + lookUp(this.rows, key) * stride * 4, stride);
    this.dense.addProduct(similarities, vector);
    return kernel.argMax(similarities, this.count);
  }
}
