import { type Random, seededRandom, shuffled } from "../../core/random.js";
import { marginalise, Transitions } from "../../decode/lattice.js";
import type { FeatureRows } from "../../linear/feature-index.js";
import { strideOf } from "../../linear/linear.js";
import { Table } from "../../linear/table.js";
import { fit } from "../../nn/fit.js";
import type { Graph } from "../../nn/graph.js";
import { LearnedWeights } from "../../nn/learned-weights.js";
import { packRows } from "../../runtime/feature-weights.js";
import type { NetworkInputs } from "../../scorers/tree/features/stages.js";
import { type RoleNetwork, type RoleNetworkWeights, roleLogits } from "../../scorers/tree/role-network.js";
import { type BagOptions, type KeyRow, LearnedBag } from "./feature-bag.js";
import { type ModelLabelled, NO_PARTS, sampleOf } from "./model-labelled.js";
import { inputOf, type NetworkBatch, type NetworkExamples, predicatesOf } from "./network-examples.js";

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

const PREDICATES_A_BATCH = 48;
/** A small corpus gets more epochs, so that the matrices have time to move. */
const MIN_STEPS = 300;
const WEIGHT_DECAY = 0.05;
const TRAIT_DROPOUT = 0.1;

function countedFeatures(gold: NetworkExamples, more: ModelLabelled<NetworkExamples>): NetworkInputs<FeatureRows> {
  const all = [gold.features, ...sampleOf(more).map(({ features }) => features)];
  const joined = (input: keyof NetworkInputs<FeatureRows>): FeatureRows => {
    const table = new Table(Int32Array, gold.features[input].width);
    for (const { [input]: rows } of all) for (let row = 0; row < rows.count; row++) table.push(rows.row(row));
    return table;
  };
  return {
    shared: joined("shared"),
    own: joined("own"),
    conjunctions: joined("conjunctions"),
    traits: joined("traits"),
  };
}

function batchesOf(examples: NetworkExamples, predicates: number[], random: Random): NetworkBatch[] {
  const order = shuffled(predicates, random);
  return Array.from({ length: Math.ceil(order.length / PREDICATES_A_BATCH) }, (_, i) => ({
    examples,
    predicates: order.slice(i * PREDICATES_A_BATCH, (i + 1) * PREDICATES_A_BATCH),
  }));
}

/** How much of the gold examples to mix in, against their mean, when this share of the training is done. */
function goldEmphasis(done: number): number {
  return 0.5 + 2 * done ** 3;
}

/** With model-labelled parts, each round reads one of them, and the epochs of gold examples are spread over the rounds. */
export function trainRoleNetwork(
  gold: NetworkExamples,
  options: NetworkOptions,
  more: ModelLabelled<NetworkExamples> = NO_PARTS,
): RoleNetworkWeights {
  const { labelCount, traitLabels } = gold;
  const { units, embeddings, conjunctions, rate, dropout } = options;
  const random = seededRandom(options.seed);
  const weights = new LearnedWeights(random);
  const counted = countedFeatures(gold, more);
  const bags = {
    shared: new LearnedBag(counted, "shared", units, embeddings),
    own: new LearnedBag(counted, "own", units, embeddings),
    conjunctions: new LearnedBag(counted, "conjunctions", strideOf(labelCount), conjunctions),
    traits: new LearnedBag(counted, "traits", units, { ...embeddings, dropout: TRAIT_DROPOUT }),
  };
  const layers = {
    shared: weights.layer("shared", gold.predicateVectors.width, units),
    own: weights.layer("own", gold.spanVectors.width, units),
    output: weights.layer("output", units, strideOf(labelCount)),
  };
  const network: RoleNetwork<KeyRow> = { bags, layers, traitLabels };
  const noTransitions = new Transitions(labelCount);

  /** The loss is the lattice's, with no transitions, so that spans that overlap compete. */
  function loss(graph: Graph, batch: NetworkBatch): number {
    const { firsts, before } = batch.examples;
    const input = inputOf(batch);
    const { values, gradient } = roleLogits(graph, network, input);
    let [total, row] = [0, 0];
    for (const predicate of batch.predicates) {
      const own = before.slice(firsts[predicate], firsts[predicate + 1]);
      const lattice = { scores: values.sliceRows(row, own.length), before: own, optional: true };
      const { marginals, logPartition } = marginalise(lattice, noTransitions);
      gradient.sliceRows(row, own.length).add(marginals);
      total += logPartition;
      for (const end = row + own.length; row < end; row++) total += values.get(row, 0);
    }
    gradient.addScaled(-1, input.targets);
    return total - values.flat.dot(input.targets.flat);
  }

  const { parts } = more;
  const predicates = predicatesOf(gold);
  const batchCount = Math.ceil(predicates.length / PREDICATES_A_BATCH);
  const epochs = Math.max(options.epochs, Math.ceil(MIN_STEPS / (batchCount || 1)));
  const rounds = Math.max(epochs, parts.length);
  const batches = (round: number): NetworkBatch[] => {
    if (parts.length === 0) return batchesOf(gold, predicates, random);
    const part = parts[round % parts.length]();
    const share = (epochs / rounds) * goldEmphasis((round + 0.5) / rounds);
    const drawn = predicates.filter(() => random() < share);
    return shuffled([...batchesOf(part, predicatesOf(part), random), ...batchesOf(gold, drawn, random)], random);
  };
  const afterEpoch = (done: number): void => options.onProgress?.(done / rounds);
  fit(
    { batches, loss, afterEpoch },
    { epochs: rounds, rate, dropout, weightDecay: WEIGHT_DECAY, recurrentDropout: 0 },
    weights,
    random,
  );

  const matrix = (name: string): Float32Array => weights.matrix(name).slice();
  return {
    embeddings: packRows([...bags.shared.rows(), ...bags.own.rows()], 0),
    conjunctions: packRows(bags.conjunctions.rows(), conjunctions.prune),
    traits: packRows(bags.traits.rows(), 0),
    layers: {
      shared: matrix("shared"),
      own: matrix("own"),
      hiddenBias: layers.own.bias.values.map((bias, unit) => bias + layers.shared.bias.get(unit)),
      output: matrix("output"),
      outputBias: layers.output.bias.values.slice(),
    },
  };
}
