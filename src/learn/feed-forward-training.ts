import type { Heap } from "../kernel/heap.js";
import type { FeatureRows } from "./feature-index.js";
import { EARLIER_SHARE, type NetworkInputs, type NetworkWeights } from "./feed-forward.js";
import { Lattice } from "./lattice.js";
import { strideOf } from "./linear.js";
import { type BagOptions, FeatureBag } from "./network/feature-bag.js";
import { Graph, type Tensor } from "./network/graph.js";
import { LearnedWeights } from "./network/learned-weights.js";
import type { Layer } from "./network/weights.js";
import { type Random, seededRandom, shuffled } from "./random.js";
import type { Table } from "./table.js";
import { packRows } from "./weight-tables.js";

/** Consecutive examples form a group, as the optional spans of a lattice. No group is empty. */
export interface NetworkExamples {
  /** `shared` has a row a group, and `traits` one for each of its `traitLabels`. */
  features: NetworkInputs<FeatureRows>;
  dense: Record<"shared" | "own", Table<Float32Array>>;
  earlierScores: Table<Float32Array>;
  labels: number[];
  labelCount: number;
  traitLabels: readonly number[];
  sizes: number[];
  /** For each example, as in `Lattice.before`. */
  before: number[];
}

export interface NetworkOptions {
  /** A multiple of 16. */
  units: number;
  epochs: number;
  /** Adam's rate for the matrices. Every rate falls to zero. */
  rate: number;
  /** The share of hidden units that each example hides. */
  dropout: number;
  embeddings: BagOptions;
  /** Weights smaller than `prune` are not kept. */
  conjunctions: BagOptions & { prune: number };
  seed: number;
  onProgress?: (share: number) => void;
}

const GROUPS_A_BATCH = 48;
/** A small corpus gets more epochs, so that the matrices have time to move. */
const LEAST_STEPS = 300;
const WEIGHT_DECAY = 0.05;
const WARM_UP = 0.02;
const TRAIT_DROPOUT = 0.1;

class Learner {
  readonly weights: LearnedWeights;
  private readonly bags: NetworkInputs<FeatureBag>;
  private readonly layers: Record<"shared" | "own" | "output", Layer>;
  private readonly lattice: Lattice;
  /** Each group's first example. */
  private readonly firsts = [0];

  constructor(
    private readonly heap: Heap,
    private readonly examples: NetworkExamples,
    private readonly options: NetworkOptions,
    random: Random,
  ) {
    const { features, dense, labelCount, sizes } = examples;
    const { units, embeddings, conjunctions } = options;
    const stride = strideOf(labelCount);
    this.weights = new LearnedWeights(heap, random);
    this.bags = {
      shared: new FeatureBag(heap, features.shared, units, embeddings, random),
      own: new FeatureBag(heap, features.own, units, embeddings, random),
      conjunctions: new FeatureBag(heap, features.conjunctions, stride, conjunctions, random),
      traits: new FeatureBag(heap, features.traits, units, { ...embeddings, dropout: TRAIT_DROPOUT }, random),
    };
    this.layers = {
      shared: this.weights.layer("shared", dense.shared.width, units),
      own: this.weights.layer("own", dense.own.width, units),
      output: this.weights.layer("output", units, stride),
    };
    const longest = sizes.reduce((a, b) => Math.max(a, b), 1);
    this.lattice = new Lattice(heap, labelCount, true, longest);
    for (const [group, size] of sizes.entries()) this.firsts.push(this.firsts[group] + size);
  }

  /** Runs the groups forward, and leaves the slopes of the loss in their scores. */
  forward(graph: Graph, groups: readonly number[], pace: number): void {
    const { bags, layers, firsts } = this;
    const { dense, earlierScores, sizes, traitLabels } = this.examples;
    const examples: number[] = [];
    const groupRows: number[] = [];
    const traitExamples: number[] = [];
    for (const [row, group] of groups.entries()) {
      for (let i = 0; i < sizes[group]; i++) {
        examples.push(firsts[group] + i);
        groupRows.push(row);
      }
      for (const i of traitLabels.keys()) traitExamples.push(group * traitLabels.length + i);
    }
    const shared = bags.shared.addTo(
      graph,
      graph.apply(layers.shared, rowsOf(graph, dense.shared, groups)),
      groups,
      pace,
    );
    const own = bags.own.addTo(graph, graph.apply(layers.own, rowsOf(graph, dense.own, examples)), examples, pace);
    const hidden = graph.drop(graph.rectify(graph.add(own, shared, groupRows)));
    const traits = bags.traits.addTo(graph, graph.zeros(traitExamples.length, hidden.columns), traitExamples, pace);
    const scores = bags.conjunctions.addTo(graph, graph.apply(layers.output, hidden), examples, pace);
    this.addTraits(graph, scores, hidden, traits, groupRows);
    const earlier = rowsOf(graph, earlierScores, examples);
    graph.kernel.addScaled(scores.at(0), scores.at(0), EARLIER_SHARE, earlier.at(0), scores.values.length);
    let row = 0;
    for (const group of groups) {
      this.setSlopes(scores, row, group);
      row += sizes[group];
    }
  }

