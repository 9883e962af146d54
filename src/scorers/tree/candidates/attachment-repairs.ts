import { DETACHABLE, Deprel, deprelSet, MAX_CHILDREN, WordClass } from "../../../core/dependency-tree.js";
import { mix } from "../../../core/hash.js";
import type { Ancestry } from "./ancestry.js";
import { Cut } from "./candidate-list.js";
import { type DependencyOffers, NEVER_ARGUMENTS } from "./dependency-offers.js";

const MAX_CUTS = 3;
const MAX_STEPS_UP = 8;
const IN_NOUN_PHRASE = deprelSet(Deprel.Determiner, Deprel.Modifier, Deprel.Possessor);
const COMPLEMENTS = deprelSet(Deprel.Object, Deprel.Predicative, Deprel.Clause, Deprel.OpenClause, Deprel.Oblique);

/** What a stretched span reaches to. */
const enum Reach {
  Subtree,
  Pause,
  Sentence,
  Governor,
}

/** Near the predicate, the spans that would be subtrees but for a common attachment error. */
export function offerRepairs(offers: DependencyOffers, ancestry: Ancestry): void {
  const { none, firstChild, nextSibling, deprels } = offers.tree;
  const { spans } = offers;
  const { starts, ends } = spans;
  const predicate = ancestry.tokens[0];
  offers.path = 0;
  offers.level = 0;
  for (let child = firstChild[predicate], i = 0; child !== none && i < MAX_CHILDREN; child = nextSibling[child], i++) {
    if ((1 << deprels[child]) & NEVER_ARGUMENTS) continue;
    offerCuts(offers, child);
    const first = firstChild[child];
    if (first < child && ((1 << deprels[first]) & IN_NOUN_PHRASE) === 0) {
      offers.offer(spans.wordFrom(ends[first]), ends[child], child, Cut.TrimmedStart, deprels[first]);
      if (deprels[first] !== Deprel.Marker) offers.offerSubtree(first, Cut.Detached, deprels[child]);
    }
    const next = phraseAt(offers, ancestry, spans.wordFrom(ends[child]));
    if (next !== none && deprels[child] !== Deprel.Auxiliary)
      offers.offer(starts[child], ends[next], child, Cut.Joined, deprels[next]);
    if (child > predicate && (1 << deprels[child]) & COMPLEMENTS) offerStretches(offers, starts[child], predicate);
  }
  offerNeighbours(offers, ancestry);
}

/** Cuts a subtree before each phrase on its right edge that may belong to the predicate instead, or to neither. */
function offerCuts(offers: DependencyOffers, top: number): void {
  const { none, firstChild, nextSibling, deprels } = offers.tree;
  const { spans } = offers;
  for (let head = top, cuts = 0; head !== none && cuts < MAX_CUTS;) {
    let last = none;
    for (let child = firstChild[head], i = 0; child !== none && i < MAX_CHILDREN; child = nextSibling[child], i++) {
      if (child < head || deprels[child] === Deprel.Punctuation) continue;
      last = child;
      if (((1 << deprels[child]) & DETACHABLE) === 0 || cuts++ >= MAX_CUTS) continue;
      const isDeep = Number(head !== top);
      offers.offer(
        spans.starts[top],
        spans.wordsUntil(spans.starts[child]),
        top,
        Cut.TrimmedEnd,
        mix(deprels[child], isDeep),
      );
      if (deprels[child] !== Deprel.Conjunct) offers.offerSubtree(child, Cut.Detached, mix(deprels[top], isDeep));
    }
    head = last;
  }
}

/** What lies beside the predicate, wherever the parser hung it. */
function offerNeighbours(offers: DependencyOffers, ancestry: Ancestry): void {
  const { none, deprels, classes } = offers.tree;
  const { spans } = offers;
  const { tokens } = ancestry;
  const predicate = tokens[0];
  if (classes[predicate] === WordClass.Noun && predicate > 0 && deprels[predicate - 1] !== Deprel.Punctuation) {
    offers.offer(predicate - 1, predicate, predicate - 1, Cut.Stray, 0);
  }
  if (ancestry.levels > 2 && tokens[2] < tokens[1] && tokens[1] < predicate && classes[tokens[2]] !== WordClass.Verb) {
    offers.offer(offers.startOfContent(tokens[2]), spans.wordsUntil(spans.starts[predicate]), tokens[2], Cut.Stray, 1);
  }
  const start = spans.wordFrom(deprels[predicate + 1] === Deprel.Particle ? predicate + 2 : predicate + 1);
  if (start === none) return;
  const next = phraseAt(offers, ancestry, start);
  if (next !== none) offers.offerSubtree(next, Cut.Stray, 2);
  const beyond = phraseAt(offers, ancestry, spans.wordFrom(spans.ends[predicate]));
  if (beyond !== none) offers.offerSubtree(beyond, Cut.Stray, 3);
  for (let level = 1; level < Math.min(ancestry.levels, 3); level++) {
    if (tokens[level] > tokens[level - 1]) offerStretch(offers, start, spans.ends[tokens[level]], Reach.Governor);
  }
  offerStretches(offers, start, predicate);
}

/** A complement often runs on over what the parser hung elsewhere. */
function offerStretches(offers: DependencyOffers, start: number, predicate: number): void {
  const { spans } = offers;
  offerStretch(offers, start, spans.ends[predicate], Reach.Subtree);
  offerStretch(offers, start, spans.pauses[start], Reach.Pause);
  offerStretch(offers, start, spans.wordsUntil(offers.tree.none), Reach.Sentence);
}

function offerStretch(offers: DependencyOffers, start: number, end: number, reach: Reach): void {
  offers.offerRun(start, end, start, MAX_STEPS_UP, Cut.Stretched, reach);
}

/** The largest subtree that starts at `position` and does not hold the predicate. */
function phraseAt({ tree, spans }: DependencyOffers, ancestry: Ancestry, position: number): number {
  const { none, heads } = tree;
  if (position === none || ancestry.levelOf(position) >= 0) return none;
  let token = position;
  while (heads[token] !== none && spans.starts[heads[token]] === position && ancestry.levelOf(heads[token]) < 0) {
    token = heads[token];
  }
  return token;
}
