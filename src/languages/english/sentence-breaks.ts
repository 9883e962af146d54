import { LEADING_ABBREVIATION, SMILEY } from "./tokens.js";

// What the typography says of a break between two tokens, as log odds to add to those that the words give.
export const CERTAIN = Number.POSITIVE_INFINITY;
export const NO_SIGN = Number.NEGATIVE_INFINITY;
const VERY_LIKELY = 5;
const LIKELY = 3;
const POSSIBLE = 0;
const UNLIKELY = -2;

/** A line shorter than this was probably ended on purpose, not wrapped. */
const SHORTEST_WRAPPED_LINE = 50;
const LINE_BREAK = /\r\n?|[\n\v\u0085\u2028]/g;
const PARAGRAPH_BREAK = /[\f\u2029]/;
const FINAL_MARK = /^[.!?。！？]+$/;
const ELLIPSIS = /^(?:\.{2,}|…)$/;
const CLOSER = /^(?:["'”’»)\]]|''|’’)$/;
const BULLET = /(?:[-*•–·]|\d{1,2}[.)])[ \t]/y;
const CONTINUATION = /^[,;:.!?)\]”]/;
const LOWER_CASE = /^\p{Ll}/u;
const CAPITALISED = /^\p{Lu}/u;

export interface Tokens {
  words: string[];
  /** Offsets into the text, in UTF-16 code units. */
  starts: number[];
  ends: number[];
}

function lineIsShort(text: string, end: number): boolean {
  return end < SHORTEST_WRAPPED_LINE || /[\r\n]/.test(text.slice(end - SHORTEST_WRAPPED_LINE, end));
}

function afterPunctuation({ words, starts, ends }: Tokens, index: number): number {
  let last = index - 1;
  while (last > 0 && index - last < 4 && starts[last] === ends[last - 1] && CLOSER.test(words[last])) last--;
  const mark = words[last];
  // Most tokens are plain words.
  if (mark.length > 2 && mark.charCodeAt(mark.length - 1) >= 0x61 && mark.charCodeAt(0) < 0x80) return NO_SIGN;
  const next = words[index];
  if (CONTINUATION.test(next)) return NO_SIGN;
  const ending = FINAL_MARK.test(mark);
  if (starts[index] === ends[index - 1]) {
    return ending && last === index - 1 && CAPITALISED.test(next) ? POSSIBLE : NO_SIGN;
  }
  // A smiley belongs to the sentence before it.
  if (SMILEY.test(next)) return NO_SIGN;
  if (ELLIPSIS.test(mark)) return POSSIBLE;
  if (SMILEY.test(mark)) return last > 0 && FINAL_MARK.test(words[last - 1]) ? VERY_LIKELY : POSSIBLE;
  if (!ending) return mark.endsWith(".") && !LEADING_ABBREVIATION.test(mark) ? POSSIBLE : NO_SIGN;
  // The number of an item in a list.
  if (last === 1 && /^\d\d?$/.test(words[0])) return NO_SIGN;
  // As in: "Why?" John asked.
  if (last < index - 1 && mark !== ".") return LOWER_CASE.test(next) ? UNLIKELY : POSSIBLE;
  return LOWER_CASE.test(next) ? LIKELY : CERTAIN;
}

/** The evidence that a sentence starts at token `index`, which is not the first. */
export function breakEvidence(text: string, tokens: Tokens, index: number): number {
  const punctuation = afterPunctuation(tokens, index);
  const [from, to] = [tokens.ends[index - 1], tokens.starts[index]];
  if (to === from || (to === from + 1 && text[from] === " ")) return punctuation;
  const gap = text.slice(from, to);
  const lineBreaks = gap.match(LINE_BREAK)?.length ?? 0;
  if (lineBreaks > 1 || PARAGRAPH_BREAK.test(gap)) return CERTAIN;
  if (lineBreaks === 0) return punctuation;
  const short = lineIsShort(text, from);
  BULLET.lastIndex = to;
  if (BULLET.test(text)) return short ? CERTAIN : Math.max(punctuation, LIKELY);
  if (LOWER_CASE.test(tokens.words[index])) return Math.max(punctuation, short ? POSSIBLE : UNLIKELY);
  return Math.max(punctuation, short ? LIKELY : POSSIBLE);
}
