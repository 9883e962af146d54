import type { DependencySentence } from "../syntax/sentence.js";
import type { Link, Skeleton, Voice, WordClass } from "../syntax/skeleton.js";
import type { KnownWords } from "./known-words.js";

/** Each list of labels here is one string with spaces between them; `*` is any label. */
export interface PhraseRules {
  /**
   * For each phrase label, where to look for its content head, best first. A step takes the leftmost (`<`) or
   * rightmost (`>`) child with one of its labels.
   */
  heads: Record<string, string[]>;
  /** How the other children relate to the head. The first rule that fits wins. */
  links: [parents: string, children: string, side: "before" | "after" | "either", link: Link][];
}

/** All that the pipeline knows of a language. */
export interface Language {
  code: string;
  /** What goes between two words when an argument's text is made from tokens. */
  wordSeparator: string;
  /** The treebank tags that the language's models know. */
  tagClasses: ReadonlyMap<string, WordClass>;
  phraseRules: PhraseRules;
  /** Rolesets whose predicates are auxiliaries. */
  auxiliaryRolesets: ReadonlySet<string>;
  /** Normalised words that introduce the agent of a passive. */
  agentMarkers: readonly string[];
  /** Normalised words that put the object of an active verb before it. */
  objectMarkers: readonly string[];
  /** Whether those markers may lie just before an argument's span, not inside it. */
  markersStandApart?: boolean;
  /** Lemmas of the adverbs that belong to a copula's clause rather than to its complement. */
  clauseAdverbs: readonly string[];
  /** The tags to lemmatise by when a predicate's own tag leads to no roleset. */
  inflectedTags: readonly string[];
  normalise(word: string): string;
  lemmaOf(normalised: string, tag: string, known: KnownWords): string;
  /** Rewrites the tags and tree of a parse, where the language's treebanks draw one construction in several ways. */
  regularise?(sentence: DependencySentence, normalised: readonly string[]): DependencySentence;
  voiceOf(skeleton: Skeleton, verb: number): Voice;
}

export function tagClassesFrom(groups: readonly (readonly [WordClass, string])[]): Map<string, WordClass> {
  return new Map(groups.flatMap(([wordClass, tags]) => tags.split(" ").map((tag) => [tag, wordClass] as const)));
}
