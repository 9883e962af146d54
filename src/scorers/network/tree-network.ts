import type { Parse } from "../../core/sentence.js";
import type { Graph, Tensor } from "../../nn/graph.js";
import { DISTANCES, point } from "../../nn/pointer.js";
import type { Layer, WeightSource } from "../../nn/weights.js";
import { padded } from "../../runtime/kernel.js";
import { bestProjectiveTree } from "../../runtime/projective-tree.js";
import type { Encoded } from "./encoder.js";

export interface TreeShape {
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

/** An arc's score is its dependent's query times its head's key, plus what the query says of their distance. */
export interface ArcVectors {
  /** [rows][arc + DISTANCES] */
  queries: Tensor;
  /** [rows][arc] */
  keys: Tensor;
}

/** A tagger and an arc-scoring parser (after Dozat and Manning, 2017) over an encoder's states. */
export class TreeNetwork {
  private readonly tag: Layer;
  private readonly dependent: Layer;
  private readonly query: Layer;
  private readonly key: Layer;
  private readonly relationDependent: Layer;
  private readonly relationHead: Layer;
  private readonly relation: Layer;

  constructor(
    weights: WeightSource,
    width: number,
    shape: TreeShape,
    readonly labels: TreeLabels,
  ) {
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

  /** [dependent][head] for the sentence in `size` rows from `first`. A word that is its own head is the root. */
  arcScores(graph: Graph, { queries, keys }: ArcVectors, first: number, size: number): Tensor {
    const scores = graph.zeros(size, padded(size));
    for (let word = 0; word < size; word++) {
      point(graph, scores, word, queries, first + word, keys, { first, count: size, origin: first + word });
    }
    return scores;
  }

  relationScores(graph: Graph, states: Tensor, headRows: readonly number[]): Tensor {
    const asHeads = graph.apply(this.relationHead, states);
    const pairs = graph.add(graph.apply(this.relationDependent, states), asHeads, headRows);
    return graph.apply(this.relation, graph.drop(graph.rectify(pairs)));
  }

  /** Each word's Penn tag, for the whole batch. */
  tagsOf({ values }: Tensor): string[] {
    const { tags } = this.labels;
    return Array.from({ length: values.rows }, (_, row) => tags[values.argMax(row, tags.length)]);
  }

  parse(graph: Graph, { states, starts }: Pick<Encoded, "states" | "starts">): Parse[] {
    const { labels } = this;
    const vectors = this.arcVectors(graph, states);
    const trees = starts
      .slice(1)
      .map((end, k) => bestProjectiveTree(this.arcScores(graph, vectors, starts[k], end - starts[k]).values));
    const headRows = trees.flatMap((heads, k) => heads.map((head) => starts[k] + Math.max(head, 0)));
    const tagScores = this.tagScores(graph, states).values;
    const relationScores = this.relationScores(graph, states, headRows).values;
    return trees.map((heads, k) => {
      const tags = heads.map((_, i) => tagScores.argMax(starts[k] + i, labels.tags.length));
      return {
        tags: tags.map((tag) => labels.tags[tag]),
        universalTags: tags.map((tag) => labels.universalTags[tag]),
        heads,
        relations: heads.map((head, i) =>
          head < 0 ? "root" : labels.relations[relationScores.argMax(starts[k] + i, labels.relations.length)],
        ),
      };
    });
  }
}
