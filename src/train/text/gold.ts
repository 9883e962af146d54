// Gold labels in the form of a teacher's, with every probability 1.

import type { DependencySentence } from "../../core/sentence.js";
import type { Span } from "../../decode/scored.js";
import type { LabelledFrame, LabelledSentence, TeacherFrame, TeacherSentence } from "../teacher/sentences.js";

type Tree = Pick<DependencySentence, "heads" | "relations">;

const MINOR = new Set(["punct", "case", "cc", "mark", "det"]);

/** The word that the tree attaches outside the span; of several, the content word with the most dependents in it. */
export function headOf({ start, end }: Span, { heads, relations }: Tree): number {
  const inside = heads.slice(start, end);
  const rank = (token: number): number =>
    (MINOR.has(relations[token]) ? 0 : inside.length) + inside.filter((head) => head === token).length;
  const roots = inside.flatMap((head, i) => (head < start || head >= end ? start + i : []));
  return roots.reduce((best, token) => (rank(token) >= rank(best) ? token : best));
}

export function goldFrame({ predicate, roleset, arguments: spans }: TeacherFrame, tree: Tree): LabelledFrame {
  return {
    predicate,
    rolesets: roleset === null ? {} : { [roleset]: 1 },
    heads: spans.map((span) => ({
      head: span.head ?? headOf(span, tree),
      roles: { [span.role]: 1 },
      spans: [[span.start, span.end, 1]],
    })),
  };
}

export function goldSentence(sentence: TeacherSentence): LabelledSentence {
  const { words, tags, heads, relations, frames } = sentence as Required<TeacherSentence>;
  return {
    words,
    tags,
    heads,
    relations,
    predicateProbabilities: words.map((_, token) => Number(frames.some(({ predicate }) => predicate === token))),
    isGold: true,
    frames: frames.map((frame) => goldFrame(frame, sentence as Tree)),
  };
}
