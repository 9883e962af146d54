// The teacher and the rules make different errors, so the students learn from the mean of what they say.

import type { LabelledFrame, LabelledSentence } from "../teacher/sentences.js";
import { meanFrame } from "../teacher/vote.js";

const TEACHER_WEIGHT = 0.7;

/** The tags and the tree are the teacher's. */
export function voted(taught: LabelledSentence, byRules: LabelledSentence): LabelledSentence {
  const weighted = ({ frames }: LabelledSentence, weight: number): [LabelledFrame, number][] =>
    frames.map((frame) => [frame, weight]);
  const all = [...weighted(taught, TEACHER_WEIGHT), ...weighted(byRules, 1 - TEACHER_WEIGHT)];
  const frames = [...Map.groupBy(all, ([{ predicate }]) => predicate).values()].map(meanFrame);
  return {
    ...taught,
    predicateProbabilities: taught.predicateProbabilities.map(
      (own, token) => TEACHER_WEIGHT * (own ?? 0) + (1 - TEACHER_WEIGHT) * (byRules.predicateProbabilities[token] ?? 0),
    ),
    frames: frames.sort((a, b) => a.predicate - b.predicate),
  };
}
