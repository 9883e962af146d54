import type { Random } from "../core/random.js";
import { adamStep, addDropped } from "../runtime/neural.js";
import { PackedMatrix } from "../runtime/packed-matrix.js";
import type { Matrix } from "../runtime/vector.js";
import { type NumberArray, workspace } from "../runtime/workspace.js";
import { savedWeights } from "./saved-weights.js";
import type { Embeddings, Layer, WeightSource } from "./weights.js";

const EMBEDDING_RANGE = 0.2;
/** A feature's vector moves only when the feature is met, so it takes longer steps. */
const EMBEDDING_RATE = 2;

/** Weights with the state that Adam keeps for them. Each row takes its own steps. */
export class Parameter {
  readonly values: Matrix;
  readonly gradient: Matrix;
  readonly mean: Matrix;
  readonly variance: Matrix;
  readonly steps: Int32Array;

  constructor(rows: number, width: number, initial: () => number) {
    this.steps = new Int32Array(rows);
    [this.values, this.gradient, this.mean, this.variance] = [0, 1, 2, 3].map(() => workspace.matrix(rows, width));
    const { values } = this.values.flat;
    for (let i = 0; i < values.length; i++) values[i] = initial();
  }

  step(rate: number, decay: number, row = 0): void {
    const { values, gradient, mean, variance } = this;
    const steps = ++this.steps[row];
    const corrected = (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    adamStep(values.row(row), gradient.row(row), mean.row(row), variance.row(row), corrected, rate * decay);
  }
}

interface LearnedLayer {
  layer: Required<Layer> & { matrix: PackedMatrix };
  /** In one row. */
  matrix: Parameter;
  bias: Parameter;
  recurrent: boolean;
}

interface LearnedTable {
  table: Parameter;
  touched: Set<number>;
}

/** Random weights to be trained with AdamW. Call `pack` before each pass, and `step` after its gradients are in. */
export class LearnedWeights implements WeightSource {
  readonly layers = new Map<string, LearnedLayer>();
  readonly tables = new Map<string, LearnedTable>();
  /** The dropout that the recurrent matrices were last packed with. */
  private mask = { rate: 0, seed: 0 };

  constructor(private readonly random: Random) {}

  /** Everything that training has changed, as views: to save, or to fill from a saved copy. */
  state(): (Float32Array | Int32Array)[] {
    return this.parameters().flatMap(({ values, mean, variance, steps }) => [
      ...[values, mean, variance].map(({ flat }) => flat.values),
      steps,
    ]);
  }

  /** The weights themselves, as views. */
  values(): Float32Array[] {
    return this.parameters().map(({ values }) => values.flat.values);
  }

  /** Starts from what `toArrays` gave. Outputs and features that are new since then start from zero. */
  startFrom(arrays: Record<string, NumberArray>): void {
    const saved = savedWeights(arrays);
    for (const values of this.values()) values.fill(0);
    for (const [name, { layer, matrix, bias }] of this.layers) {
      workspace.scoped(() => {
        const { rows, columns } = layer.matrix;
        const oldBias = arrays[`${name}.bias`];
        const old = new PackedMatrix(rows, oldBias.length, workspace.hold(arrays[name] as Int16Array));
        const identity = workspace.matrix(rows, rows);
        for (let row = 0; row < rows; row++) identity.set(row, row, 1);
        old.addProductTo(matrix.values.flat.reshape(columns), identity);
        bias.values.flat.values.set(oldBias);
      });
    }
    for (const [name, { table }] of this.tables) {
      workspace.scoped(() => {
        const rows = arrays[`${name}.scales`].length;
        const old = saved.embeddings(name, rows, table.values.columns);
        for (let row = 0; row < rows; row++) old.addRowTo(table.values.row(row), row);
      });
    }
  }

  layer(name: string, inputs: number, outputs: number, recurrent = false): Layer {
    const matrix = this.uniform(1, inputs * outputs, Math.sqrt((recurrent ? 1 : 3) / inputs));
    const bias = new Parameter(1, outputs, () => 0);
    const learning = {
      transposed: new PackedMatrix(outputs, inputs),
      gradient: matrix.gradient.flat.reshape(outputs),
      biasGradient: bias.gradient.flat,
    };
    const layer = { matrix: new PackedMatrix(inputs, outputs), bias: bias.values.flat, learning };
    this.layers.set(name, { layer, matrix, bias, recurrent });
    return layer;
  }

  embeddings(name: string, rows: number, width: number): Embeddings {
    const table = this.uniform(rows, width, EMBEDDING_RANGE);
    const touched = new Set<number>();
    this.tables.set(name, { table, touched });
    return {
      addRowTo: (out, row) => out.addScaled(1, table.values.row(row)),
      addGradient(row, gradient): void {
        table.gradient.row(row).addScaled(1, gradient);
        touched.add(row);
      },
    };
  }

  /** [inputs][outputs] */
  matrix(name: string): Float32Array {
    return (this.layers.get(name) as LearnedLayer).matrix.values.flat.values;
  }

  /** Readies the matrices for a pass, with a share of the recurrent weights left out (Merity et al., 2018). */
  pack(recurrentDropout: number): void {
    this.mask = { rate: recurrentDropout, seed: (this.random() * 2 ** 32) | 0 };
    for (const { layer, matrix, recurrent } of this.layers.values()) {
      const { rows, columns } = layer.matrix;
      workspace.scoped(() => {
        const values = (recurrent ? this.masked(matrix.values) : matrix.values).flat.reshape(columns);
        layer.matrix.pack(values);
        layer.learning.transposed.pack(workspace.matrix(columns, rows).setTransposed(values));
      });
    }
  }

  step(rate: number, decay: number): void {
    for (const { matrix, bias, recurrent } of this.layers.values()) {
      if (recurrent) workspace.scoped(() => matrix.gradient.flat.copy(this.masked(matrix.gradient).flat));
      matrix.step(rate, decay);
      bias.step(rate, 0);
    }
    for (const { table, touched } of this.tables.values()) {
      for (const row of touched) table.step(EMBEDDING_RATE * rate, decay, row);
      touched.clear();
    }
  }

  /** What `savedWeights` reads: layers as they are packed, and embeddings as bytes with a scale for each row. */
  toArrays(): Record<string, NumberArray> {
    this.pack(0);
    const arrays: Record<string, NumberArray> = {};
    for (const [name, { layer }] of this.layers) {
      arrays[name] = layer.matrix.values;
      arrays[`${name}.bias`] = layer.bias.values;
    }
    for (const [name, { table }] of this.tables) {
      const { rows, columns, flat } = table.values;
      const scales = Float32Array.from({ length: rows }, (_, row) => {
        return Math.max(...table.values.row(row).values.map(Math.abs)) / 127;
      });
      arrays[name] = Int8Array.from(flat.values, (value, i) => Math.round(value / scales[Math.floor(i / columns)]));
      arrays[`${name}.scales`] = scales;
    }
    return arrays;
  }

  private parameters(): Parameter[] {
    const layers = [...this.layers.values()].flatMap(({ matrix, bias }) => [matrix, bias]);
    return [...layers, ...[...this.tables.values()].map(({ table }) => table)];
  }

  private uniform(rows: number, width: number, range: number): Parameter {
    return new Parameter(rows, width, () => (2 * this.random() - 1) * range);
  }

  private masked(values: Matrix): Matrix {
    if (this.mask.rate === 0) return values;
    const out = workspace.matrix(values.rows, values.columns);
    addDropped(out.flat, values.flat, this.mask.rate, this.mask.seed);
    return out;
  }
}
