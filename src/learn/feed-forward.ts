import type { Heap } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import type { CompiledTemplates } from "./key-table.js";
import { strideOf } from "./linear.js";
import { PackedMatrix } from "./packed-matrix.js";
import { type PackedRows, RowTable } from "./weight-tables.js";

/**
 * A wide and deep network that corrects an earlier model's label scores. Its hidden layer sums
 * the embeddings of features and a projection of dense vectors. Conjunctions of features score the labels directly.
 */
export interface NetworkWeights {
  embeddings: PackedRows;
  conjunctions: PackedRows;
  /** Some labels mean different things from one group of examples to the next. Their traits add to their weights. */
  traits: PackedRows;
  /** [inputs][outputs], and the biases. */
  layers: Record<"shared" | "own" | "hiddenBias" | "output" | "outputBias", Float32Array>;
}

/** A group of examples has features in common, and each example has its own. */
export interface NetworkInputs<T> {
  shared: T;
  own: T;
  conjunctions: T;
  traits: T;
}

/** How much of the earlier model's scores the network starts from. They flatter the examples that it learns from. */
export const EARLIER_SHARE = 0.5;

export class Network {
  private readonly kernel: Kernel;
  private readonly tables: NetworkInputs<RowTable>;
  private readonly sharedInput: PackedMatrix;
  private readonly ownInput: PackedMatrix;
  private readonly output: PackedMatrix;
  private readonly hiddenBias: Pointer;
  private readonly outputBias: Pointer;
  private readonly shared: Pointer;
  private readonly hidden: Pointer;
  /** [traitLabels.length][units] */
  private readonly traits: Pointer;
  private readonly units: number;

  constructor(
    heap: Heap,
    { embeddings, conjunctions, traits, layers }: NetworkWeights,
    templates: NetworkInputs<CompiledTemplates>,
    labelCount: number,
    private readonly traitLabels: readonly number[],
  ) {
    const units = layers.hiddenBias.length;
    const stride = strideOf(labelCount);
    this.kernel = heap.kernel;
    this.units = units;
    this.tables = {
      shared: new RowTable(heap, embeddings, templates.shared, units),
      own: new RowTable(heap, embeddings, templates.own, units),
      conjunctions: new RowTable(heap, conjunctions, templates.conjunctions, stride),
      traits: new RowTable(heap, traits, templates.traits, units),
    };
    this.sharedInput = new PackedMatrix(heap, layers.shared, units);
    this.ownInput = new PackedMatrix(heap, layers.own, units);
    this.output = new PackedMatrix(heap, layers.output, stride);
    this.hiddenBias = heap.hold(layers.hiddenBias).byteOffset;
    this.outputBias = heap.hold(layers.outputBias).byteOffset;
    this.shared = heap.allocate(Float32Array, units).byteOffset;
    this.hidden = heap.allocate(Float32Array, units).byteOffset;
    this.traits = heap.allocate(Float32Array, traitLabels.length * units).byteOffset;
  }

  /** Begins a group. The traits of each label in turn are read one atom further along the row. */
  share(atoms: Pointer, dense: Pointer): void {
    const { kernel, shared, traits, units } = this;
    kernel.copy(shared, this.hiddenBias, units);
    this.tables.shared.addRows(shared, atoms);
    this.sharedInput.addProduct(shared, dense);
    kernel.zero(traits, this.traitLabels.length * units);
    for (let i = 0; i < this.traitLabels.length; i++) this.tables.traits.addRows(traits + i * units * 4, atoms + i * 4);
  }

  /** `scores` holds the earlier model's, and lies in the heap. */
  correct(scores: Float32Array, atoms: Pointer, dense: Pointer): void {
    const { kernel, hidden, units, traitLabels } = this;
    const out = scores.byteOffset;
    kernel.copy(hidden, this.shared, units);
    this.tables.own.addRows(hidden, atoms);
    this.ownInput.addProduct(hidden, dense);
    kernel.rectify(hidden, units);
    kernel.addScaled(out, this.outputBias, EARLIER_SHARE, out, scores.length);
    this.tables.conjunctions.addRows(out, atoms);
    this.output.addProduct(out, hidden);
    for (let i = 0; i < traitLabels.length; i++) {
      scores[traitLabels[i]] += kernel.dot(hidden, this.traits + i * units * 4, units);
    }
  }
}
