// A second opinion on the teacher's labels. A model that reads roles off the teacher's tree makes other errors than
// the teacher does, so the mean of the two is better than either.

import type { DependencySentence } from "../../core/sentence.js";
import { marginalise, spansBefore, Transitions } from "../../decode/lattice.js";
import type { ScoredPredicate } from "../../decode/scored.js";
import type { TreeModel } from "../../model/tree-model.js";
import { workspace } from "../../runtime/workspace.js";
import { headOf } from "../text/gold.js";
import { likeliestArguments } from "./likeliest.js";
import { type LabelledFrame, type LabelledHead, type LabelledSentence, treeOf } from "./sentences.js";

const TREE_WEIGHT = 0.45;
const MIN_PROBABILITY = 0.02;

/** That the span from `start` to `end` has the role, by one of the two. */
interface Opinion {
  head: number;
  role: string;
  start: number;
  end: number;
  probability: number;
}

function rounded(probability: number): number {
  return Math.round(probability * 1000) / 1000;
}

function opinionsOf({ heads }: LabelledFrame, weight: number): Opinion[] {
  return heads.flatMap(({ head, roles, spans }) =>
    Object.keys(roles).flatMap((role) =>
      spans.map(([start, end, share]) => ({ head, role, start, end, probability: weight * roles[role] * share })),
    ),
  );
}

function headsOf(opinions: readonly Opinion[]): LabelledHead[] {
  const total = (some: readonly Opinion[]): number => some.reduce((sum, { probability }) => sum + probability, 0);
  return [...Map.groupBy(opinions, ({ head }) => head)].map(([head, own]) => ({
    head,
    roles: Object.fromEntries(
      [...Map.groupBy(own, ({ role }) => role)].map(([role, some]) => [role, rounded(total(some))]),
    ),
    spans: [...Map.groupBy(own, ({ start, end }) => `${start} ${end}`).values()].map((some) => [
      some[0].start,
      some[0].end,
      rounded(total(some) / total(own)),
    ]),
  }));
}

/** The weighted mean of several frames of one predicate. A span keeps the head that the first to have it gave it. */
export function meanFrame(frames: readonly [frame: LabelledFrame, weight: number][]): LabelledFrame {
  const total = frames.reduce((sum, [, weight]) => sum + weight, 0);
  const opinions = frames.flatMap(([frame, weight]) => opinionsOf(frame, weight / total));
  for (const opinion of opinions) {
    opinion.head = opinions.find(({ start, end }) => start === opinion.start && end === opinion.end)?.head ?? -1;
  }
  return { ...frames[0][0], heads: headsOf(opinions) };
}

/** The tree model names only its likeliest roleset, so what it leaves over is shared out as the teacher would. */
function votedRolesets({ rolesets }: LabelledFrame, second: ScoredPredicate): LabelledFrame["rolesets"] {
  const { id } = second.sense;
  if (id === null) return rolesets;
  const share = second.senseProbability * (Object.keys(rolesets).length === 0 ? 1 : TREE_WEIGHT);
  return Object.fromEntries(
    Object.entries({ [id]: 0, ...rolesets }).map(([each, own]) => [
      each,
      rounded((1 - share) * own + (each === id ? share : 0)),
    ]),
  );
}

function votedFrame(
  frame: LabelledFrame,
  second: ScoredPredicate,
  tree: DependencySentence,
  labels: readonly string[],
  transitions: Transitions,
): LabelledFrame {
  const { spans, logits } = second.scored;
  const opinions = opinionsOf(frame, 1 - TREE_WEIGHT);
  const { marginals } = marginalise({ scores: logits, before: spansBefore(spans), optional: true }, transitions);
  for (const [i, { start, end }] of spans.entries()) {
    const head =
      opinions.find((other) => other.start === start && other.end === end)?.head ?? headOf({ start, end }, tree);
    for (const [label, role] of labels.entries()) {
      const probability = TREE_WEIGHT * marginals.get(i, label);
      if (label !== 0 && probability >= MIN_PROBABILITY) opinions.push({ head, role, start, end, probability });
    }
  }
  return { predicate: frame.predicate, rolesets: votedRolesets(frame, second), heads: headsOf(opinions) };
}

/**
 * The tree model sees an idiom wherever its words meet: `made it` in `my aunt made it`. If the teacher has one of those
 * words in an argument, it is asked again without them.
 */
function secondOpinion(frame: LabelledFrame, tree: DependencySentence, { scorer }: TreeModel): ScoredPredicate {
  const ask = (sentence: DependencySentence): ScoredPredicate =>
    scorer.score([{ sentence, predicates: [frame.predicate] }], () => true)[0].predicates[0];
  const first = ask(tree);
  const { particles } = first.sense;
  const isLiteral = likeliestArguments(frame).some(({ start, end }) =>
    particles.some((token) => token >= start && token < end && tree.tags[token] !== "RP"),
  );
  return isLiteral
    ? ask({ ...tree, words: tree.words.map((word, token) => (particles.includes(token) ? "this" : word)) })
    : first;
}

function votedPredicates(
  { predicateProbabilities }: LabelledSentence,
  tree: DependencySentence,
  { scorer }: TreeModel,
): (number | null)[] {
  const [{ predicates }] = scorer.score([{ sentence: tree }], () => true);
  return predicateProbabilities.map((own, token) => {
    const second = predicates.find((found) => found.token === token)?.probability ?? 0;
    return own === null ? null : Number(((own + second) / 2).toFixed(2));
  });
}

export function voted(sentences: readonly LabelledSentence[], model: TreeModel): LabelledSentence[] {
  const { labels } = model.card;
  return workspace.scoped(() => {
    const transitions = new Transitions(labels.length);
    const votedSentence = (sentence: LabelledSentence): LabelledSentence => {
      const tree = treeOf(sentence);
      return {
        ...sentence,
        predicateProbabilities: votedPredicates(sentence, tree, model),
        frames: sentence.frames.map((frame) =>
          votedFrame(frame, secondOpinion(frame, tree, model), tree, labels, transitions),
        ),
      };
    };
    return sentences.map((sentence) => workspace.scoped(() => votedSentence(sentence)));
  });
}
