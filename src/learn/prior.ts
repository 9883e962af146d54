import type { Heap } from "../kernel/heap.js";
import type { MinimiseOptions, Objective } from "./lbfgs.js";

export interface FitOptions extends Omit<MinimiseOptions, "preconditioner"> {
  /** Of the Gaussian prior on each weight. */
  variance: number;
  /** Features seen fewer times are left out. */
  minCount: number;
  /** Weights smaller than this are not kept. */
  prune: number;
}

export function addPrior(heap: Heap, objective: Objective, variance: number): Objective {
  const { dot, addScaled } = heap.kernel;
  return (weights: Float32Array, gradient: Float32Array): number => {
    const loss = objective(weights, gradient);
    addScaled(gradient.byteOffset, gradient.byteOffset, 1 / variance, weights.byteOffset, weights.length);
    return loss + dot(weights.byteOffset, weights.byteOffset, weights.length) / (2 * variance);
  };
}

// About p(1 - p) near the optimum, where most examples are predicted with confidence.
const CURVATURE_AN_EXAMPLE = 0.1;

/** A preconditioner entry for a weight that `count` examples bear on. */
export function inverseCurvature(count: number, variance: number): number {
  return 1 / (CURVATURE_AN_EXAMPLE * count + 1 / variance);
}
