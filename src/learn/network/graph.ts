import type { Heap } from "../../kernel/heap.js";
import type { Kernel, Pointer } from "../../kernel/kernel.js";
import { packedLength, scratchBytes } from "../../kernel/network-kernel.js";
import type { Random } from "../random.js";
import type { Embeddings, Layer } from "./weights.js";

const NO_GRADIENT = new Float32Array(0);

/** A matrix [rows][columns] in the heap. Outside training its gradient is empty. */
export class Tensor {
  private readonly start: Pointer;
  private readonly gradientStart: Pointer;
  /** In bytes. */
  readonly stride: number;

  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly values: Float32Array,
    readonly gradient: Float32Array,
  ) {
    this.start = values.byteOffset;
    this.gradientStart = gradient.byteOffset;
    this.stride = 4 * columns;
  }

  at(row: number): Pointer {
    return this.start + row * this.stride;
  }

  gradientAt(row: number): Pointer {
    return this.gradientStart + row * this.stride;
  }
}

export interface Training {
  random: Random;
  dropout: number;
}

/**
 * One pass through a network, to be run inside `heap.scoped`. In training each operation also records how to send
 * its gradient back, so a network is written once for both training and serving.
 */
export class Graph {
  readonly kernel: Kernel;
  /** Undefined outside training. */
  readonly tape: (() => void)[] | undefined;

  constructor(
    readonly heap: Heap,
    private readonly training?: Training,
  ) {
    this.kernel = heap.kernel;
    this.tape = training && [];
  }

  /** Sends the gradients that the losses left in the outputs back to the weights. */
  backward(): void {
    for (const step of this.tape?.reverse() ?? []) step();
  }

  zeros(rows: number, columns: number): Tensor {
    const values = this.heap.allocate(Float32Array, rows * columns);
    const gradient = this.training ? this.heap.allocate(Float32Array, rows * columns) : NO_GRADIENT;
    return new Tensor(rows, columns, values, gradient);
  }

  scratch(rows: number, inner: number): Pointer {
    return this.heap.allocate(Uint8Array, scratchBytes(rows, inner)).byteOffset;
  }

  /** input · layer + bias */
  apply(layer: Layer, input: Tensor): Tensor {
    const { kernel } = this;
    const { rows } = input;
    const { inputs, outputs, learning } = layer;
    const out = this.zeros(rows, outputs);
    const bias = layer.bias.byteOffset;
    for (let row = 0; row < rows; row++) kernel.copy(out.at(row), bias, outputs);
    const scratch = this.scratch(rows, learning ? Math.max(inputs, outputs) : inputs);
    const packed = layer.packed.byteOffset;
    kernel.addMatrixProduct(out.at(0), out.stride, input.at(0), input.stride, packed, rows, inputs, outputs, scratch);
    if (!learning) return out;
    this.tape?.push(() => {
      const [to, from] = [input.gradientAt(0), out.gradientAt(0)];
      const transposed = learning.packedTranspose.byteOffset;
      kernel.addMatrixProduct(to, input.stride, from, out.stride, transposed, rows, outputs, inputs, scratch);
      const sums = learning.biasGradient.byteOffset;
      for (let row = 0; row < rows; row++) kernel.addScaled(sums, sums, 1, out.gradientAt(row), outputs);
      this.addWeightGradient(learning.gradient, input, out);
    });
    return out;
  }

  /** gradient += inputᵀ · the gradient of `out` */
  addWeightGradient(gradient: Float32Array, input: Tensor, out: Tensor): void {
    const { heap, kernel } = this;
    const { rows } = input;
    heap.scoped(() => {
      const left = heap.allocate(Int16Array, packedLength(rows, input.columns)).byteOffset;
      const right = heap.allocate(Int16Array, packedLength(rows, out.columns)).byteOffset;
      kernel.packMatrix(left, input.at(0), input.stride, rows, input.columns);
      kernel.packMatrix(right, out.gradientAt(0), out.stride, rows, out.columns);
      kernel.addTransposedProduct(gradient.byteOffset, left, right, input.columns, rows, out.columns);
    });
  }

  /** Adds the embedding of `feature` to a row of `sum`. */
  addEmbedding(sum: Tensor, row: number, table: Embeddings, feature: number): void {
    table.addRow(sum.at(row), feature);
    this.tape?.push(() => table.addGradient?.(feature, sum.gradientAt(row)));
  }

  /** Adds `source` to `sum` in place; with `order`, its row `order[row]` is added to each row. */
  add(sum: Tensor, source: Tensor, order?: ArrayLike<number>): Tensor {
    const { kernel } = this;
    for (let row = 0; row < sum.rows; row++) {
      kernel.addScaled(sum.at(row), sum.at(row), 1, source.at(order ? order[row] : row), sum.columns);
    }
    this.tape?.push(() => {
      for (let row = 0; row < sum.rows; row++) {
        const to = source.gradientAt(order ? order[row] : row);
        kernel.addScaled(to, to, 1, sum.gradientAt(row), sum.columns);
      }
    });
    return sum;
  }

  /** In place. */
  rectify(tensor: Tensor): Tensor {
    const length = tensor.rows * tensor.columns;
    this.kernel.rectify(tensor.at(0), length);
    this.tape?.push(() => this.kernel.gateByActive(tensor.gradientAt(0), tensor.at(0), length));
    return tensor;
  }

  /** The loss of a softmax over a row's first `count` scores when `gold` is right. It sets that row's gradient. */
  crossEntropy(scores: Tensor, row: number, count: number, gold: number): number {
    const logTotal = this.kernel.softmax(scores.gradientAt(row), scores.at(row), count, scores.columns, Infinity);
    scores.gradient[row * scores.columns + gold] -= 1;
    return logTotal - scores.values[row * scores.columns + gold];
  }

  /** Dropout in training, and nothing in serving. */
  drop(input: Tensor): Tensor {
    if (!this.training) return input;
    const { dropout, random } = this.training;
    const seed = (random() * 2 ** 32) | 0;
    const length = input.rows * input.columns;
    const out = this.zeros(input.rows, input.columns);
    this.kernel.addDropped(out.at(0), input.at(0), dropout, seed, length);
    this.tape?.push(() => this.kernel.addDropped(input.gradientAt(0), out.gradientAt(0), dropout, seed, length));
    return out;
  }
}
