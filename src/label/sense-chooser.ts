import { describeReading } from "../features/predicate-atoms.js";
import type { Reading } from "../features/senses.js";
import { WeightTable } from "../learn/weight-tables.js";
import type { Workbench } from "./workbench.js";

/** A reading that scores this far below the best does not show in four decimals. */
const NEGLIGIBLE = 10;

export interface ChosenReading {
  reading: Reading;
  probability: number;
}

export class SenseChooser {
  private readonly weights: WeightTable;
  private readonly scores: number[] = [];

  constructor(
    private readonly bench: Workbench,
    table: Int32Array,
  ) {
    this.weights = new WeightTable(bench.heap, table, bench.stages.chooser);
  }

  /** The workbench's atoms must describe the predicate. They are left describing the chosen reading too. */
  choose(token: number): ChosenReading {
    const { analysis, atoms, atomsAt } = this.bench;
    const readings = analysis.senses.readingsOf(analysis.skeleton, token);
    const { scores } = this;
    let best = 0;
    let odds = 1;
    if (readings.length > 1) {
      for (let i = 0; i < readings.length; i++) {
        describeReading(readings[i], atoms);
        scores[i] = this.weights.sum(atomsAt);
      }
      for (let i = 1; i < readings.length; i++) if (scores[i] > scores[best]) best = i;
      for (let i = 0; i < readings.length; i++) {
        if (i !== best && scores[i] > scores[best] - NEGLIGIBLE) odds += Math.exp(scores[i] - scores[best]);
      }
    }
    describeReading(readings[best], atoms);
    return { reading: readings[best], probability: 1 / odds };
  }
}
