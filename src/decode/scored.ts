// What every scorer gives, and the decoder takes.

import type { PredicateKind } from "../core/choices.js";
import type { Parse, Tokens } from "../core/sentence.js";
import { isVerbTag } from "../languages/verb-tags.js";
import type { SenseCandidate } from "../lexicon/senses.js";
import type { Matrix } from "../runtime/vector.js";

export interface Span {
  start: number;
  /** Exclusive. */
  end: number;
}

/** A span that may be an argument. */
export interface CandidateSpan extends Span {
  /** The content word. */
  head: number;
  /** Features by `Atom`. The scorer sets those that it knows, and the decoder adds those of the frame. */
  atoms: Int32Array;
}

/** One predicate's spans. The matrices and atoms lie in the workspace. */
export interface ScoredSpans {
  /** In order of their ends. They may overlap. */
  spans: CandidateSpan[];
  /** [span][label]. Label 0, no role, is what the others count against. */
  logits: Matrix;
  /** [span][dimension]: what each is clustered by, at unit length. */
  vectors: Matrix;
}

export interface ScoredPredicate {
  token: number;
  kind: PredicateKind;
  /** That the token is a predicate; undefined if it was given as one. */
  probability: number | undefined;
  sense: SenseCandidate;
  senseProbability: number;
  scored: ScoredSpans;
}

export interface ScoredSentence {
  predicates: ScoredPredicate[];
  /** For each token, as the scorer read it. */
  tags: readonly string[];
  /** From a scorer that can parse with what it has already worked out. Call it within the same scope. */
  parse?(): Parse;
}

/** Asks for a frame for each verb, auxiliary and modal. */
export const EVERY_VERB = "verbs";

export interface ScorerInput<S extends Tokens = Tokens> {
  /** It has at least one word. */
  sentence: S;
  /** In range, ascending and distinct. Without them the scorer finds the predicates. */
  predicates?: readonly number[] | typeof EVERY_VERB;
}

/** Whether a predicate is wanted. One that is not costs no more work. */
export type Selection = (kind: PredicateKind, sense: SenseCandidate, isGiven: boolean) => boolean;

export interface Scorer<S extends Tokens = Tokens> {
  /** About how many tokens a batch should have. */
  readonly batchTokens: number;
  /** Call it within `workspace.scoped`. A sentence's result depends on that sentence alone. */
  score(batch: readonly ScorerInput<S>[], isWanted: Selection): ScoredSentence[];
}

export function givenPredicates({ predicates }: ScorerInput, tags: readonly string[]): readonly number[] | undefined {
  return predicates === EVERY_VERB ? [...tags.keys()].filter((token) => isVerbTag(tags[token])) : predicates;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
