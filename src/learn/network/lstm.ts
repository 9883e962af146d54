import type { Batch } from "./batch.js";
import type { Graph, Tensor } from "./graph.js";
import type { Layer, WeightSource } from "./weights.js";

const GATES = 3;

/** An LSTM that reads one way and fills one half of each output row. */
class Direction {
  private readonly input: Layer;
  private readonly recurrent: Layer;
  /** Where this direction's half starts in an output row, in bytes. */
  private readonly half: number;

  constructor(
    weights: WeightSource,
    name: string,
    inputs: number,
    private readonly size: number,
    private readonly heading: 1 | -1,
  ) {
    this.input = weights.layer(`${name}.input`, inputs, GATES * size);
    this.recurrent = weights.layer(`${name}.recurrent`, size, GATES * size, true);
    this.half = heading > 0 ? 0 : 4 * size;
  }

  run(graph: Graph, batch: Batch, input: Tensor, out: Tensor): void {
    const { kernel } = graph;
    const { size, heading, half } = this;
    const gates = graph.apply(this.input, input);
    // The extra row stays zero: it is the state before a sequence starts.
    const cells = graph.zeros(batch.rows + 1, size);
    const scratch = graph.scratch(batch.lengths.length, size);
    const packed = this.recurrent.packed.byteOffset;
    for (let step = heading > 0 ? 0 : batch.steps - 1; batch.running(step) > 0; step += heading) {
      const running = batch.running(step);
      const continuing = Math.min(running, batch.running(step - heading));
      const first = batch.rowOf(0, step);
      const before = continuing > 0 ? batch.rowOf(0, step - heading) : 0;
      const [to, from] = [gates.at(first), out.at(before) + half];
      kernel.addMatrixProduct(to, gates.stride, from, out.stride, packed, continuing, size, GATES * size, scratch);
      for (let i = 0; i < running; i++) {
        const previous = cells.at(i < continuing ? before + i : batch.rows);
        kernel.stepCell(gates.at(first + i), previous, cells.at(first + i), out.at(first + i) + half, size);
      }
    }
    graph.tape?.push(() => this.backward(graph, batch, gates, cells, out));
  }

  private backward(graph: Graph, batch: Batch, gates: Tensor, cells: Tensor, out: Tensor): void {
    const { kernel } = graph;
    const { size, heading, half } = this;
    const { learning } = this.recurrent;
    if (!learning) return;
    const carries = graph.zeros(batch.lengths.length, size);
    const earlierOutputs = graph.zeros(batch.rows, size);
    const scratch = graph.scratch(batch.lengths.length, GATES * size);
    const packed = learning.packedTranspose.byteOffset;
    for (let step = heading > 0 ? batch.steps - 1 : 0; batch.running(step) > 0; step -= heading) {
      const running = batch.running(step);
      const continuing = Math.min(running, batch.running(step - heading));
      const first = batch.rowOf(0, step);
      const before = continuing > 0 ? batch.rowOf(0, step - heading) : 0;
      for (let i = 0, row = first; i < running; i++, row++) {
        const previous = cells.at(i < continuing ? before + i : batch.rows);
        const fromOut = out.gradientAt(row) + half;
        kernel.unstepCell(gates.gradientAt(row), carries.at(i), fromOut, gates.at(row), previous, cells.at(row), size);
        if (i < continuing) kernel.copy(earlierOutputs.at(row), out.at(before + i) + half, size);
      }
      const [to, from] = [out.gradientAt(before) + half, gates.gradientAt(first)];
      kernel.addMatrixProduct(to, out.stride, from, gates.stride, packed, continuing, GATES * size, size, scratch);
    }
    graph.addWeightGradient(learning.gradient, earlierOutputs, gates);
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
    const out = graph.zeros(batch.rows, 2 * this.size);
    for (const direction of this.directions) direction.run(graph, batch, input, out);
    return out;
  }
}
