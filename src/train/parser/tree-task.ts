import type { Batch } from "../../learn/network/batch.js";
import type { Graph } from "../../learn/network/graph.js";
import type { Random } from "../../learn/random.js";
import type { Hide } from "../../parse/encoder.js";
import { type ArcVectors, distanceClass, type TreeLabels, type TreeNetwork } from "../../parse/tree-network.js";
import type { DependencySentence } from "../../syntax/sentence.js";
import type { Task } from "./fit.js";
import { inAnyCase, withoutFinalMark, withoutPunctuation } from "./variation.js";

const NO_PUNCTUATION = 0.04;
const NO_FINAL_MARK = 0.08;

function tagPair({ tags, universalTags }: Omit<TreeLabels, "relations">, i: number): string {
  return `${tags[i]}\t${universalTags[i]}`;
}

export function labelsOf(sentences: readonly DependencySentence[]): TreeLabels {
  const distinct = (values: string[]): string[] => [...new Set(values)].sort();
  const pairs = distinct(sentences.flatMap((sentence) => sentence.tags.map((_, i) => tagPair(sentence, i))));
  return {
    tags: pairs.map((pair) => pair.split("\t")[0]),
    universalTags: pairs.map((pair) => pair.split("\t")[1]),
    relations: distinct(sentences.flatMap(({ relations, heads }) => relations.filter((_, i) => heads[i] >= 0))),
  };
}

/** Each word chooses its tag, its head and, given the right head, its relation. */
export class TreeTask implements Task<DependencySentence> {
  private readonly tagNumbers: Map<string, number>;

  constructor(
    private readonly network: TreeNetwork,
    private readonly sentences: () => readonly DependencySentence[],
    private readonly random: Random,
    private readonly hide: Hide,
  ) {
    this.tagNumbers = new Map(network.labels.tags.map((_, i) => [tagPair(network.labels, i), i]));
  }

  examples(): DependencySentence[] {
    return this.sentences().map((sentence) => {
      const draw = this.random();
      let varied = sentence;
      if (draw < NO_PUNCTUATION) varied = withoutPunctuation(sentence);
      else if (draw < NO_PUNCTUATION + NO_FINAL_MARK) varied = withoutFinalMark(sentence);
      return { ...varied, words: inAnyCase(varied.words, this.random) };
    });
  }

  loss(graph: Graph, batch: Batch, examples: readonly DependencySentence[]): number {
    const { network } = this;
    const { labels } = network;
    const headRows = new Int32Array(batch.rows);
    examples.forEach(({ heads }, sentence) => {
      for (const [i, head] of heads.entries()) {
        headRows[batch.rowOf(sentence, i)] = batch.rowOf(sentence, Math.max(head, 0));
      }
    });
    const words = examples.map((example) => example.words);
    const states = network.encoder.encode(graph, batch, words, this.hide);
    const tags = network.tagScores(graph, states);
    const arcs = network.arcVectors(graph, states);
    const relations = network.relationScores(graph, states, headRows);
    let loss = 0;
    examples.forEach((example, sentence) => {
      loss += graph.heap.scoped(() => this.arcLoss(graph, batch, arcs, sentence, example.heads));
      for (const [i, head] of example.heads.entries()) {
        const row = batch.rowOf(sentence, i);
        const tag = this.tagNumbers.get(tagPair(example, i)) ?? 0;
        loss += graph.crossEntropy(tags, row, labels.tags.length, tag);
        if (head < 0) continue;
        const relation = labels.relations.indexOf(example.relations[i]);
        loss += graph.crossEntropy(relations, row, labels.relations.length, relation);
      }
    });
    return loss;
  }

  private arcLoss(graph: Graph, batch: Batch, arcs: ArcVectors, sentence: number, heads: readonly number[]): number {
    const { kernel } = graph;
    const { queries, keys } = arcs;
    const size = heads.length;
    const scores = this.network.arcScores(graph, batch, arcs, sentence);
    let loss = 0;
    for (let dependent = 0; dependent < size; dependent++) {
      loss += graph.crossEntropy(scores, dependent, size, heads[dependent] < 0 ? dependent : heads[dependent]);
      const row = batch.rowOf(sentence, dependent);
      for (let head = 0; head < size; head++) {
        const slope = scores.gradient[dependent * scores.columns + head];
        const headRow = batch.rowOf(sentence, head);
        kernel.addScaled(queries.gradientAt(row), queries.gradientAt(row), slope, keys.at(headRow), keys.columns);
        kernel.addScaled(keys.gradientAt(headRow), keys.gradientAt(headRow), slope, queries.at(row), keys.columns);
        queries.gradient[row * queries.columns + keys.columns + distanceClass(dependent, head)] += slope;
      }
    }
    return loss;
  }
}
