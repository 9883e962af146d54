import { describeReading } from "../features/predicate-atoms.js";
import type { Reading } from "../features/senses.js";
import { MOST_ROWS } from "../features/templates.js";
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
    this.weights = new WeightTable(bench.heap, table, MOST_ROWS);
  }

  /** The workbench's atoms must describe the predicate. They are left describing the chosen reading too. */
  choose(token: number): ChosenReading {
    const { analysis, atoms, stages } = this.bench;
    const readings = analysis.senses.readingsOf(analysis.skeleton, token);
    const count = Math.min(readings.length, MOST_ROWS);
    let best = 0;
    let odds = 1;
    if (count > 1) {
      for (let i = 0; i < count; i++) {
        describeReading(readings[i], atoms);
        stages.chooser.keysOf(atoms, i);
      }
      const scores = this.weights.sumRows(stages.chooser.keys, count);
      for (let i = 1; i < count; i++) if (scores[i] > scores[best]) best = i;
      for (let i = 0; i < count; i++) if (i !== best) odds += Math.exp(scores[i] - scores[best]);
    }
    describeReading(readings[best], atoms);
    return { reading: readings[best], probability: 1 / odds };
  }
}
