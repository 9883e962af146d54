// The teacher's likeliest answers, for what learns from labels and not from probabilities.

import type { GoldFrame, RoleSpan } from "../../core/annotation.js";
import { overlap } from "../../decode/scored.js";
import { type LabelledFrame, type LabelledSentence, PARTICLE } from "./sentences.js";

const MIN_PROBABILITY = 0.45;

/** In sentence order, and none overlapping another. */
export function likeliestArguments({ heads }: LabelledFrame): RoleSpan[] {
  const totals = new Map<string, RoleSpan & { probability: number }>();
  for (const { roles, spans } of heads) {
    for (const [role, probability] of Object.entries(roles)) {
      for (const [start, end, share] of role === PARTICLE ? [] : spans) {
        totals.getOrInsert(`${role} ${start} ${end}`, { role, start, end, probability: 0 }).probability +=
          probability * share;
      }
    }
  }
  const taken: RoleSpan[] = [];
  for (const { probability, ...span } of [...totals.values()].sort((a, b) => b.probability - a.probability)) {
    if (probability >= MIN_PROBABILITY && !taken.some((other) => overlap(span, other))) taken.push(span);
  }
  return taken.sort((a, b) => a.start - b.start);
}

/** The frames of the words that are likely to be predicates, without rolesets. */
export function likeliestFrames({ frames, predicateProbabilities }: LabelledSentence): GoldFrame[] {
  return frames
    .filter(({ predicate }) => (predicateProbabilities[predicate] ?? 1) >= 0.5)
    .map((frame) => ({
      predicate: frame.predicate,
      roleset: null,
      particles: [],
      arguments: likeliestArguments(frame),
    }));
}
