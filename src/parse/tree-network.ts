import { type Heap, padded } from "../kernel/heap.js";
import { Batch } from "../learn/network/batch.js";
import { Graph, type Tensor } from "../learn/network/graph.js";
import type { Layer, WeightSource } from "../learn/network/weights.js";
import { bestProjectiveTree } from "../learn/projective-tree.js";
import type { DependencySentence } from "../syntax/sentence.js";
import { Encoder, type EncoderShape, type Vocabulary } from "./encoder.js";

export interface TreeShape extends EncoderShape {
  /** The width of the vectors that score arcs. */
  arc: number;
  /** The width of the layer that names an arc's relation. */
  relation: number;
}

export interface TreeLabels {
  /** A word's Penn and universal tags are chosen as a pair, so that they agree. */
  tags: string[];
  universalTags: string[];
  /** Without `root`, which follows from the tree. */
  relations: string[];
}

export type Analysis = Pick<DependencySentence, "tags" | "universalTags" | "heads" | "relations">;

/** An arc's score is its dependent's query times its head's key, plus what the query says of their distance. */
export interface ArcVectors {
  /** [rows][arc + DISTANCES] */
  queries: Tensor;
  /** [rows][arc] */
  keys: Tensor;
}

const DISTANCES = 32;
const DISTANCE_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24, 32, 48];
const FARTHEST = 48;
const DISTANCE_CLASSES = Int8Array.from({ length: 2 * FARTHEST + 1 }, (_, i) => {
  const distance = i - FARTHEST;
  return DISTANCES / 2 + Math.sign(distance) * DISTANCE_STEPS.filter((step) => step <= Math.abs(distance)).length;
});

/** A word that is its own head, at distance 0, is the root. */
export function distanceClass(dependent: number, head: number): number {
  return DISTANCE_CLASSES[FARTHEST + Math.max(-FARTHEST, Math.min(FARTHEST, head - dependent))];
}

/** A tagger and an arc-scoring parser (after Dozat and Manning, 2017) over one encoder. */
export class TreeNetwork {
  readonly encoder: Encoder;
  private readonly tag: Layer;
  private readonly dependent: Layer;
  private readonly query: Layer;
  private readonly key: Layer;
  private readonly relationDependent: Layer;
  private readonly relationHead: Layer;
  private readonly relation: Layer;

  constructor(
    weights: WeightSource,
    shape: TreeShape,
    vocabulary: Vocabulary,
    readonly labels: TreeLabels,
  ) {
    this.encoder = new Encoder(weights, "tree", shape, vocabulary);
    const { width } = this.encoder;
    this.tag = weights.layer("tree.tag", width, padded(labels.tags.length));
    this.dependent = weights.layer("tree.dependent", width, shape.arc);
    this.query = weights.layer("tree.query", shape.arc, shape.arc + DISTANCES);
    this.key = weights.layer("tree.key", width, shape.arc);
    this.relationDependent = weights.layer("tree.relationDependent", width, shape.relation);
    this.relationHead = weights.layer("tree.relationHead", width, shape.relation);
    this.relation = weights.layer("tree.relation", shape.relation, padded(labels.relations.length));
  }

  tagScores(graph: Graph, states: Tensor): Tensor {
    return graph.apply(this.tag, states);
  }

  arcVectors(graph: Graph, states: Tensor): ArcVectors {
    const hidden = (layer: Layer): Tensor => graph.drop(graph.rectify(graph.apply(layer, states)));
    return { queries: graph.apply(this.query, hidden(this.dependent)), keys: hidden(this.key) };
  }

  /** [dependent][head] for one sentence of the batch. */
  arcScores(graph: Graph, batch: Batch, { queries, keys }: ArcVectors, sentence: number): Tensor {
    const size = batch.lengths[sentence];
    const scores = graph.zeros(size, padded(size));
    for (let dependent = 0; dependent < size; dependent++) {
      const row = batch.rowOf(sentence, dependent);
      const distances = row * queries.columns + keys.columns;
      for (let head = 0; head < size; head++) {
        scores.values[dependent * scores.columns + head] =
          graph.kernel.dot(queries.at(row), keys.at(batch.rowOf(sentence, head)), keys.columns) +
          queries.values[distances + distanceClass(dependent, head)];
      }
    }
    return scores;
  }

  relationScores(graph: Graph, states: Tensor, headRows: ArrayLike<number>): Tensor {
    const asHeads = graph.apply(this.relationHead, states);
    const pairs = graph.add(graph.apply(this.relationDependent, states), asHeads, headRows);
    return graph.apply(this.relation, graph.drop(graph.rectify(pairs)));
  }
}

/**
 * Tags and parses at least one word, by the summed scores of networks that share their labels and their heap.
 * `adjustArcs` may change the scores [dependent][head] before the tree is chosen.
 */
export function analyse(
  heap: Heap,
  networks: readonly TreeNetwork[],
  words: readonly string[],
  adjustArcs?: (scores: Tensor) => void,
): Analysis {
  return heap.scoped(() => {
    const [{ labels }] = networks;
    const graph = new Graph(heap);
    const batch = new Batch([words.length]);
    const encoded = networks.map((network) => network.encoder.encode(graph, batch, [words]));
    const summed = (score: (network: TreeNetwork, states: Tensor) => Tensor): Tensor =>
      networks.map((network, i) => score(network, encoded[i])).reduce((sum, scores) => graph.add(sum, scores));
    const arcs = summed((network, states) => network.arcScores(graph, batch, network.arcVectors(graph, states), 0));
    adjustArcs?.(arcs);
    const heads = bestProjectiveTree(heap, arcs.at(0), arcs.columns, words.length);
    const tagScores = summed((network, states) => network.tagScores(graph, states));
    const tags = words.map((_, i) => heap.kernel.argMax(tagScores.at(i), labels.tags.length));
    const headRows = heads.map((head) => Math.max(head, 0));
    const relationScores = summed((network, states) => network.relationScores(graph, states, headRows));
    return {
      tags: tags.map((tag) => labels.tags[tag]),
      universalTags: tags.map((tag) => labels.universalTags[tag]),
      heads,
      relations: heads.map((head, i) =>
        head < 0 ? "root" : labels.relations[heap.kernel.argMax(relationScores.at(i), labels.relations.length)],
      ),
    };
  });
}
