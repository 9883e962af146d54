import { describePredicate, describeReading } from "../features/predicate-atoms.js";
import type { Reading } from "../features/senses.js";
import { WeightTable } from "../learn/weight-tables.js";
import type { Workbench } from "./workbench.js";

export interface ChosenReading {
  reading: Reading;
  probability: number;
}

export class SenseChooser {
  private readonly weights: WeightTable;

  constructor(
    private readonly bench: Workbench,
    table: Int32Array,
  ) {
    this.weights = new WeightTable(bench.heap, table);
  }

  /** Leaves the predicate and the chosen reading described in the workbench's atoms. */
  choose(token: number): ChosenReading {
    const { analysis, atoms, stages } = this.bench;
    const readings = analysis.senses.readingsOf(analysis.skeleton, token);
    describePredicate(analysis, token, atoms);
    let reading = readings[0];
    let total = 1;
    let best = -Infinity;
    for (let i = 0; readings.length > 1 && i < readings.length; i++) {
      describeReading(readings[i], atoms);
      const score = this.weights.sum(stages.chooser.keysOf(atoms));
      // `total` is the sum of the odds so far, relative to the best.
      total = score > best ? 1 + total * Math.exp(best - score) : total + Math.exp(score - best);
      if (score > best) reading = readings[i];
      best = Math.max(best, score);
    }
    describeReading(reading, atoms);
    return { reading, probability: 1 / total };
  }
}
