import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { strideOf } from "./linear.js";
import { PackedMatrix } from "./packed-matrix.js";
import { type PackedRows, RowTable } from "./weight-tables.js";

/**
 * A network with one hidden layer: the features' embeddings plus a projection of a dense vector, rectified, then
 * projected to label scores.
 */
export type NetworkWeights = PackedRows & {
  /** [dense input][hidden] */
  input: Float32Array;
  /** [hidden + 1][stride]; the last row is the bias. */
  output: Float32Array;
};

export class Network {
  private readonly kernel: Kernel;
  private readonly embeddings: RowTable;
  private readonly sharedInput: PackedMatrix;
  private readonly ownInput: PackedMatrix;
  private readonly output: PackedMatrix;
  private readonly bias: Pointer;
  private readonly shared: Pointer;
  private readonly hidden: Pointer;
  private readonly units: number;
  private readonly stride: number;

  /** The first `sharedInputs` dense values are given to `share`, and the rest to `score`. */
  constructor(heap: Heap, weights: NetworkWeights, labelCount: number, sharedInputs: number) {
    const stride = strideOf(labelCount);
    const units = weights.output.length / stride - 1;
    this.kernel = heap.kernel;
    this.stride = stride;
    this.units = units;
    this.embeddings = new RowTable(heap, weights);
    this.sharedInput = new PackedMatrix(heap, weights.input.subarray(0, sharedInputs * units), units);
    this.ownInput = new PackedMatrix(heap, weights.input.subarray(sharedInputs * units), units);
    this.output = new PackedMatrix(heap, weights.output.subarray(0, units * stride), stride);
    this.bias = heap.hold(weights.output.subarray(units * stride)).byteOffset;
    this.shared = heap.allocate(Float32Array, units).byteOffset;
    this.hidden = heap.allocate(Float32Array, units).byteOffset;
  }

  /** Takes the features and dense values that the next examples have in common. */
  share(keys: Int32Array, dense: Pointer): void {
    this.kernel.zero(this.shared, this.units);
    this.embeddings.addRows(this.shared, keys);
    this.sharedInput.addProduct(this.shared, dense);
  }

  /** Takes the rest of one example's features and dense values. */
  score(scores: Pointer, keys: Int32Array, dense: Pointer): void {
    const { kernel, hidden, units } = this;
    kernel.copy(hidden, this.shared, units);
    this.embeddings.addRows(hidden, keys);
    this.ownInput.addProduct(hidden, dense);
    kernel.rectify(hidden, units);
    kernel.copy(scores, this.bias, this.stride);
    this.output.addProduct(scores, hidden);
  }
}
