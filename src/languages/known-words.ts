export type OpenClass = "verb" | "noun" | "adjective";

/** What a lemmatiser checks its guesses against. Both take normalised words. */
export interface KnownWords {
  /** Whether some roleset has an alias of this class that is, or begins with, this word. */
  isAlias(word: string, wordClass: OpenClass): boolean;
  /** The word's place among the word vectors, from 1 for the commonest; 0 when it has none. */
  rankOf(word: string): number;
}
