// A network's own answers, in the form of a teacher's. Learning from them holds it where it is.

import { sigmoid } from "../../linear/ranker.js";
import type { TextModel } from "../../model/text-model.js";
import { Graph } from "../../nn/graph.js";
import { softmaxOfRows } from "../../runtime/neural.js";
import type { Vector } from "../../runtime/vector.js";
import { workspace } from "../../runtime/workspace.js";
import type { PredicateInput } from "../../scorers/network/frame-network.js";
import type { TextNetwork } from "../../scorers/network/text-network.js";
import type { LabelledFrame, LabelledHead, LabelledSentence } from "../teacher/sentences.js";

const BATCH_SENTENCES = 30;
const MIN_PROBABILITY = 0.02;

function likely(probabilities: Vector): [column: number, probability: number][] {
  return [...probabilities.values.entries()].filter(([, probability]) => probability >= MIN_PROBABILITY);
}

function framesOf(
  network: TextNetwork,
  logits: ReturnType<TextNetwork["frames"]["run"]>,
  predicates: readonly PredicateInput[],
): LabelledFrame[] {
  const { labels } = network.design;
  const { candidates } = logits;
  const senses = softmaxOfRows(logits.senses.values, (row) => predicates[row].senses.length);
  const roles = softmaxOfRows(logits.roles.values, () => labels.length);
  const starts = softmaxOfRows(logits.starts.values, (row) => candidates[row].start.count);
  const ends = softmaxOfRows(logits.ends.values, (row) => candidates[row].end.count);
  const frames = predicates.map(
    ({ first, origin, senses: listed }, i): LabelledFrame => ({
      predicate: origin - first,
      rolesets: Object.fromEntries(
        likely(senses.row(i)).flatMap(([k, p]) => (listed[k].id === null ? [] : [[listed[k].id, p]])),
      ),
      heads: [],
    }),
  );
  for (const [row, { predicate, start, end }] of candidates.entries()) {
    const { first } = predicates[predicate];
    frames[predicate].heads.push({
      head: start.origin - first,
      roles: Object.fromEntries(
        likely(roles.row(row)).flatMap(([label, p]) => (label === 0 ? [] : [[labels[label], p]])),
      ),
      spans: likely(starts.row(row)).flatMap(([i, p]) =>
        likely(ends.row(row)).map(([k, q]): LabelledHead["spans"][number] => [
          start.first + i - first,
          end.first + k + 1 - first,
          p * q,
        ]),
      ),
    });
  }
  return frames;
}

function labelBatch({ network, parser }: TextModel, batch: readonly string[][]): LabelledSentence[] {
  const graph = new Graph();
  const encoded = network.encoder.encode(graph, batch);
  const parses = parser.parse(batch.map((words) => ({ words })));
  const tagged = network.tagged(
    encoded,
    parses.flatMap(({ tags }) => tags),
  );
  const { values } = network.frames.predicateLogits(graph, encoded.states);
  const sentences = parses.map(
    ({ words, tags, universalTags, heads, relations }, k): LabelledSentence => ({
      words,
      tags: tags.map((tag, i) => `${tag} ${universalTags[i]}`),
      heads,
      relations,
      predicateProbabilities: words.map((_, i) => sigmoid(values.get(encoded.starts[k] + i, 0))),
      frames: [],
    }),
  );
  const predicates = batch.flatMap(({ length: count }, k) => {
    const first = encoded.starts[k];
    const tokens = [...batch[k].keys()].filter((token) => values.get(first + token, 0) > 0);
    return tokens.map((token) => ({
      first,
      count,
      origin: first + token,
      senses: tagged[k].sensesOf(token),
      sentence: sentences[k],
    }));
  });
  const frames = framesOf(network, network.frames.run(graph, encoded.states, predicates), predicates);
  for (const [i, { sentence }] of predicates.entries()) sentence.frames.push(frames[i]);
  return sentences;
}

/** Each sentence has at least one word. */
export function ownLabels(model: TextModel, sentences: readonly string[][]): LabelledSentence[] {
  const labelled: LabelledSentence[] = [];
  for (let from = 0; from < sentences.length; from += BATCH_SENTENCES) {
    labelled.push(...workspace.scoped(() => labelBatch(model, sentences.slice(from, from + BATCH_SENTENCES))));
  }
  return labelled;
}
