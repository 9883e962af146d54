import type { Sentence } from "./sentence.js";

export interface RoleSpan {
  /** Spelled `ARG0`, `ARGM-TMP`, `R-ARG0`, `C-ARG1`, whatever the corpus writes. */
  role: string;
  start: number;
  /** Exclusive. */
  end: number;
  /** The argument's head as the corpus marks it. A corpus with heads alone has the span [head, head + 1). */
  head?: number;
}

export interface PossibleArgument extends RoleSpan {
  probability: number;
}

export interface GoldFrame {
  predicate: number;
  roleset: string | null;
  /** The other tokens that the corpus marks `V` or `C-V`. */
  particles: number[];
  /** In sentence order, without `V` and `C-V`. */
  arguments: RoleSpan[];
  /** In a model-labelled frame, everything that the model thought might be an argument. */
  possible?: PossibleArgument[];
}

export interface AnnotatedSentence<S = Sentence> {
  sentence: S;
  /** In sentence order. */
  frames: GoldFrame[];
}

export interface Corpus<S = Sentence> {
  sentences: AnnotatedSentence<S>[];
  /** What the corpus marks an argument by, and so what it is trained and scored on. */
  unit: "span" | "head";
}
