import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import { crfModel, crfObjective, type LatticeExamples } from "../learn/crf.js";
import type { FeatureRows } from "../learn/feature-index.js";
import { type Examples, LinearModel, strideOf } from "../learn/linear.js";
import { maxEntObjective } from "../learn/maxent.js";
import { type FitOptions, inverseCurvature } from "../learn/prior.js";
import type { Table } from "../learn/table.js";

export interface Inputs {
  features: FeatureRows;
  /** Real-valued features: word vectors of unit length, end to end. */
  vectors?: Table<Float32Array>;
}

/** Trained weights at full precision: rounding them to bytes, as serving does, would blur small differences. */
export class Fitted {
  readonly stride: number;
  /** Laid out as in the model, so they begin with a CRF's transitions or with the real-valued features' matrix. */
  readonly weights: Float32Array;
  private readonly offsets: Int32Array;
  private readonly ids = new Map<number, number>();

  constructor(
    model: LinearModel,
    readonly labelCount: number,
  ) {
    this.stride = model.stride;
    this.weights = model.weights.slice();
    this.offsets = model.offsets;
    for (let id = 1; id < model.keys.length; id++) this.ids.set(model.keys[id], id);
  }

  /** Starts another model with the same labels from the weights of the features that the two share. */
  lend({ keys, offsets, weights }: LinearModel): void {
    for (let id = 1; id < keys.length; id++) {
      const own = this.ids.get(keys[id]) ?? 0;
      const length = Math.min(offsets[id + 1] - offsets[id], this.offsets[own + 1] - this.offsets[own]);
      for (let i = 0; i < length; i++) weights[offsets[id] + i] = this.weights[this.offsets[own] + i];
    }
  }

  /** Writes an example's score for each label into `scores`, from `at`. */
  score({ features, vectors }: Inputs, example: number, scores: Float32Array, at = 0): void {
    const { weights, offsets, stride, labelCount } = this;
    scores.fill(0, at, at + stride);
    for (const key of features.row(example)) {
      const id = this.ids.get(key) ?? 0;
      for (let from = offsets[id], to = at; from < offsets[id + 1]; ) scores[to++] += weights[from++];
    }
    vectors?.row(example).forEach((value, row) => {
      for (let label = 0; label < labelCount; label++) scores[at + label] += value * weights[row * stride + label];
    });
  }

  /** Each example's best label on its own. */
  classify(inputs: Inputs): Int32Array {
    const scores = new Float32Array(this.stride);
    return Int32Array.from({ length: inputs.features.count }, (_, example) => {
      this.score(inputs, example, scores);
      let best = 0;
      for (let label = 1; label < this.labelCount; label++) if (scores[label] > scores[best]) best = label;
      return best;
    });
  }
}

/** A linear model that also has a weight for each real-valued feature and label. */
class VectorModel extends LinearModel {
  private readonly kernel: Heap["kernel"];
  private readonly vectors: Pointer;
  private readonly dimensions: number;

  constructor(heap: Heap, examples: Examples, vectors: Table<Float32Array>, options: FitOptions) {
    const { labels, labelCount } = examples;
    super(heap, examples, options, vectors.width * strideOf(labelCount));
    const values = heap.hold(vectors.cells);
    this.kernel = heap.kernel;
    this.vectors = values.byteOffset;
    this.dimensions = vectors.width;
    const meanSquare = values.reduce((sum, value) => sum + value * value, 0) / values.length;
    const counts = new Float32Array(this.stride).fill(labels.length / labelCount / 4);
    for (const label of labels) counts[label]++;
    const row = counts.map((count) => inverseCurvature(count * meanSquare, options.variance));
    for (let i = 0; i < this.dimensions; i++) this.preconditioner.set(row, i * this.stride);
  }

  override score(example: number, scores: Pointer): void {
    const { dimensions, stride } = this;
    super.score(example, scores);
    this.kernel.addProduct(
      scores,
      this.vectors + example * dimensions * 4,
      this.weights.byteOffset,
      dimensions,
      stride,
    );
  }

  override addGradient(example: number, slopes: Pointer, gradient: Float32Array): void {
    const { dimensions, stride } = this;
    super.addGradient(example, slopes, gradient);
    this.kernel.addOuterProduct(
      gradient.byteOffset,
      this.vectors + example * dimensions * 4,
      slopes,
      dimensions,
      stride,
    );
  }
}

/**
 * The loss is convex, so `start` changes only how soon its minimum is reached. It must have seen none of the examples
 * that the result will be scored on, because a fit stops short of the minimum.
 */
export function fitMaxEnt(heap: Heap, examples: Examples & Inputs, options: FitOptions, start?: Fitted): Fitted {
  return heap.scoped(() => {
    const model = examples.vectors
      ? new VectorModel(heap, examples, examples.vectors, options)
      : new LinearModel(heap, examples, options);
    start?.lend(model);
    model.fit(maxEntObjective(heap, model, examples));
    return new Fitted(model, examples.labelCount);
  });
}

export function fitCrf(heap: Heap, examples: LatticeExamples, options: FitOptions): Fitted {
  return heap.scoped(() => {
    const model = crfModel(heap, examples, options);
    model.fit(crfObjective(heap, model, examples));
    return new Fitted(model, examples.labelCount);
  });
}
