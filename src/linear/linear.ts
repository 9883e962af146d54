import { type FeatureRow, type PackedRows, packRows, RowTable } from "../runtime/feature-weights.js";
import { padded } from "../runtime/kernel.js";
import { addRows, addToRows, BLOCK, rowReference } from "../runtime/sparse-rows.js";
import type { Templates } from "../runtime/templates.js";
import type { Matrix, Vector } from "../runtime/vector.js";
import { workspace } from "../runtime/workspace.js";
import { type FeatureRows, indexFeatures } from "./feature-index.js";
import { minimise, type Objective } from "./lbfgs.js";
import { addPrior, type FitOptions, inverseCurvature } from "./prior.js";
import type { Table } from "./table.js";

/** What each example adds to the loss's curvature in the weight of the logits. */
const LOGIT_CURVATURE = 0.3;

/** The length of a vector of label scores. One place past the labels is the CRF's start state. */
export function strideOf(labelCount: number): number {
  return padded(labelCount + 1);
}

export interface Examples {
  features: FeatureRows;
  /** Number them commonest first: a feature has weights only as far as the block of the last label seen with it. */
  labels: readonly number[];
  labelCount: number;
  /** An earlier model's logits for each example, `strideOf(labelCount)` wide. They get one weight. */
  logits?: Table<Float32Array>;
}

export type LinearWeights = PackedRows & { logitWeight: Float32Array };

/**
 * The weights that MaxEnt and the CRF have in common while they train. The vector holds `reserved` values for the
 * caller, then the logits' weight, then one row a feature. That weight counts from 1, so that with few examples the
 * prior leaves the logits as they are.
 */
export class LinearModel {
  readonly stride: number;
  readonly weights: Vector;
  readonly preconditioner: Float32Array;
  /** By feature id; feature `id` has the weights from `offsets[id]` up to `offsets[id + 1]`. */
  readonly offsets: Int32Array;
  /** [example][template] */
  readonly ids: Int32Array;
  /** By feature id. */
  readonly keys: number[];
  private readonly counts: number[];
  private readonly references: Int32Array;
  private readonly logits: Matrix | undefined;
  private readonly width: number;

  constructor(
    examples: Examples,
    private readonly options: FitOptions,
    private readonly reserved: number = 0,
  ) {
    const { features, labels, labelCount, logits } = examples;
    const { ids, keys, counts } = indexFeatures(features, options.minCount);
    const { width } = features;
    const lengths = new Int32Array(keys.length);
    for (const [example, label] of labels.entries()) {
      const length = (Math.floor(label / BLOCK) + 1) * BLOCK;
      for (let at = example * width; at < (example + 1) * width; at++) {
        if (ids[at] > 0 && lengths[ids[at]] < length) lengths[ids[at]] = length;
      }
    }
    const offsets = new Int32Array(keys.length + 1).fill(reserved + padded(logits ? 1 : 0));
    for (let id = 0; id < keys.length; id++) offsets[id + 1] = offsets[id] + lengths[id];
    const references = workspace.integers(ids.length);
    for (let at = 0; at < ids.length; at++) references[at] = rowReference(offsets[ids[at]], lengths[ids[at]]);

    this.weights = workspace.vector(padded(offsets[keys.length]));
    // Count each weight's own examples: most of a common feature's weights are for labels that it seldom meets.
    const seen = new Float32Array(this.weights.length);
    for (let at = 0; at < ids.length; at++) if (ids[at] > 0) seen[offsets[ids[at]] + labels[Math.floor(at / width)]]++;
    for (let id = 1; id < keys.length; id++) {
      for (let at = offsets[id]; at < offsets[id + 1]; at++) seen[at] += counts[id] / labelCount / 4;
    }
    this.preconditioner = seen.map((count) => inverseCurvature(count, options.variance));
    this.preconditioner.fill(1 / (LOGIT_CURVATURE * labels.length + 1 / options.variance), reserved, offsets[0]);
    this.stride = strideOf(labelCount);
    this.offsets = offsets;
    this.ids = ids;
    this.keys = keys;
    this.counts = counts;
    this.width = width;
    this.references = references;
    this.logits = logits && workspace.vectorOf(logits.cells).reshape(this.stride);
  }

  score(example: number, scores: Vector): void {
    const { width, weights, logits } = this;
    scores.zero();
    addRows(scores, weights, this.references, example * width, width);
    if (logits) scores.addScaled(1 + weights.get(this.reserved), logits.row(example));
  }

  /** Passes the loss's slope with respect to an example's scores back to the weights. */
  addGradient(example: number, slopes: Vector, gradient: Vector): void {
    const { width, logits } = this;
    addToRows(gradient, this.references, example * width, width, slopes);
    if (logits) gradient.increase(this.reserved, slopes.dot(logits.row(example)));
  }

  /** Minimises the loss plus the prior, and returns that sum. */
  fit(loss: Objective): number {
    const { options, weights, preconditioner } = this;
    return minimise(addPrior(loss, options.variance), weights, { ...options, preconditioner });
  }

  pack(): LinearWeights {
    const { offsets, reserved } = this;
    const weights = this.weights.values.slice();
    const rows = this.keys.map(
      (key, id): FeatureRow => ({
        key,
        count: this.counts[id],
        weights: weights.subarray(offsets[id], offsets[id + 1]),
      }),
    );
    return {
      ...packRows(rows, this.options.prune),
      logitWeight: Float32Array.of(this.logits ? 1 + weights[reserved] : 0),
    };
  }
}

/** Scores labels with trained weights. */
export class LinearClassifier {
  private readonly rows: RowTable;
  private readonly logitWeight: number;

  constructor(weights: LinearWeights, templates: Templates) {
    this.rows = new RowTable(weights, templates);
    this.logitWeight = weights.logitWeight[0];
  }

  /** Adds each label's score to a row of `scores`. A model trained with earlier logits also weighs that row of them. */
  addScoresTo(scores: Matrix, row: number, atoms: Int32Array, logits?: Matrix): void {
    if (logits) scores.addToRow(row, this.logitWeight, logits, row);
    this.rows.addRowsTo(scores, row, atoms);
  }
}
