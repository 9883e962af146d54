import type { Span } from "../../decode/scored.js";
import type { Reach } from "../../nn/pointer.js";
import { softmaxOfRows } from "../../runtime/neural.js";
import type { Matrix } from "../../runtime/vector.js";
import type { FrameLogits } from "./frame-network.js";

/** A span, by the rows of its batch, with what its heads say of it. */
export interface LikelySpan extends Span {
  /** Of the head that gives it the most. */
  candidate: number;
  largestShare: number;
  /** That it is an argument, and that none of its heads has one. */
  probability: number;
  vacancy: number;
}

const MIN_PROBABILITY = 0.04;
const MIN_VACANCY = 1e-5;

function merge(spans: LikelySpan[], found: LikelySpan): void {
  const known = spans.find(({ start, end }) => start === found.start && end === found.end);
  if (known === undefined) {
    spans.push(found);
    return;
  }
  // Two heads of one span are nearly exclusive, so their probabilities add up.
  known.probability += found.probability;
  known.vacancy = Math.max(known.vacancy + found.vacancy - 1, 0.25 * known.vacancy * found.vacancy);
  if (found.largestShare <= known.largestShare) return;
  known.largestShare = found.largestShare;
  known.candidate = found.candidate;
}

/** Turns heads with roles and edges into spans. */
export class LikelySpans {
  /** For each predicate, in order of their ends. */
  readonly spans: LikelySpan[][];
  /** [candidate][label] */
  private readonly roles: Matrix;

  constructor(
    private readonly logits: FrameLogits,
    labelCount: number,
  ) {
    const { candidates } = logits;
    this.roles = softmaxOfRows(logits.roles.values, () => labelCount);
    this.spans = logits.chosen.map(() => []);
    const starts = softmaxOfRows(logits.starts.values, (row) => candidates[row].start.count);
    const ends = softmaxOfRows(logits.ends.values, (row) => candidates[row].end.count);
    for (const [candidate, { predicate, start, end }] of candidates.entries()) {
      this.addSpans(this.spans[predicate], candidate, starts, start, ends, end);
    }
    for (const spans of this.spans) spans.sort((a, b) => a.end - b.end || a.start - b.start);
  }

  /** Writes a span's logits so that, where the spans of a head compete, each gets its own probability back. */
  writeLogits(out: Matrix, row: number, { candidate, probability, vacancy }: LikelySpan): void {
    const none = Math.min(Math.max(this.roles.get(candidate, 0), 1e-17), 1 - MIN_PROBABILITY);
    const odds = probability / Math.max(vacancy, MIN_VACANCY);
    out.setRow(row, this.logits.roles.values, candidate);
    out.increase(row, 0, Math.log((1 - none) / none / odds));
  }

  private addSpans(spans: LikelySpan[], candidate: number, starts: Matrix, from: Reach, ends: Matrix, to: Reach): void {
    const vacancy = this.roles.get(candidate, 0);
    for (let i = 0; i < from.count; i++) {
      const withStart = (1 - vacancy) * starts.get(candidate, i);
      for (let k = 0; k < to.count && withStart >= MIN_PROBABILITY; k++) {
        const probability = withStart * ends.get(candidate, k);
        if (probability < MIN_PROBABILITY) continue;
        const [start, end] = [from.first + i, to.first + k + 1];
        merge(spans, { start, end, candidate, largestShare: probability, probability, vacancy });
      }
    }
  }
}
