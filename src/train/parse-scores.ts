import { DEFAULT_LIMITS } from "../core/limits.js";
import type { DependencySentence, Parse, SourceText } from "../core/sentence.js";
import type { Parser } from "../model/parser.js";

/** In percent, over every token, punctuation included. */
export interface TreeScores {
  tags: number;
  universalTags: number;
  uas: number;
  /** On universal relations, without subtypes, as the CoNLL 2018 shared task counts it. */
  las: number;
  lasWithSubtypes: number;
}

function percent(part: number, whole: number): number {
  return Math.round((10_000 * part) / whole) / 100;
}

export function scoreTrees(gold: readonly DependencySentence[], parses: readonly Parse[]): TreeScores {
  const right: TreeScores = { tags: 0, universalTags: 0, uas: 0, las: 0, lasWithSubtypes: 0 };
  let total = 0;
  for (const [index, sentence] of gold.entries()) {
    const found = parses[index];
    for (let i = 0; i < sentence.words.length; i++, total++) {
      if (found.tags[i] === sentence.tags[i]) right.tags++;
      if (found.universalTags[i] === sentence.universalTags[i]) right.universalTags++;
      if (found.heads[i] !== sentence.heads[i]) continue;
      right.uas++;
      if (found.relations[i].split(":")[0] === sentence.relations[i].split(":")[0]) right.las++;
      if (found.relations[i] === sentence.relations[i]) right.lasWithSubtypes++;
    }
  }
  for (const name of Object.keys(right) as (keyof TreeScores)[]) right[name] = percent(right[name], total);
  return right;
}

function f1(gold: readonly string[], found: readonly string[]): number {
  const expected = new Set(gold);
  return percent(2 * found.filter((span) => expected.has(span)).length, gold.length + found.length);
}

/** F1 of exact spans, in percent, when the sentences' texts are joined by spaces with no paragraph breaks. */
export function scoreSplitting(
  sources: readonly SourceText[],
  parser: Pick<Parser, "split">,
): { tokens: number; sentences: number } {
  const text = sources.map((source) => source.text).join(" ");
  const spansOf = (sentences: readonly SourceText[]): { tokens: string[]; sentences: string[] } => {
    const spans = { tokens: [] as string[], sentences: [] as string[] };
    let at = 0;
    for (const { text: own, starts, ends } of sentences) {
      const offset = text.indexOf(own, at);
      at = offset + own.length;
      spans.tokens.push(...starts.map((start, i) => `${offset + start}-${offset + ends[i]}`));
      spans.sentences.push(`${offset}-${at}`);
    }
    return spans;
  };
  const expected = spansOf(sources);
  const found = spansOf([...parser.split(text, DEFAULT_LIMITS.tokens)].map((sentence) => sentence.source));
  return { tokens: f1(expected.tokens, found.tokens), sentences: f1(expected.sentences, found.sentences) };
}
