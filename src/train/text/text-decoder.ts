import type { Tokens } from "../../core/sentence.js";
import type { DecoderWeights } from "../../decode/decoder.js";
import { RoleSet } from "../../decode/role-set.js";
import type { Scorer, Span } from "../../decode/scored.js";
import type { FitOptions } from "../../linear/prior.js";
import { workspace } from "../../runtime/workspace.js";
import { NetworkScorer } from "../../scorers/network/network-scorer.js";
import type { TextNetwork } from "../../scorers/network/text-network.js";
import { type DecoderTraining, trainDecoder } from "../decoder.js";
import type { BeginStep } from "../progress.js";
import { likeliestArguments } from "../teacher/likeliest.js";
import type { LabelledFrame, LabelledSentence } from "../teacher/sentences.js";

const BATCH_SENTENCES = 30;
const CLUSTERS = { count: 16, lambda: 1, sample: 6000, seed: 1 };
export const DECODER_FIT = { variance: 0.01, minCount: 5, prune: 0.02, iterations: 30 };

function labelsOf(spans: readonly Span[], frame: LabelledFrame, names: readonly string[]): number[] {
  const right = likeliestArguments(frame);
  return spans.map(({ start, end }) => {
    const role = right.find((other) => other.start === start && other.end === end)?.role;
    return Math.max(0, names.indexOf(role ?? ""));
  });
}

/** A scorer's spans for each frame, with the frame's likeliest labels. `inputOf` gives what the scorer reads. */
export function labelledSpans<S extends Tokens>(
  scorer: Scorer<S>,
  labels: readonly string[],
  sentences: readonly LabelledSentence[],
  inputOf: (sentence: LabelledSentence) => S,
): DecoderTraining["forEachPredicate"] {
  return (use) => {
    for (let from = 0; from < sentences.length; from += BATCH_SENTENCES) {
      const batch = sentences.slice(from, from + BATCH_SENTENCES);
      const inputs = batch.map((sentence) => ({
        sentence: inputOf(sentence),
        predicates: sentence.frames.map(({ predicate }) => predicate),
      }));
      workspace.scoped(() => {
        for (const [k, { predicates }] of scorer.score(inputs, () => true).entries()) {
          for (const [i, { scored }] of predicates.entries())
            use(scored, labelsOf(scored.spans, batch[k].frames[i], labels));
        }
      });
    }
  };
}

/** Fits the decoder to a network's spans for sentences that it has not learnt from. */
export function trainTextDecoder(
  network: TextNetwork,
  heldOut: readonly LabelledSentence[],
  templates: readonly string[],
  begin: BeginStep,
  fit: FitOptions = DECODER_FIT,
): DecoderWeights {
  const { labels, senses } = network.design;
  const forEachPredicate = labelledSpans(new NetworkScorer(network), labels, heldOut, (sentence) => sentence);
  const { language, lexicon } = senses;
  const roles = new RoleSet(labels);
  return trainDecoder({
    forEachPredicate,
    roles,
    language,
    dimensions: lexicon.vectors.stride,
    templates,
    clusters: CLUSTERS,
    fit,
    begin,
  });
}
