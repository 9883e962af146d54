import type { Heap, NumberArray } from "../../kernel/heap.js";
import { packedLength } from "../../kernel/network-kernel.js";
import type { Random } from "../random.js";
import type { Embeddings, Layer, WeightSource } from "./weights.js";

const EMBEDDING_RANGE = 0.2;
/** A feature's vector moves only when the feature is met, so it takes longer steps. */
const EMBEDDING_RATE = 2;

/** Weights with the state that Adam keeps for them, in equal parts that each take their own steps. */
export class Parameter {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  private readonly mean: Float32Array;
  private readonly variance: Float32Array;
  private readonly steps: Int32Array;

  constructor(
    private readonly heap: Heap,
    length: number,
    initial: () => number,
    parts = 1,
  ) {
    this.steps = new Int32Array(parts);
    [this.values, this.gradient, this.mean, this.variance] = Array.from({ length: 4 }, () =>
      heap.allocate(Float32Array, length),
    );
    for (let i = 0; i < length; i++) this.values[i] = initial();
  }

  step(rate: number, decay: number, part = 0): void {
    const { values, gradient, mean, variance } = this;
    const length = values.length / this.steps.length;
    const at = (array: Float32Array): number => array.byteOffset + 4 * part * length;
    const steps = ++this.steps[part];
    const corrected = (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps);
    this.heap.kernel.adamStep(at(values), at(gradient), at(mean), at(variance), length, corrected, rate * decay);
  }
}

interface LearnedLayer {
  layer: Required<Layer>;
  matrix: Parameter;
  bias: Parameter;
  recurrent: boolean;
}

interface LearnedTable {
  width: number;
  table: Parameter;
  touched: Set<number>;
}

/** Random weights to be trained with AdamW. Call `pack` before each pass, and `step` after its gradients are in. */
export class LearnedWeights implements WeightSource {
  readonly layers = new Map<string, LearnedLayer>();
  readonly tables = new Map<string, LearnedTable>();
  /** The dropout that the recurrent matrices were last packed with. */
  private mask = { rate: 0, seed: 0 };

  constructor(
    private readonly heap: Heap,
    private readonly random: Random,
  ) {}

  layer(name: string, inputs: number, outputs: number, recurrent = false): Layer {
    const { heap } = this;
    const matrix = this.uniform(inputs * outputs, Math.sqrt((recurrent ? 1 : 3) / inputs));
    const bias = new Parameter(heap, outputs, () => 0);
    const packedTranspose = heap.allocate(Int16Array, packedLength(outputs, inputs));
    const learning = { packedTranspose, gradient: matrix.gradient, biasGradient: bias.gradient };
    const packed = heap.allocate(Int16Array, packedLength(inputs, outputs));
    const layer = { inputs, outputs, packed, bias: bias.values, learning };
    this.layers.set(name, { layer, matrix, bias, recurrent });
    return layer;
  }

  embeddings(name: string, rows: number, width: number): Embeddings {
    const { kernel } = this.heap;
    const table = this.uniform(rows * width, EMBEDDING_RANGE, rows);
    const touched = new Set<number>();
    this.tables.set(name, { width, table, touched });
    return {
      addRow: (out, row) => kernel.addScaled(out, out, 1, table.values.byteOffset + 4 * row * width, width),
      addGradient(row: number, gradient: number): void {
        const sum = table.gradient.byteOffset + 4 * row * width;
        kernel.addScaled(sum, sum, 1, gradient, width);
        touched.add(row);
      },
    };
  }

  /** [inputs][outputs] */
  matrix(name: string): Float32Array {
    return (this.layers.get(name) as LearnedLayer).matrix.values;
  }

  /** Readies the matrices for a pass, with a share of the recurrent weights left out (Merity et al., 2018). */
  pack(recurrentDropout: number): void {
    const { heap } = this;
    this.mask = { rate: recurrentDropout, seed: (this.random() * 2 ** 32) | 0 };
    for (const { layer, matrix, recurrent } of this.layers.values()) {
      const { inputs, outputs } = layer;
      heap.scoped(() => {
        const values = (recurrent ? this.masked(matrix.values) : matrix.values).byteOffset;
        const transposed = heap.allocate(Float32Array, inputs * outputs).byteOffset;
        heap.kernel.transpose(transposed, values, inputs, outputs);
        heap.kernel.packMatrix(layer.packed.byteOffset, values, 4 * outputs, inputs, outputs);
        heap.kernel.packMatrix(layer.learning.packedTranspose.byteOffset, transposed, 4 * inputs, outputs, inputs);
      });
    }
  }

  step(rate: number, decay: number): void {
    for (const { matrix, bias, recurrent } of this.layers.values()) {
      if (recurrent) this.heap.scoped(() => matrix.gradient.set(this.masked(matrix.gradient)));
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
      arrays[name] = layer.packed;
      arrays[`${name}.bias`] = layer.bias;
    }
    for (const [name, { width, table }] of this.tables) {
      const scales = Float32Array.from({ length: table.values.length / width }, (_, row) => {
        return Math.max(...table.values.subarray(row * width, (row + 1) * width).map(Math.abs)) / 127;
      });
      arrays[name] = Int8Array.from(table.values, (value, i) => Math.round(value / scales[Math.floor(i / width)]));
      arrays[`${name}.scales`] = scales;
    }
    return arrays;
  }

  private uniform(length: number, range: number, parts = 1): Parameter {
    return new Parameter(this.heap, length, () => (2 * this.random() - 1) * range, parts);
  }

  private masked(values: Float32Array): Float32Array {
    const out = this.heap.allocate(Float32Array, values.length);
    this.heap.kernel.addDropped(out.byteOffset, values.byteOffset, this.mask.rate, this.mask.seed, values.length);
    return out;
  }
}
