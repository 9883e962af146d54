import type { KnownWords } from "../languages/known-words.js";
import type { Card, Storage } from "../model/folder.js";
import type { Decoder, Frame, PredicateKind } from "../syntax/frame.js";
import type { Roleset } from "../syntax/roleset.js";
import type { DependencySentence, Scheme, Sentence, SourceText } from "../syntax/sentence.js";

/** A sentence that has no tree yet. */
export interface Unparsed {
  scheme?: undefined;
  words: string[];
  source?: SourceText;
}

export interface Roles {
  card: Card & Storage & { scheme: Scheme };
  lexicon: KnownWords & { rolesets: { get(id: string): Roleset | undefined } };
  labeler: {
    frames(
      sentence: Sentence,
      options: { predicates?: readonly number[]; kinds: readonly PredicateKind[]; decoder: Decoder },
    ): Frame[];
  };
}

export interface TextParser {
  card: Card & Storage;
  split(text: string, mostTokens: number): Iterable<Unparsed>;
  tokenise(text: string): Unparsed;
  parse(sentence: Unparsed): DependencySentence;
}

/** Each list is in order of precedence. */
export interface Models {
  roles: Roles[];
  parsers: TextParser[];
}