  pack(): NetworkWeights {
    const { bags, layers } = this;
    const matrix = (name: string): Float32Array => this.weights.matrix(name).slice();
    return {
      embeddings: packRows([...bags.shared.rows(), ...bags.own.rows()], 0),
      conjunctions: packRows(bags.conjunctions.rows(), this.options.conjunctions.prune),
      traits: packRows(bags.traits.rows(), 0),
      layers: {
        shared: matrix("shared"),
        own: matrix("own"),
        hiddenBias: layers.own.bias.map((bias, unit) => bias + layers.shared.bias[unit]),
        output: matrix("output"),
        outputBias: layers.output.bias.slice(),
      },
    };
  }

  private addTraits(graph: Graph, scores: Tensor, hidden: Tensor, traits: Tensor, groupRows: number[]): void {
    const { dot, addScaled } = this.heap.kernel;
    const { traitLabels } = this.examples;
    const units = hidden.columns;
    const forEach = (use: (row: number, trait: number, score: number) => void): void => {
      for (let row = 0; row < scores.rows; row++) {
        for (let i = 0; i < traitLabels.length; i++) {
          use(row, groupRows[row] * traitLabels.length + i, row * scores.columns + traitLabels[i]);
        }
      }
    };
    forEach((row, trait, score) => {
      scores.values[score] += dot(hidden.at(row), traits.at(trait), units);
    });
    graph.tape?.push(() =>
      forEach((row, trait, score) => {
        addScaled(hidden.gradientAt(row), hidden.gradientAt(row), scores.gradient[score], traits.at(trait), units);
        addScaled(traits.gradientAt(trait), traits.gradientAt(trait), scores.gradient[score], hidden.at(row), units);
      }),
    );
  }

  /** The loss is the lattice's, with no transitions, so that spans that overlap compete. */
  private setSlopes(scores: Tensor, row: number, group: number): void {
    const { lattice, heap } = this;
    const { sizes, before, labels } = this.examples;
    const first = this.firsts[group];
    lattice.count = sizes[group];
    for (let span = 0; span < lattice.count; span++) lattice.before[span] = before[first + span];
    heap.kernel.copy(lattice.scoresAt, scores.at(row), lattice.count * scores.columns);
    lattice.marginalise();
    heap.kernel.copy(scores.gradientAt(row), lattice.marginalsAt, lattice.count * scores.columns);
    for (let span = 0; span < lattice.count; span++)
      scores.gradient[(row + span) * scores.columns + labels[first + span]]--;
  }
}

function rowsOf(graph: Graph, table: Table<Float32Array>, rows: readonly number[]): Tensor {
  const tensor = graph.zeros(rows.length, table.width);
  for (const [i, row] of rows.entries()) tensor.values.set(table.row(row), i * table.width);
  return tensor;
}

export function trainNetwork(heap: Heap, examples: NetworkExamples, options: NetworkOptions): NetworkWeights {
  return heap.scoped(() => {
    const { rate, dropout } = options;
    const epochs = Math.max(
      options.epochs,
      Math.ceil(LEAST_STEPS / Math.ceil(examples.sizes.length / GROUPS_A_BATCH || 1)),
    );
    const random = seededRandom(options.seed);
    const learner = new Learner(heap, examples, options, random);
    for (let epoch = 0; epoch < epochs; epoch++) {
      const order = shuffled([...examples.sizes.keys()], random);
      for (let from = 0; from < order.length; from += GROUPS_A_BATCH) {
        const groups = order.slice(from, from + GROUPS_A_BATCH);
        const done = (epoch + (from + groups.length / 2) / order.length) / epochs;
        learner.weights.pack(0);
        heap.scoped(() => {
          const graph = new Graph(heap, { random, dropout });
          learner.forward(graph, groups, 1 - done);
          graph.backward();
        });
        learner.weights.step(rate * Math.min(done / WARM_UP, 1 - done), WEIGHT_DECAY);
      }
      options.onProgress?.((epoch + 1) / epochs);
    }
    return learner.pack();
  });
}
