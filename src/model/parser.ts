import type { DependencySentence, Parse, Tokens } from "../core/sentence.js";
import { Graph } from "../nn/graph.js";
import { workspace } from "../runtime/workspace.js";
import type { BreakNetwork } from "../scorers/network/break-network.js";
import type { TextNetwork } from "../scorers/network/text-network.js";
import { cutsWithin, splitText, wholeSentence } from "../text/splitter.js";
import type { IsWord, LocatedTokens } from "../text/token-reader.js";
import { joinTokens, withWholeRuns } from "../text/words.js";
import { blankTag, placesOfWords } from "./blanks.js";

/** The most tokens that go into one tree. Finding a tree takes cubic time, so this bounds the time for a token. */
export const MAX_TREE = 150;

/** What a text model does besides roles: it splits text, and gives tags and Universal Dependencies trees. */
export class Parser {
  private readonly isWord: IsWord;

  constructor(
    private readonly network: TextNetwork,
    private readonly breaks: BreakNetwork,
    private readonly segmenter?: BreakNetwork,
  ) {
    const { language, lexicon } = network.design.senses;
    this.isWord = (word): boolean => lexicon.rankOf(language.normalise(word)) !== 0;
  }

  /** The sentences of a text, lazily and unparsed. Text that runs on is cut at its likeliest breaks. */
  split(text: string, maxTokens: number): Iterable<LocatedTokens> {
    return splitText(text, maxTokens, (words) => this.breaks.startOdds(words), this.isWord);
  }

  /** The whole text as one unparsed sentence. */
  tokenise(text: string, maxTokens: number = Infinity): LocatedTokens {
    return wholeSentence(text, maxTokens, this.isWord);
  }

  /** Joins into words the Chinese characters that `split` and `tokenise` leave apart. */
  segment(sentence: LocatedTokens): LocatedTokens {
    if (this.segmenter === undefined) return withWholeRuns(sentence);
    const places = placesOfWords(sentence);
    const odds = this.segmenter.startOdds(places.map((token) => sentence.words[token]));
    const continues = new Set(places.filter((_, i) => odds[i] < 0));
    return joinTokens(sentence, (token) => continues.has(token));
  }

  /** Each word's treebank tag: the likeliest among those that `allows` lets it have, if it lets it have any. */
  tag(words: readonly string[], allows: (token: number, tag: string, universalTag: string) => boolean): string[] {
    return workspace.scoped(() => {
      const { encoder, trees } = this.network;
      const { tags, universalTags } = trees.labels;
      const graph = new Graph();
      const scores = trees.tagScores(graph, encoder.encode(graph, [words]).states);
      for (const token of words.keys()) {
        for (const [i, tag] of tags.entries())
          if (!allows(token, tag, universalTags[i])) scores.values.increase(token, i, -1000);
      }
      return trees.tagsOf(scores);
    });
  }

  /**
   * Keeps the tokens exactly as given. More than `MAX_TREE` of them are parsed in pieces, with a root each. A sentence
   * whose words have a parse in `known` is not read again.
   */
  parse(batch: readonly Tokens[], known: readonly (Parse | undefined)[] = []): DependencySentence[] {
    const pieces: { sentence: DependencySentence; places: number[] }[] = [];
    const sentences = batch.map(({ words, source, cuts, ignored }, k) => {
      const places = placesOfWords({ words, ignored });
      const tags = words.map(blankTag);
      // Blanks and markup are left as spaCy leaves its blanks, hanging from the word before.
      const sentence: DependencySentence = {
        scheme: "ud",
        isParsedHere: true,
        words,
        tags,
        universalTags: tags.map((tag) => (tag === "NFP" ? "PUNCT" : "SPACE")),
        heads: words.map((_, i) => (i < places[0] ? places[0] : i - 1)),
        relations: words.map(() => "dep"),
        source,
        cuts,
        ignored,
      };
      if (known[k]?.heads.length === places.length) {
        place(known[k], places, sentence);
        return sentence;
      }
      const odds = places.length > MAX_TREE ? this.breaks.startOdds(places.map((i) => words[i])) : [];
      let from = 0;
      for (const to of cutsWithin(odds, 0, places.length, MAX_TREE)) {
        if (to > from) pieces.push({ sentence, places: places.slice(from, to) });
        if (from > 0) sentence.cuts = [...(sentence.cuts ?? []), places[from]];
        from = to;
      }
      return sentence;
    });
    if (pieces.length === 0) return sentences;
    const words = pieces.map(({ sentence, places }) => places.map((i) => sentence.words[i]));
    const graph = new Graph();
    const parses = workspace.scoped(() => this.network.trees.parse(graph, this.network.encoder.encode(graph, words)));
    for (const [i, parse] of parses.entries()) place(parse, pieces[i].places, pieces[i].sentence);
    return sentences;
  }
}

function place(piece: Parse, places: readonly number[], whole: Parse): void {
  places.forEach((at, i) => {
    whole.tags[at] = piece.tags[i];
    whole.universalTags[at] = piece.universalTags[i];
    whole.heads[at] = piece.heads[i] < 0 ? -1 : places[piece.heads[i]];
    whole.relations[at] = piece.relations[i];
  });
}
