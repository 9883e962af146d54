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
}

interface Path {
  score: number;
  span: number;
  label: number;
  held: number;
  previous: Path | undefined;
}

export function noRules(labelCount: number): PathRules {
  return { grants: new Int32Array(labelCount), forbids: new Int32Array(labelCount), needs: new Int32Array(labelCount) };
}

/** Paths that end alike have the same future, so only the best of them is kept. */
function keepBest(paths: Path[], path: Path): void {
  for (let i = 0; i < paths.length; i++) {
    if (paths[i].label !== path.label || paths[i].held !== path.held) continue;
    if (path.score > paths[i].score) paths[i] = path;
    return;
  }
  paths.push(path);
}

/**
 * Writes each span's label on the best path that obeys the rules; a span that the path does not take gets 0.
 * The lattice's marginals must be filled. With a floor of 0 and no limit on width the search is exact.
 */
export function viterbi(lattice: Lattice, rules: PathRules, beam: Beam, labels: Int32Array): void {
  const { count, stride, labelCount, optional, scores, marginals, transitions } = lattice;
  const reached: Path[][] = [[{ score: 0, span: -1, label: labelCount, held: 0, previous: undefined }]];
  for (let span = 0; span < count; span++) {
    const row = span * stride;
    let paths = optional && marginals[row] >= beam.floor / 10 ? reached[span].slice() : [];
    let untried = optional ? 1 - marginals[row] : 1;
    for (let label = optional ? 1 : 0; label < labelCount && (untried >= beam.floor || beam.floor === 0); label++) {
      untried -= marginals[row + label];
      if (marginals[row + label] < beam.floor) continue;
      const gain = scores[row + label] - (optional ? scores[row] : 0);
      for (const previous of reached[lattice.before[span]]) {
        const { held } = previous;
        if ((held & rules.forbids[label]) !== 0 || (~held & rules.needs[label]) !== 0) continue;
        const score = previous.score + gain + transitions[previous.label * stride + label];
        keepBest(paths, { score, span, label, held: held | rules.grants[label], previous });
      }
    }
    // The rules may leave a span with no likely label.
    if (paths.length === 0 && optional) paths = reached[span];
    if (paths.length > beam.width) paths = paths.toSorted((a, b) => b.score - a.score).slice(0, beam.width);
    reached.push(paths);
    labels[span] = 0;
  }
  let best = reached[count][0];
  for (const path of reached[count]) if (path.score > best.score) best = path;
  for (let path = best; path.previous; path = path.previous) labels[path.span] = path.label;
}
