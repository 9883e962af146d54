/** The kinds of tree that a role model can be trained on. */
export type Scheme = "penn" | "ud" | "spacy";

/**
 * The phrases of a constituency tree in preorder, so node 0 is the root and covers every token.
 * Tokens and their tags are not nodes. Traces, phrases left empty by them and the ROOT or TOP wrapper are gone;
 * a tree with no single top phrase has an `X` put over it.
 */
export interface PhraseTree {
  /** Bare categories: `NP`, not `NP-SBJ-1`. */
  labels: string[];
  /** -1 for the root. */
  parents: number[];
  starts: number[];
  /** Exclusive. */
  ends: number[];
  /** For each token, the lowest phrase over it. */
  tokenParents: number[];
}

/** Where a sentence's tokens lie in its source text. */
export interface SourceText {
  text: string;
  /** For each token, offsets into `text` in UTF-16 code units. Replies convert them to code points. */
  starts: number[];
  ends: number[];
  /** Where `text` starts in its document, in code points and in UTF-16 code units. */
  charStart?: number;
  unitStart?: number;
}

/** A sentence with or without a tree. */
export interface Tokens {
  words: string[];
  source?: SourceText;
  /** Where the first token lies in its spaCy `Doc`. */
  tokenStart?: number;
  /** Markup and footnote marks, which no model reads. */
  ignored?: number[];
  /** The token positions at which it was too long to be read whole. */
  cuts?: number[];
}

interface Tagged extends Tokens {
  /** Treebank tags (XPOS); "" where the input has none. */
  tags: string[];
  /** Each token's entity type, "" outside an entity; absent when the input names no entities. */
  entities?: string[];
  /** Set where the input has marks that treebanks have and the usual parsers do not write. */
  isTreebank?: true;
}

/** A sentence that has no tree. */
export interface Unparsed extends Tokens {
  scheme?: undefined;
}

/** A failed parse is a sentence with no words and no phrases. */
export interface PhraseSentence extends Tagged {
  scheme: "penn";
  phrases: PhraseTree;
}

export interface DependencySentence extends Tagged {
  scheme: "ud" | "spacy";
  /** UPOS; "" where the input has none. */
  universalTags: string[];
  /** From 0, with -1 for a root. There may be several roots, and there is no cycle. */
  heads: number[];
  /** As the input spells them. */
  relations: string[];
  /** Whether the built-in parser made the tree. */
  isParsedHere?: boolean;
}

export type Sentence = PhraseSentence | DependencySentence;

/** What a parser adds to a sentence's words. */
export type Parse = Pick<DependencySentence, "tags" | "universalTags" | "heads" | "relations">;
