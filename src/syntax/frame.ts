export const PREDICATE_KINDS = ["verb", "noun", "adjective", "auxiliary"] as const;
export type PredicateKind = (typeof PREDICATE_KINDS)[number];

export const DECODERS = ["crf", "maxent"] as const;
export type Decoder = (typeof DECODERS)[number];

/** Code points into the sentence's own text; present where the input gives that text. */
interface Located {
  charStart?: number;
  charEnd?: number;
}

export interface Predicate extends Located {
  index: number;
  text: string;
  lemma: string;
  kind: PredicateKind;
  /** A PropBank roleset, or null where there is none. */
  roleset: string | null;
  description: string | null;
  /** The probability that this token is a predicate; 1 when the caller gave it. */
  confidence: number;
  rolesetConfidence: number | null;
  /** The other tokens of a phrasal verb. */
  particles?: number[];
}

export interface Argument extends Located {
  role: string;
  start: number;
  /** Exclusive. */
  end: number;
  /** The content word: `shelf` in `on the shelf`. */
  head: number;
  text: string;
  description: string | null;
  /** The probability that span and role are both right. */
  confidence: number;
  /** For an `R-` or `C-` piece, the position in `arguments` of the one it belongs to. */
  of?: number;
}

export interface Frame {
  predicate: Predicate;
  arguments: Argument[];
}
