import { type Random, seededRandom } from "../../core/random.js";
import type { Arrays } from "../../model/folder.js";
import type { Hide } from "../../nn/feature-embeddings.js";
import { batchesOf, fit, type Schedule } from "../../nn/fit.js";
import type { Graph } from "../../nn/graph.js";
import { LearnedWeights } from "../../nn/learned-weights.js";
import { softmaxLoss } from "../../nn/losses.js";
import { BREAK_CLASSES, BreakNetwork } from "../../scorers/network/break-network.js";
import type { EncoderShape, Vocabulary } from "../../scorers/network/encoder.js";
import { hideAtRandom } from "./text-task.js";

export interface Passage {
  words: string[];
  /** The first token of each sentence, or of each word. */
  starts: Set<number>;
}

export interface BreakTraining {
  name: string;
  shape: EncoderShape;
  vocabulary: Vocabulary;
  schedule: Schedule & { batchWords: number };
  passagesFor(epoch: number, random: Random): Passage[];
  report(share: number): void;
}

function breakLoss(graph: Graph, network: BreakNetwork, passages: readonly Passage[], hide: Hide): number {
  const { states, starts: firstRows } = network.encoder.encode(
    graph,
    passages.map(({ words }) => words),
    hide,
  );
  const scores = network.scores(graph, states);
  let loss = 0;
  for (const [passage, { words, starts }] of passages.entries()) {
    for (let i = 1; i < words.length; i++) {
      loss += softmaxLoss(scores, firstRows[passage] + i, BREAK_CLASSES, [[Number(starts.has(i)), 1]]);
    }
  }
  return loss;
}

export function trainBreaks({ name, shape, vocabulary, schedule, passagesFor, report }: BreakTraining): Arrays {
  const random = seededRandom(1);
  const weights = new LearnedWeights(random);
  const network = new BreakNetwork(weights, name, shape, vocabulary);
  const hide = hideAtRandom(vocabulary.features, random);
  fit(
    {
      batches: (epoch) => batchesOf(passagesFor(epoch, random), schedule.batchWords, random),
      loss: (graph, batch) => breakLoss(graph, network, batch, hide),
      afterEpoch: (epochs) => report(epochs / schedule.epochs),
    },
    schedule,
    weights,
    random,
  );
  return weights.toArrays();
}
