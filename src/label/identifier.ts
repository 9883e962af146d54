import { MOST_CANDIDATES } from "../candidates/candidate-list.js";
import { Atom } from "../features/atoms.js";
import { outlineCandidate } from "../features/candidate-atoms.js";
import { MOST_SHORTLISTED } from "../features/shortlist.js";
import { mix } from "../learn/hash.js";
import { lookUp } from "../learn/hash-index.js";
import { WeightTable } from "../learn/weight-tables.js";
import type { RoleWeights } from "../model/role-model.js";
import type { Workbench } from "./workbench.js";

/** A candidate's path and side with its predicate's word class, which are known before any feature is made. */
export function routeOf({ analysis, atoms }: Workbench, candidate: number): number {
  const { paths, starts, predicate } = analysis.candidates;
  return mix(paths[candidate], atoms[Atom.wordClass] * 2 + (starts[candidate] > predicate ? 1 : 0));
}

/**
 * The cheap first stage. It drops the candidates on routes that hardly ever led to an argument in training, then those
 * that binary MaxEnt finds unlikely.
 */
export class Identifier {
  private readonly barren: Int32Array;
  private readonly weights: WeightTable;
  private readonly threshold: number;
  private readonly scores = new Float64Array(MOST_CANDIDATES);
  private readonly picks: number[] = [];

  constructor(
    private readonly bench: Workbench,
    weights: RoleWeights["identifier"],
    keepAbove: number,
  ) {
    this.barren = weights.barren;
    this.weights = new WeightTable(bench.heap, weights.table, bench.stages.identifier);
    this.threshold = Math.log(keepAbove / (1 - keepAbove));
  }

  /** The likely ones among the analysis's candidates, in order of their ends. */
  pick(): number[] {
    const { bench, scores, picks } = this;
    const { analysis, atoms } = bench;
    const { count, ends } = analysis.candidates;
    // Scoring them all before any is judged lets the lookups overlap.
    for (let candidate = 0; candidate < count; candidate++) {
      scores[candidate] = -Infinity;
      if (lookUp(this.barren, routeOf(bench, candidate)) !== 0) continue;
      outlineCandidate(analysis, candidate, atoms);
      scores[candidate] = this.weights.sum(bench.atomsAt);
    }
    let picked = 0;
    for (let candidate = 0; candidate < count; candidate++) {
      if (scores[candidate] < this.threshold) continue;
      let place = picked++;
      for (; place > 0 && ends[picks[place - 1]] > ends[candidate]; place--) picks[place] = picks[place - 1];
      picks[place] = candidate;
    }
    if (picked <= MOST_SHORTLISTED) return picks.slice(0, picked);
    const likeliest = picks.slice(0, picked).sort((a, b) => scores[b] - scores[a]);
    return likeliest.slice(0, MOST_SHORTLISTED).sort((a, b) => ends[a] - ends[b]);
  }
}
