import { stepCells, unstepCells } from "../runtime/neural.js";
import type { Matrix } from "../runtime/vector.js";
import { workspace } from "../runtime/workspace.js";
import type { Batch } from "./batch.js";
import { addWeightGradient, type Graph, type Tensor } from "./graph.js";
import type { Layer, WeightSource } from "./weights.js";

export const GATES = 3;

/** An LSTM that reads one way and fills one half of each output row. */
class Direction {
  readonly input: Layer;
  private readonly recurrent: Layer;

  constructor(
    weights: WeightSource,
    name: string,
    inputs: number,
    private readonly size: number,
    private readonly heading: 1 | -1,
  ) {
    this.input = weights.layer(`${name}.input`, inputs, GATES * size);
    this.recurrent = weights.layer(`${name}.recurrent`, size, GATES * size, true);
  }

  run(graph: Graph, batch: Batch, gates: Tensor, out: Tensor): void {
    const { size, heading } = this;
    const outputs = this.halfOf(out.values);
    const cells = workspace.matrix(batch.lengths.length, size);
    const earlierCells = graph.tape && workspace.matrix(batch.rows, size);
    for (let step = heading > 0 ? 0 : batch.steps - 1; batch.running(step) > 0; step += heading) {
      const running = batch.running(step);
      const continuing = Math.min(running, batch.running(step - heading));
      const stepGates = batch.rowsAt(gates.values, step, running);
      if (continuing > 0)
        this.recurrent.matrix.addProductTo(stepGates, batch.rowsAt(outputs, step - heading, continuing));
      if (earlierCells) batch.rowsAt(earlierCells, step, running).add(cells);
      stepCells(stepGates, cells, batch.rowsAt(outputs, step, running));
    }
    if (earlierCells) graph.tape?.push(() => workspace.scoped(() => this.backward(batch, gates, earlierCells, out)));
  }

  private backward(batch: Batch, gates: Tensor, earlierCells: Matrix, out: Tensor): void {
    const { size, heading } = this;
    const { learning } = this.recurrent;
    if (!learning) return;
    const [outputs, slopes] = [this.halfOf(out.values), this.halfOf(out.gradient)];
    const carries = workspace.matrix(batch.lengths.length, size);
    const earlierOutputs = workspace.matrix(batch.rows, size);
    for (let step = heading > 0 ? batch.steps - 1 : 0; batch.running(step) > 0; step -= heading) {
      const running = batch.running(step);
      const continuing = Math.min(running, batch.running(step - heading));
      const now = (matrix: Matrix, rows = running): Matrix => batch.rowsAt(matrix, step, rows);
      unstepCells(now(gates.gradient), carries, now(slopes), now(gates.values), now(earlierCells));
      if (continuing === 0) continue;
      const before = (matrix: Matrix): Matrix => batch.rowsAt(matrix, step - heading, continuing);
      now(earlierOutputs, continuing).add(before(outputs));
      learning.transposed.addProductTo(before(slopes), now(gates.gradient, continuing));
    }
    addWeightGradient(learning.gradient, earlierOutputs, gates.gradient);
  }

  private halfOf(matrix: Matrix): Matrix {
    return matrix.sliceColumns(this.heading > 0 ? 0 : this.size, this.size);
  }
}

/** An LSTM each way, with their outputs side by side. */
export class BidirectionalLstm {
  private readonly directions: Direction[];

  constructor(
    weights: WeightSource,
    name: string,
    inputs: number,
    private readonly size: number,
  ) {
    this.directions = [
      new Direction(weights, `${name}.forward`, inputs, size, 1),
      new Direction(weights, `${name}.backward`, inputs, size, -1),
    ];
  }

  run(graph: Graph, batch: Batch, input: Tensor): Tensor {
    return this.recur(graph, batch, (direction) => this.project(graph, input, direction));
  }

  /** What each input row gives one direction's gates by itself. */
  project(graph: Graph, input: Tensor, direction: number): Tensor {
    return graph.apply(this.directions[direction].input, input);
  }

  /** The rest of `run`, which writes over the gates. */
  recur(graph: Graph, batch: Batch, gatesOf: (direction: number) => Tensor): Tensor {
    const out = graph.unset(batch.rows, 2 * this.size);
    for (const [i, direction] of this.directions.entries())
      graph.briefly(() => direction.run(graph, batch, gatesOf(i), out));
    return out;
  }
}
