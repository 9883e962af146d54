import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { strideOf } from "./linear.js";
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

/** Finishes a forward pass: `hidden` holds the rectified units. */
export function scoreLabels(
  kernel: Kernel,
  scores: Pointer,
  hidden: Pointer,
  output: Pointer,
  units: number,
  stride: number,
): void {
  kernel.copy(scores, output + units * stride * 4, stride);
  kernel.addProduct(scores, hidden, output, units, stride);
}

export class Network {
  private readonly kernel: Kernel;
  private readonly embeddings: RowTable;
  private readonly input: Pointer;
  private readonly output: Pointer;
  private readonly shared: Pointer;
  private readonly hidden: Pointer;
  private readonly inputs: number;
  private readonly units: number;
  private readonly stride: number;
  private sharedInputs = 0;

  constructor(heap: Heap, weights: NetworkWeights, labelCount: number) {
    this.kernel = heap.kernel;
    this.stride = strideOf(labelCount);
    this.units = weights.output.length / this.stride - 1;
    this.inputs = weights.input.length / this.units;
    this.embeddings = new RowTable(heap, weights);
    this.input = heap.hold(weights.input).byteOffset;
    this.output = heap.hold(weights.output).byteOffset;
    this.shared = heap.allocate(Float32Array, this.units).byteOffset;
    this.hidden = heap.allocate(Float32Array, this.units).byteOffset;
  }

  /** Takes the features and the first `inputs` dense values that the next examples have in common. */
  share(keys: Int32Array, dense: Pointer, inputs: number): void {
    this.sharedInputs = inputs;
    this.kernel.zero(this.shared, this.units);
    this.embeddings.addRows(this.shared, keys);
    this.kernel.addProduct(this.shared, dense, this.input, inputs, this.units);
  }

  /** Takes the rest of one example's features and dense values. */
  score(scores: Pointer, keys: Int32Array, dense: Pointer): void {
    const { kernel, hidden, units, sharedInputs } = this;
    kernel.copy(hidden, this.shared, units);
    this.embeddings.addRows(hidden, keys);
    kernel.addProduct(hidden, dense, this.input + sharedInputs * units * 4, this.inputs - sharedInputs, units);
    kernel.rectify(hidden, units);
    scoreLabels(kernel, scores, hidden, this.output, units, this.stride);
  }
}
