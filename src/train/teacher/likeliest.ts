// The teacher's answers as frames, for what does not learn from heads and their edges.

import type { GoldFrame, PossibleArgument, RoleSpan } from "../../core/annotation.js";
import { overlap } from "../../decode/scored.js";
import { type LabelledFrame, type LabelledSentence, PARTICLE } from "./sentences.js";

const MIN_PROBABILITY = 0.45;

/** The likeliest first. */
function possibleArguments({ heads }: LabelledFrame): PossibleArgument[] {
  const totals = new Map<string, PossibleArgument>();
  for (const { roles, spans } of heads) {
    for (const [role, probability] of Object.entries(roles)) {
      for (const [start, end, share] of role === PARTICLE ? [] : spans) {
        totals.getOrInsert(`${role} ${start} ${end}`, { role, start, end, probability: 0 }).probability +=
          probability * share;
      }
    }
  }
  return [...totals.values()].sort((a, b) => b.probability - a.probability);
}

function likeliestOf(possible: readonly PossibleArgument[]): RoleSpan[] {
  const taken: RoleSpan[] = [];
  for (const { probability, ...span } of possible) {
    if (probability >= MIN_PROBABILITY && !taken.some((other) => overlap(span, other))) taken.push(span);
  }
  return taken.sort((a, b) => a.start - b.start);
}

/** In sentence order, and none overlapping another. */
export function likeliestArguments(frame: LabelledFrame): RoleSpan[] {
  return likeliestOf(possibleArguments(frame));
}

/** The frames of the words that are likely to be predicates. */
export function likeliestFrames({ frames, predicateProbabilities }: LabelledSentence): GoldFrame[] {
  return frames
    .filter(({ predicate }) => (predicateProbabilities[predicate] ?? 1) >= 0.5)
    .map((frame) => {
      const { predicate, rolesets } = frame;
      const [roleset = null] = Object.keys(rolesets).sort((a, b) => rolesets[b] - rolesets[a]);
      const possible = possibleArguments(frame);
      return { predicate, roleset, particles: [], arguments: likeliestOf(possible), possible };
    });
}
