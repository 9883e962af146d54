import type { Heap } from "../kernel/heap.js";
import { Lattice } from "./lattice.js";
import type { Objective } from "./lbfgs.js";
import { type Examples, LinearModel, type LinearWeights, strideOf } from "./linear.js";
import { type FitOptions, inverseCurvature } from "./prior.js";

/** Consecutive examples form the spans of one lattice after another. The labelled spans of each must be disjoint. */
export interface LatticeExamples extends Examples {
  /** The number of spans in each lattice. */
  sizes: readonly number[];
  /** For each example, as in `Lattice.before`. */
  before: readonly number[];
  optional: boolean;
}

export type CrfWeights = LinearWeights & { transitions: Float32Array };

/** How often each transition occurs on the gold paths. */
function countTransitions({ sizes, labels, labelCount, optional }: LatticeExamples): Float32Array {
  const stride = strideOf(labelCount);
  const counts = new Float32Array(stride * stride);
  let example = 0;
  for (const size of sizes) {
    let previous = labelCount;
    for (const end = example + size; example < end; example++) {
      if (optional && labels[example] === 0) continue;
      counts[previous * stride + labels[example]]++;
      previous = labels[example];
    }
  }
  return counts;
}

/** A linear model whose weights begin with the transition matrix. */
export function crfModel(heap: Heap, examples: LatticeExamples, options: FitOptions): LinearModel {
  const counts = countTransitions(examples);
  const model = new LinearModel(heap, examples, options, counts.length);
  model.preconditioner.set(counts.map((count) => inverseCurvature(count + 1, options.variance)));
  return model;
}

/** The negative log-likelihood of the gold paths. */
export function crfObjective(heap: Heap, model: LinearModel, examples: LatticeExamples): Objective {
  const { sizes, before, labels, labelCount, optional } = examples;
  const lattice = new Lattice(
    heap,
    labelCount,
    optional,
    sizes.reduce((a, b) => Math.max(a, b), 1),
  );
  const { stride, scores, marginals } = lattice;
  const goldCounts = countTransitions(examples);
  return (weights: Float32Array, gradient: Float32Array): number => {
    heap.kernel.zero(gradient.byteOffset, gradient.length);
    lattice.setTransitions(weights.subarray(0, goldCounts.length));
    let loss = 0;
    let first = 0;
    for (const size of sizes) {
      lattice.count = size;
      for (let span = 0; span < size; span++) {
        lattice.before[span] = before[first + span];
        model.score(first + span, scores.byteOffset + span * stride * 4);
        loss -= scores[span * stride + labels[first + span]] - (optional ? scores[span * stride] : 0);
      }
      loss += lattice.marginalise(gradient.byteOffset);
      for (let span = 0; span < size; span++) {
        marginals[span * stride + labels[first + span]] -= 1;
        model.addGradient(first + span, marginals.byteOffset + span * stride * 4, gradient);
      }
      first += size;
    }
    for (const [at, count] of goldCounts.entries()) {
      loss -= count * weights[at];
      gradient[at] = gradient[at] * Math.exp(weights[at]) - count;
    }
    return loss;
  };
}

export function trainCrf(heap: Heap, examples: LatticeExamples, options: FitOptions): CrfWeights {
  return heap.scoped(() => {
    const model = crfModel(heap, examples, options);
    model.fit(crfObjective(heap, model, examples));
    return { ...model.pack(), transitions: model.weights.slice(0, model.stride * model.stride) };
  });
}
