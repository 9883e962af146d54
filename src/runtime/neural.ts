// The element-wise steps of a network.

import { kernel } from "./kernel.js";
import type { Matrix, Vector } from "./vector.js";
import { workspace } from "./workspace.js";

export function rectify(values: Vector): void {
  kernel.rectify(values.address, values.length);
}

/** Zeroes the gradient wherever a rectified unit was off. */
export function gateByActive(gradient: Vector, activations: Vector): void {
  kernel.gateByActive(gradient.address, activations.address, gradient.length);
}

/** out += values, with a share `rate` of them left out and the rest scaled up. A seed always leaves out the same. */
export function addDropped(out: Vector, values: Vector, rate: number, seed: number): void {
  kernel.addDropped(out.address, values.address, rate, seed, out.length);
}

/** One step of AdamW, after which the gradient is zero. The caller folds the bias correction into `rate`. */
export function adamStep(
  weights: Vector,
  gradient: Vector,
  means: Vector,
  squares: Vector,
  rate: number,
  decay: number,
): void {
  kernel.adamStep(weights.address, gradient.address, means.address, squares.address, weights.length, rate, decay);
}

/**
 * One step of an LSTM for each row of `gates` [rows][3 · size], which is squashed in place. `cells` [rows][size] is
 * moved on in place, and `out` [rows][size] is written.
 */
export function stepCells(gates: Matrix, cells: Matrix, out: Matrix): void {
  kernel.stepCells(gates.address, cells.address, out.address, out.stride, gates.rows, cells.columns);
}

/** The gradient of `stepCells`. `carries` comes in as the cells' gradient, and leaves as that of `previous`. */
export function unstepCells(
  gatesGradient: Matrix,
  carries: Matrix,
  outGradient: Matrix,
  gates: Matrix,
  previous: Matrix,
): void {
  kernel.unstepCells(
    gatesGradient.address,
    carries.address,
    outGradient.address,
    outGradient.stride,
    gates.address,
    previous.address,
    gates.rows,
    carries.columns,
  );
}

/** The softmax of each row's first `countOf(row)` logits. One more than `beam` below the best gets 0. */
export function softmaxOfRows(logits: Matrix, countOf: (row: number) => number, beam?: number): Matrix {
  const probabilities = workspace.matrix(logits.rows, logits.columns);
  for (let row = 0; row < logits.rows; row++) probabilities.row(row).setSoftmax(logits.row(row), countOf(row), beam);
  return probabilities;
}
