import { join } from "node:path";
import type { Heap } from "../kernel/heap.js";
import { savedWeights } from "../learn/network/saved-weights.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { WordVectors } from "../lexicon/word-vectors.js";
import { type Card, ModelError, type ModelFolder, readModelFolder, type Storage } from "../model/folder.js";
import { readLexicon } from "../model/lexicon.js";
import type { DependencySentence } from "../syntax/sentence.js";
import { BreakNetwork } from "./break-network.js";
import type { EncoderShape } from "./encoder.js";
import { cutsWithin, splitText, type TokenisedSentence, tokensOf } from "./splitter.js";
import { type Analysis, analyse, type TreeLabels, TreeNetwork, type TreeShape } from "./tree-network.js";

export type { TokenisedSentence } from "./splitter.js";

export interface ParserCard extends Card {
  kind: "parser";
  /** Whose word vectors it was trained with; `name` is that of a folder beside the parser's. */
  lexicon: { name: string; checksum: string };
  features: number;
  labels: TreeLabels;
  settings: { tree: TreeShape; breaks: EncoderShape };
  /** On the development set, in percent. */
  scores?: Record<string, number>;
}

/** The most tokens that go into one tree. Finding a tree takes cubic time, so this bounds the time for a token. */
export const LONGEST_TREE = 150;

/** Turns English text into tagged Universal Dependencies trees. */
export class Parser {
  readonly card: ParserCard & Storage;
  private readonly trees: TreeNetwork;
  private readonly breaks: BreakNetwork;

  constructor(
    model: ModelFolder<ParserCard>,
    vectors: WordVectors,
    private readonly heap: Heap,
  ) {
    this.card = model.card;
    const { features, settings, labels } = this.card;
    const weights = savedWeights(model, heap);
    const vocabulary = { vectors, features, featureIndex: model.array("featureIndex", Int32Array) };
    this.trees = new TreeNetwork(weights, settings.tree, vocabulary, labels);
    this.breaks = new BreakNetwork(weights, settings.breaks, vocabulary);
  }

  /** The sentences of a text, lazily and unparsed. Text that runs on is cut at its likeliest breaks. */
  split(text: string, mostTokens: number = LONGEST_TREE): Iterable<Required<TokenisedSentence>> {
    return splitText(text, Math.min(mostTokens, LONGEST_TREE), (words) => this.breaks.startOdds(this.heap, words));
  }

  /** The whole text as one unparsed sentence. */
  tokenise(text: string): Required<TokenisedSentence> {
    const { words, starts, ends } = tokensOf(text);
    return { words, source: { text, starts, ends, charStart: 0 } };
  }

  /** Keeps the tokens exactly as given. More than `LONGEST_TREE` of them are parsed in pieces, with a root each. */
  parse({ words, source }: TokenisedSentence): DependencySentence {
    const places = words.map((_, i) => i).filter((i) => words[i].trim() !== "");
    // Blank tokens are left as spaCy leaves them, hanging from the word before.
    const sentence: DependencySentence = {
      scheme: "ud",
      isParsedHere: true,
      words,
      tags: words.map(() => "_SP"),
      universalTags: words.map(() => "SPACE"),
      heads: words.map((_, i) => (i < places[0] ? places[0] : i - 1)),
      relations: words.map(() => "dep"),
    };
    if (source) sentence.source = source;
    const visible = places.map((i) => words[i]);
    const odds = visible.length > LONGEST_TREE ? this.breaks.startOdds(this.heap, visible) : [];
    let from = 0;
    for (const to of cutsWithin(odds, 0, visible.length, LONGEST_TREE)) {
      if (to > from) place(analyse(this.heap, [this.trees], visible.slice(from, to)), places.slice(from, to), sentence);
      from = to;
    }
    return sentence;
  }
}

function place(piece: Analysis, places: readonly number[], whole: Analysis): void {
  places.forEach((at, i) => {
    whole.tags[at] = piece.tags[i];
    whole.universalTags[at] = piece.universalTags[i];
    whole.heads[at] = piece.heads[i] < 0 ? -1 : places[piece.heads[i]];
    whole.relations[at] = piece.relations[i];
  });
}

/** `lexicons` holds those already in the heap, by checksum; the parser's own is added if it is not among them. */
export function readParser(folder: string, heap: Heap, lexicons: Map<string, Lexicon>): Parser {
  const model = readModelFolder<ParserCard>(folder, "parser", heap);
  const { name, checksum } = model.card.lexicon;
  const lexicon = lexicons.get(checksum) ?? readLexicon(join(folder, "..", name), heap);
  if (lexicon.checksum !== checksum) {
    throw new ModelError(`The parser in ${folder} was trained with another ${name}. Reinstall both or train it again.`);
  }
  lexicons.set(checksum, lexicon);
  return new Parser(model, lexicon.vectors, heap);
}
