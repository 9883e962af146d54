import type { Random } from "../core/random.js";
import { addDropped, gateByActive, rectify } from "../runtime/neural.js";
import { PackedMatrix } from "../runtime/packed-matrix.js";
import type { Matrix } from "../runtime/vector.js";
import { workspace } from "../runtime/workspace.js";
import type { Embeddings, Layer } from "./weights.js";

/** Outside training, `gradient` has no rows. */
export interface Tensor {
  readonly values: Matrix;
  readonly gradient: Matrix;
}

export interface Training {
  random: Random;
  dropout: number;
  /** The share of its highest learning rate that this step has. */
  pace: number;
}

const NO_GRADIENT = workspace.matrix(0, 0);

/**
 * One pass through a network, to be run inside `workspace.scoped`. In training each operation also records how to
 * send its gradient back, so a network is written once for both training and serving.
 */
export class Graph {
  /** Undefined outside training. */
  readonly tape: (() => void)[] | undefined;

  constructor(readonly training?: Training) {
    this.tape = training && [];
  }

  /** Sends the gradients that the losses left in the outputs back to the weights. */
  backward(): void {
    for (const step of this.tape?.reverse() ?? []) step();
  }

  zeros(rows: number, columns: number): Tensor {
    return this.input(workspace.matrix(rows, columns));
  }

  /** For a caller that writes every value. */
  unset(rows: number, columns: number): Tensor {
    return this.input(workspace.unset(rows, columns));
  }

  /** Outside training, what `work` allocates is used again after it, while it is still in the cache. */
  briefly(work: () => void): void {
    if (this.tape) work();
    else workspace.scoped(work);
  }

  input(values: Matrix): Tensor {
    return { values, gradient: this.training ? workspace.matrix(values.rows, values.columns) : NO_GRADIENT };
  }

  /** input · layer + bias, added to `sum` if that is given. */
  apply(layer: Layer, input: Tensor, sum?: Tensor): Tensor {
    if (sum) {
      sum.values.addToEachRow(layer.bias);
      layer.matrix.addProductTo(sum.values, input.values);
    }
    const out = sum ?? this.input(layer.matrix.product(input.values, layer.bias));
    const { learning } = layer;
    if (!learning) return out;
    this.tape?.push(() => {
      learning.transposed.addProductTo(input.gradient, out.gradient);
      out.gradient.sumRowsInto(learning.biasGradient);
      addWeightGradient(learning.gradient, input.values, out.gradient);
    });
    return out;
  }

  /** Adds the embedding of `feature` to a row of `sum`. */
  addEmbedding(sum: Tensor, row: number, table: Embeddings, feature: number): void {
    table.addRowTo(sum.values.row(row), feature);
    this.tape?.push(() => table.addGradient?.(feature, sum.gradient.row(row)));
  }

  /** Adds `source` to `sum` in place; with `order`, its row `order[row]` is added to each row. */
  add(sum: Tensor, source: Tensor, order?: readonly number[]): Tensor {
    if (order === undefined) {
      sum.values.add(source.values);
      this.tape?.push(() => source.gradient.add(sum.gradient));
      return sum;
    }
    for (let row = 0; row < order.length; row++) sum.values.addToRow(row, 1, source.values, order[row]);
    return this.takenFrom(sum, source, order);
  }

  private takenFrom(out: Tensor, source: Tensor, order: readonly number[]): Tensor {
    this.tape?.push(() => {
      for (let row = 0; row < order.length; row++) source.gradient.addToRow(order[row], 1, out.gradient, row);
    });
    return out;
  }

  /** It takes the place of `a`, but in training a layer's gradient needs that as it was. */
  sum(a: Tensor, b: Tensor): Tensor {
    return this.add(this.tape ? this.add(this.zeros(a.values.rows, a.values.columns), a) : a, b);
  }

  /** The rows of `source` that `order` lists. */
  gather(source: Tensor, order: readonly number[]): Tensor {
    const out = this.unset(order.length, source.values.columns);
    for (let row = 0; row < order.length; row++) out.values.setRow(row, source.values, order[row]);
    return this.takenFrom(out, source, order);
  }

  /** Element by element. */
  multiply(a: Tensor, b: Tensor): Tensor {
    const out = this.unset(a.values.rows, a.values.columns);
    out.values.flat.setProduct(a.values.flat, b.values.flat);
    this.tape?.push(() => {
      const slopes = workspace.vector(out.gradient.flat.length);
      a.gradient.flat.addScaled(1, slopes.setProduct(out.gradient.flat, b.values.flat));
      b.gradient.flat.addScaled(1, slopes.setProduct(out.gradient.flat, a.values.flat));
    });
    return out;
  }

  /** In place. */
  rectify(tensor: Tensor): Tensor {
    rectify(tensor.values.flat);
    this.tape?.push(() => gateByActive(tensor.gradient.flat, tensor.values.flat));
    return tensor;
  }

  /** Adds the dot product of a row of `a` and a row of `b` to one cell of `out`. */
  addDot(out: Tensor, row: number, column: number, a: Tensor, aRow: number, b: Tensor, bRow: number): void {
    out.values.increase(row, column, a.values.dot(aRow, b.values, bRow));
    this.tape?.push(() => {
      const slope = out.gradient.get(row, column);
      a.gradient.addToRow(aRow, slope, b.values, bRow);
      b.gradient.addToRow(bRow, slope, a.values, aRow);
    });
  }

  /** Dropout in training, and nothing in serving. */
  drop(input: Tensor): Tensor {
    if (!this.training?.dropout) return input;
    const { dropout, random } = this.training;
    const seed = (random() * 2 ** 32) | 0;
    const out = this.zeros(input.values.rows, input.values.columns);
    addDropped(out.values.flat, input.values.flat, dropout, seed);
    this.tape?.push(() => addDropped(input.gradient.flat, out.gradient.flat, dropout, seed));
    return out;
  }
}

/** gradient += inputsᵀ · slopes */
export function addWeightGradient(gradient: Matrix, inputs: Matrix, slopes: Matrix): void {
  if (inputs.rows === 0) return;
  workspace.scoped(() => PackedMatrix.of(inputs).addTransposedProductTo(gradient, PackedMatrix.of(slopes)));
}
