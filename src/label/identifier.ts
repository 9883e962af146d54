import { outlineCandidate } from "../features/candidate-atoms.js";
import { MOST_SHORTLISTED, type Pick } from "../features/shortlist.js";
import { WeightTable } from "../learn/weight-tables.js";
import type { Workbench } from "./workbench.js";

/** The cheap first stage: binary MaxEnt, which drops the candidates that are plainly no arguments. */
export class Identifier {
  private readonly weights: WeightTable;
  private readonly threshold: number;

  constructor(
    private readonly bench: Workbench,
    table: Int32Array,
    keepAbove: number,
  ) {
    this.weights = new WeightTable(bench.heap, table);
    this.threshold = Math.log(keepAbove / (1 - keepAbove));
  }

  /** The likely ones among the analysis's candidates, in order of their ends. */
  pick(): Pick[] {
    const { analysis, atoms, stages } = this.bench;
    const { count, ends } = analysis.candidates;
    const picks: Pick[] = [];
    for (let candidate = 0; candidate < count; candidate++) {
      outlineCandidate(analysis, candidate, atoms);
      const score = this.weights.sum(stages.identifier.keysOf(atoms));
      if (score < this.threshold) continue;
      let place = picks.length;
      for (; place > 0 && ends[picks[place - 1].candidate] > ends[candidate]; place--) picks[place] = picks[place - 1];
      picks[place] = { candidate, score };
    }
    if (picks.length <= MOST_SHORTLISTED) return picks;
    const best = new Set(picks.toSorted((a, b) => b.score - a.score).slice(0, MOST_SHORTLISTED));
    return picks.filter((pick) => best.has(pick));
  }
}
