import { MOST_CANDIDATES } from "../candidates/candidate-list.js";
import { Atom } from "../features/atoms.js";
import { outlineCandidate } from "../features/candidate-atoms.js";
import { MOST_SHORTLISTED } from "../features/shortlist.js";
import { mix } from "../learn/hash.js";
import { KeyTable } from "../learn/key-table.js";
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
  private readonly barren: KeyTable;
  private readonly weights: WeightTable;
  private readonly threshold: number;
  private readonly scored = new Int32Array(MOST_CANDIDATES);

  constructor(
    private readonly bench: Workbench,
    weights: RoleWeights["identifier"],
    keepAbove: number,
  ) {
    this.barren = new KeyTable(bench.heap, weights.barren);
    this.weights = new WeightTable(bench.heap, weights.table, MOST_CANDIDATES);
    this.threshold = Math.log(keepAbove / (1 - keepAbove));
  }

  /** The likely ones among the analysis's candidates, in order of their ends. */
  pick(): number[] {
    const { bench, scored } = this;
    const { analysis, atoms, stages } = bench;
    const { count, ends } = analysis.candidates;
    let rows = 0;
    for (let candidate = 0; candidate < count; candidate++) {
      if (this.barren.get(routeOf(bench, candidate)) !== 0) continue;
      outlineCandidate(analysis, candidate, atoms);
      stages.identifier.keysOf(atoms, rows);
      scored[rows++] = candidate;
    }
    const scores = this.weights.sumRows(stages.identifier.keys, rows);
    const lastPlace = rows > MOST_SHORTLISTED ? scores.slice(0, rows).sort()[rows - MOST_SHORTLISTED] : -Infinity;
    const threshold = Math.max(this.threshold, lastPlace);
    const picks: number[] = [];
    for (let row = 0; row < rows && picks.length < MOST_SHORTLISTED; row++) {
      if (scores[row] < threshold) continue;
      let place = picks.length;
      for (; place > 0 && ends[picks[place - 1]] > ends[scored[row]]; place--) picks[place] = picks[place - 1];
      picks[place] = scored[row];
    }
    return picks;
  }
}
