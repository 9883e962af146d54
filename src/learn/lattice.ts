import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import { strideOf } from "./linear.js";

/**
 * Spans in order of their ends, each with a score for every label. A path takes disjoint spans from left to right
 * and labels them; its score is the sum of their labels' scores and of the transitions between them.
 *
 * Where spans are `optional`, label 0 means that the path does not take the span, and scores count relative to it.
 * Otherwise the path takes every span, and with `before[i] = i` the lattice is a linear chain.
 */
export class Lattice {
  readonly stride: number;
  count = 0;
  /** For each span, how many spans end at or before its start. */
  readonly before: Int32Array;
  /** [span][stride] */
  readonly scores: Float32Array;
  /** [span][stride]: each label's probability, after `marginalise` or `normaliseEach`. */
  readonly marginals: Float32Array;
  /** [previous label][stride]. Row `labelCount` is the start of the path. */
  readonly transitions: Float32Array;

  /** Where the scores and the marginals lie in the heap. */
  readonly scoresAt: Pointer;
  readonly marginalsAt: Pointer;

  private readonly kernel: Kernel;
  private readonly factors: Float32Array;
  private readonly factorsTransposed: Float32Array;
  private readonly factorsAt: Pointer;
  private readonly factorsTransposedAt: Pointer;
  /** [span][stride]: the softmax of the scores. */
  private readonly emissions: Float32Array;
  private readonly emissionsAt: Pointer;
  /** [spans passed][stride]: the paths so far by their last label, summing to 1; `logScales` has the true sum. */
  private readonly forward: Pointer;
  private readonly backward: Pointer;
  private readonly logScales: Float64Array;
  /** What the paths that skip and that take each span were multiplied by on entering `forward`. */
  private readonly skipped: Float64Array;
  private readonly taken: Float64Array;
  private readonly ones: Pointer;

  constructor(
    heap: Heap,
    readonly labelCount: number,
    readonly optional: boolean,
    capacity: number,
    /** A label beam: those that score this far below their span's best are taken to be impossible. */
    private readonly reach: number = Infinity,
  ) {
    const stride = strideOf(labelCount);
    const matrix = (rows: number): Float32Array => heap.allocate(Float32Array, rows * stride);
    this.kernel = heap.kernel;
    this.stride = stride;
    this.before = new Int32Array(capacity);
    this.scores = matrix(capacity);
    this.marginals = matrix(capacity);
    this.emissions = matrix(capacity);
    this.forward = matrix(capacity + 1).fill(1, labelCount, labelCount + 1).byteOffset;
    this.backward = matrix(capacity + 1).byteOffset;
    this.transitions = matrix(stride);
    this.factors = matrix(stride).fill(1);
    this.factorsTransposed = matrix(stride).fill(1);
    this.ones = matrix(1).fill(1).byteOffset;
    this.logScales = new Float64Array(capacity + 1);
    this.skipped = new Float64Array(capacity);
    this.taken = new Float64Array(capacity);
    this.scoresAt = this.scores.byteOffset;
    this.marginalsAt = this.marginals.byteOffset;
    this.emissionsAt = this.emissions.byteOffset;
    this.factorsAt = this.factors.byteOffset;
    this.factorsTransposedAt = this.factorsTransposed.byteOffset;
  }

  setTransitions(transitions: Float32Array): void {
    const { stride } = this;
    this.transitions.set(transitions);
    for (let from = 0; from < stride; from++) {
      for (let to = 0; to < stride; to++) {
        this.factors[from * stride + to] = Math.exp(transitions[from * stride + to]);
        this.factorsTransposed[to * stride + from] = this.factors[from * stride + to];
      }
    }
  }

  /** Gives each span the softmax of its own scores, as MaxEnt does. */
  normaliseEach(): void {
    const { stride } = this;
    for (let at = 0; at < this.count * stride * 4; at += stride * 4) {
      this.kernel.softmax(this.marginalsAt + at, this.scoresAt + at, this.labelCount, stride, this.reach);
    }
  }

  /**
   * Forward-backward. Fills `marginals` and returns the log of the partition function. If `transitionSlopes` is
   * given, each transition's expected count divided by the exponential of its weight is added there.
   */
  marginalise(transitionSlopes?: Pointer): number {
    this.runForward();
    this.runBackward(transitionSlopes);
    return this.logScales[this.count];
  }

  private runForward(): void {
    const { kernel, stride, labelCount, optional, logScales } = this;
    const row = stride * 4;
    const forward = this.forward;
    for (let span = 0; span < this.count; span++) {
      const emission = this.emissionsAt + span * row;
      const arriving = this.marginalsAt + span * row;
      let logTaken = kernel.softmax(emission, this.scoresAt + span * row, labelCount, stride, this.reach);
      logTaken += logScales[this.before[span]];
      if (optional) {
        logTaken -= this.scores[span * stride];
        this.emissions[span * stride] = 0;
      }
      kernel.zero(arriving, stride);
      kernel.addProduct(arriving, forward + this.before[span] * row, this.factorsAt, labelCount + 1, stride);
      kernel.multiply(arriving, arriving, emission, stride);

      const top = optional ? Math.max(logTaken, logScales[span]) : logTaken;
      const skipped = optional ? Math.exp(logScales[span] - top) : 0;
      const taken = Math.exp(logTaken - top);
      const total = skipped + taken * kernel.dot(arriving, this.ones, stride);
      logScales[span + 1] = top + Math.log(total);
      this.skipped[span] = skipped / total;
      this.taken[span] = taken / total;
      const next = forward + (span + 1) * row;
      kernel.scale(next, this.skipped[span], next - row, stride);
      kernel.addScaled(next, next, this.taken[span], arriving, stride);
    }
  }

  /** The forward pass differentiated in reverse, which needs no second ordering of the spans. */
  private runBackward(transitionSlopes?: Pointer): void {
    const { kernel, stride, labelCount, count } = this;
    const row = stride * 4;
    const backward = this.backward;
    kernel.zero(backward, count * stride);
    kernel.copy(backward + count * row, this.ones, stride);
    for (let span = count - 1; span >= 0; span--) {
      const after = backward + (span + 1) * row;
      const marginal = this.marginalsAt + span * row;
      const leaving = this.emissionsAt + span * row;
      const origin = this.before[span] * row;
      kernel.addScaled(after - row, after - row, this.skipped[span], after, stride);
      kernel.scale(after, this.taken[span], after, stride);
      kernel.multiply(marginal, marginal, after, stride);
      kernel.multiply(leaving, leaving, after, stride);
      if (origin > 0) kernel.addProduct(backward + origin, leaving, this.factorsTransposedAt, labelCount, stride);
      if (this.optional) this.marginals[span * stride] = 1 - kernel.dot(marginal, this.ones, stride);
      if (transitionSlopes !== undefined) {
        kernel.addOuterProduct(transitionSlopes, this.forward + origin, leaving, labelCount + 1, stride);
      }
    }
  }
}

/** For spans in order of their ends, how many end at or before span `index` starts. */
export function spansBefore(starts: ArrayLike<number>, ends: ArrayLike<number>, index: number): number {
  let before = index;
  while (before > 0 && ends[before - 1] > starts[index]) before--;
  return before;
}
