import type { Lattice } from "./lattice.js";

/** Rules over a whole path, as bit sets by label. A path holds the bits that its labels so far have granted. */
export interface PathRules {
  grants: Int32Array;
  /** The label is allowed only while the path holds none of these. */
  forbids: Int32Array;
  /** The label is allowed only once the path holds all of these. */
  needs: Int32Array;
}

export interface Beam {
  /** Labels with a smaller marginal probability are not tried. Skipping a span may be ten times less likely. */
  floor: number;
  /** The most partial paths kept after each span. */
  width: number;
  /** What taking a span gains beyond its score. */
  bonus: number;
}

export function noRules(labelCount: number): PathRules {
  return { grants: new Int32Array(labelCount), forbids: new Int32Array(labelCount), needs: new Int32Array(labelCount) };
}

/** With a floor of 0 and no limit on width the search is exact. */
export class Viterbi {
  // The partial paths, as columns that are reused. Path 0 is the empty one.
  private readonly scores: number[] = [0];
  private readonly spans: number[] = [-1];
  private readonly lastLabels: number[];
  private readonly held: number[] = [0];
  private readonly previous: number[] = [0];
  private pathCount = 1;
  /** The paths that are kept after each number of spans, one list after another, and where each list begins. */
  private readonly kept: number[] = [0];
  private readonly firsts: number[] = [0, 1];

  constructor(
    private readonly lattice: Lattice,
    private readonly rules: PathRules,
    private readonly beam: Beam,
  ) {
    this.lastLabels = [lattice.labelCount];
  }

  /**
   * Writes each span's label on the best path that obeys the rules; a span that the path does not take gets 0.
   * The lattice's marginals must be filled.
   */
  decode(labels: Int32Array): void {
    const { scores, kept, firsts } = this;
    const { count } = this.lattice;
    this.pathCount = 1;
    for (let span = 0; span < count; span++) {
      this.pass(span);
      labels[span] = 0;
    }
    let best = kept[firsts[count]];
    for (let at = firsts[count] + 1; at < firsts[count + 1]; at++) if (scores[kept[at]] > scores[best]) best = kept[at];
    for (let path = best; path > 0; path = this.previous[path]) labels[this.spans[path]] = this.lastLabels[path];
  }

  private pass(span: number): void {
    const { kept, firsts } = this;
    const { stride, labelCount, optional, marginals } = this.lattice;
    const { floor, width } = this.beam;
    const row = span * stride;
    const first = firsts[span + 1];
    firsts[span + 2] = first;
    if (optional && marginals[row] >= floor / 10) this.skip(span);
    let untried = optional ? 1 - marginals[row] : 1;
    for (let label = optional ? 1 : 0; label < labelCount && (untried >= floor || floor === 0); label++) {
      untried -= marginals[row + label];
      if (marginals[row + label] >= floor) this.take(span, label);
    }
    // The rules may leave a span with no likely label.
    if (optional && firsts[span + 2] === first) this.skip(span);
    if (firsts[span + 2] - first <= width) return;
    const ranked = kept.slice(first, firsts[span + 2]).sort((a, b) => this.scores[b] - this.scores[a]);
    kept.splice(first, width, ...ranked.slice(0, width));
    firsts[span + 2] = first + width;
  }

  private skip(span: number): void {
    const { kept, firsts } = this;
    for (let at = firsts[span]; at < firsts[span + 1]; at++) kept[firsts[span + 2]++] = kept[at];
  }

  private take(span: number, label: number): void {
    const { kept, firsts, scores, lastLabels, held, lattice } = this;
    const { stride, transitions } = lattice;
    const { grants, forbids, needs } = this.rules;
    const gain =
      this.beam.bonus + lattice.scores[span * stride + label] - (lattice.optional ? lattice.scores[span * stride] : 0);
    const before = lattice.before[span];
    for (let from = firsts[before]; from < firsts[before + 1]; from++) {
      const previous = kept[from];
      if ((held[previous] & forbids[label]) !== 0 || (~held[previous] & needs[label]) !== 0) continue;
      const score = scores[previous] + gain + transitions[lastLabels[previous] * stride + label];
      const holds = held[previous] | grants[label];
      // Paths that end alike have the same future, so only the best of them is kept.
      let at = firsts[span + 1];
      while (at < firsts[span + 2] && (lastLabels[kept[at]] !== label || held[kept[at]] !== holds)) at++;
      if (at === firsts[span + 2]) firsts[span + 2]++;
      else if (score <= scores[kept[at]]) continue;
      const path = this.pathCount++;
      kept[at] = path;
      scores[path] = score;
      lastLabels[path] = label;
      held[path] = holds;
      this.spans[path] = span;
      this.previous[path] = previous;
    }
  }
}
