import { type Heap, padded } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import { type FeatureRows, indexFeatures } from "./feature-index.js";
import type { CompiledTemplates } from "./key-table.js";
import { minimise, type Objective } from "./lbfgs.js";
import { addPrior, type FitOptions, inverseCurvature } from "./prior.js";
import type { Table } from "./table.js";
import { BLOCK, type FeatureRow, type PackedRows, packRows, RowTable, rowReference } from "./weight-tables.js";

/** What each example adds to the loss's curvature in a vote's weight. */
const CURVATURE_A_VOTE = 0.3;

/** The length of a vector of label scores. One place past the labels is the CRF's start state. */
export function strideOf(labelCount: number): number {
  return padded(labelCount + 1);
}

export interface Examples {
  features: FeatureRows;
  /** Number them commonest first: a feature has weights only as far as the block of the last label seen with it. */
  labels: readonly number[];
  labelCount: number;
  /** An earlier model's scores for each example, `strideOf(labelCount)` wide. They get one weight. */
  votes?: Table<Float32Array>;
}

export type LinearWeights = PackedRows & { voteWeight: Float32Array };

/**
 * The weights that MaxEnt and the CRF have in common while they train. The vector holds `reserved` values for the
 * caller, then the votes' weight, then one row a feature.
 */
export class LinearModel {
  readonly stride: number;
  readonly weights: Float32Array;
  readonly preconditioner: Float32Array;
  /** By feature id; feature `id` has the weights from `offsets[id]` up to `offsets[id + 1]`. */
  readonly offsets: Int32Array;
  /** [example][template] */
  readonly ids: Int32Array;
  /** By feature id. */
  readonly keys: number[];
  private readonly counts: number[];
  private readonly references: Pointer;
  private readonly votes: Pointer | undefined;
  private readonly width: number;

  constructor(
    private readonly heap: Heap,
    examples: Examples,
    private readonly options: FitOptions,
    private readonly reserved: number = 0,
  ) {
    const { features, labels, labelCount, votes } = examples;
    const { ids, keys, counts } = indexFeatures(features, options.minCount);
    const { width } = features;
    const lengths = new Int32Array(keys.length);
    for (const [example, label] of labels.entries()) {
      const length = (Math.floor(label / BLOCK) + 1) * BLOCK;
      for (let at = example * width; at < (example + 1) * width; at++) {
        if (ids[at] > 0 && lengths[ids[at]] < length) lengths[ids[at]] = length;
      }
    }
    const offsets = new Int32Array(keys.length + 1).fill(reserved + padded(votes ? 1 : 0));
    for (let id = 0; id < keys.length; id++) offsets[id + 1] = offsets[id] + lengths[id];
    const references = heap.allocate(Int32Array, ids.length);
    for (let at = 0; at < ids.length; at++) references[at] = rowReference(offsets[ids[at]], lengths[ids[at]]);

    this.weights = heap.allocate(Float32Array, padded(offsets[keys.length]));
    if (votes) this.weights[reserved] = 1;
    // Count each weight's own examples: most of a common feature's weights are for labels that it seldom meets.
    const seen = new Float32Array(this.weights.length);
    for (let at = 0; at < ids.length; at++) if (ids[at] > 0) seen[offsets[ids[at]] + labels[Math.floor(at / width)]]++;
    for (let id = 1; id < keys.length; id++) {
      for (let at = offsets[id]; at < offsets[id + 1]; at++) seen[at] += counts[id] / labelCount / 4;
    }
    this.preconditioner = seen.map((count) => inverseCurvature(count, options.variance));
    this.preconditioner.fill(1 / (CURVATURE_A_VOTE * labels.length + 1 / options.variance), reserved, offsets[0]);
    this.stride = strideOf(labelCount);
    this.offsets = offsets;
    this.ids = ids;
    this.keys = keys;
    this.counts = counts;
    this.width = width;
    this.references = references.byteOffset;
    this.votes = votes && heap.hold(votes.cells).byteOffset;
  }

  score(example: number, scores: Pointer): void {
    const { stride, width, weights, votes } = this;
    const { kernel } = this.heap;
    kernel.zero(scores, stride);
    kernel.addRows(scores, weights.byteOffset, this.references + example * width * 4, width);
    if (votes) kernel.addScaled(scores, scores, weights[this.reserved], votes + example * stride * 4, stride);
  }

  /** Passes the loss's slope with respect to an example's scores back to the weights. */
  addGradient(example: number, slopes: Pointer, gradient: Float32Array): void {
    const { stride, width, votes } = this;
    const { kernel } = this.heap;
    kernel.addToRows(gradient.byteOffset, this.references + example * width * 4, width, slopes);
    if (votes) gradient[this.reserved] += kernel.dot(slopes, votes + example * stride * 4, stride);
  }

  /** Minimises the loss plus the prior, and returns that sum. */
  fit(loss: Objective): number {
    const { heap, options, weights, preconditioner } = this;
    return minimise(heap, addPrior(heap, loss, options.variance), weights, { ...options, preconditioner });
  }

  pack(): LinearWeights {
    const { offsets, reserved } = this;
    const weights = this.weights.slice();
    const rows = this.keys.map(
      (key, id): FeatureRow => ({
        key,
        count: this.counts[id],
        weights: weights.subarray(offsets[id], offsets[id + 1]),
      }),
    );
    return { ...packRows(rows, this.options.prune), voteWeight: Float32Array.of(this.votes ? weights[reserved] : 0) };
  }
}

/** Scores labels with trained weights. */
export class LinearScorer extends RowTable {
  private readonly voteWeight: number;

  constructor(heap: Heap, weights: LinearWeights, templates: CompiledTemplates, labelCount: number) {
    super(heap, weights, templates, strideOf(labelCount));
    this.voteWeight = weights.voteWeight[0];
  }

  /** `votes` is needed if the model was trained with them. */
  score(scores: Pointer, atoms: Pointer, votes?: Pointer): void {
    if (votes) this.kernel.scale(scores, this.voteWeight, votes, this.width);
    else this.kernel.zero(scores, this.width);
    this.addRows(scores, atoms);
  }
}
