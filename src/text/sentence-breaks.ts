import { LEADING_ABBREVIATION, SMILEY } from "./english-tokens.js";
import { isHanAt } from "./han.js";
import type { Tokens } from "./token-reader.js";

// What the typography says of a break between two tokens, as log odds to add to those that the words give.
export const CERTAIN = Number.POSITIVE_INFINITY;
export const NO_SIGN = Number.NEGATIVE_INFINITY;
const VERY_LIKELY = 5;
const LIKELY = 3;
const POSSIBLE = 0;
const UNLIKELY = -2;

/** Text is seldom wrapped narrower or wider than these. */
const NARROW = 20;
const WIDE = 100;
/** How much room a line may leave when it is wrapped by hand or in a proportional font. */
const SLACK = 4;
const LINE_BREAK = /\r\n?|[\n\v\u0085\u2028]/g;
const PARAGRAPH_BREAK = /[\f\u2029]/;
const FINAL_MARK = /^[.!?。！？]+$/;
const ELLIPSIS = /^(?:\.{2,}|…)$/;
const WIDE_MARK = /[。！？，]/;
const OPENER = /^["“「『]/;
const CLOSER = /^(?:["'”’»)\]」』）》】]|''|’’)$/;
const BULLET = /(?:[-*•–·]|\d{1,2}[.)])[ \t]/y;
const HEADING = /[\n\r]#{1,6} /;
const HEADING_LINE = /(?:^|[\n\r])#{1,6} [^\n\r]*$/;
const CONTINUATION = /^[,;:.!?)\]”，、；：。！？）」』》】]/;
const LOWER_CASE = /^\p{Ll}/u;
const CAPITALISED = /^\p{Lu}/u;

/**
 * Whether the line that ends at `end` could have been wrapped: the first word of the next line, at `next`,
 * would not have fitted within the width of the lines around it.
 */
function mayBeWrapped(text: string, end: number, next: number): boolean {
  const above = text.slice(Math.max(0, end - 3 * WIDE), end).split(LINE_BREAK);
  const below = text.slice(next, next + 3 * WIDE).split(LINE_BREAK, 3);
  const { length } = above[above.length - 1];
  // Nothing beyond a blank line counts, so that a paragraph is split the same wherever it stands.
  const paragraph = (lines: string[]): string[] =>
    lines.slice(
      0,
      [...lines, ""].findIndex((line) => !line.trim()),
    );
  const widths = [...paragraph(above.reverse()), ...paragraph(below)].map((line) => line.trimEnd().length);
  const word = isHanAt(text, next) ? 0 : `${below[0]} `.indexOf(" ");
  return length <= WIDE && length + 1 + word + SLACK > Math.max(NARROW, ...widths);
}

/** Whether a Markdown heading ends at `end`, or starts in the gap after it. */
function isBesideHeading(text: string, end: number, gap: string): boolean {
  return HEADING.test(gap) || HEADING_LINE.test(text.slice(Math.max(0, end - 2 * WIDE), end));
}

/** Chinese has no abbreviations or capitals, so its marks alone decide. `last` is the mark before any closers. */
function afterChinese(words: readonly string[], last: number, index: number): number {
  const isInQuotes = (): boolean => words.slice(0, index).filter((word) => word === '"').length % 2 === 1;
  if (words[index] === '"' ? isInQuotes() : CLOSER.test(words[index])) return NO_SIGN;
  if (last === index - 1) return CERTAIN;
  // As in: “为什么？”他问。 or 《怎么办？》是小说。
  const goesOn = /[》）)】]/.test(words[index - 1]) || OPENER.test(words[0]);
  return goesOn && !/[。.]/.test(words[last]) ? NO_SIGN : CERTAIN;
}

function afterPunctuation({ words, starts, ends }: Tokens, index: number): number {
  let last = index - 1;
  while (last > 0 && index - last < 4 && starts[last] === ends[last - 1] && CLOSER.test(words[last])) last--;
  const mark = words[last];
  // Most tokens are plain words.
  if (mark.length > 2 && mark.charCodeAt(mark.length - 1) >= 0x61 && mark.charCodeAt(0) < 0x80) return NO_SIGN;
  const next = words[index];
  if (isHanAt(mark, 0) || CONTINUATION.test(next)) return NO_SIGN;
  const ending = FINAL_MARK.test(mark);
  const isItemNumber = last === 1 && /^\d\d?$/.test(words[0]);
  if (WIDE_MARK.test(mark) || isHanAt(next, 0)) {
    return ending && !isItemNumber && !ELLIPSIS.test(mark) ? afterChinese(words, last, index) : NO_SIGN;
  }
  if (starts[index] === ends[index - 1]) {
    if (!ending || !CAPITALISED.test(next)) return NO_SIGN;
    return last === index - 1 ? POSSIBLE : LIKELY;
  }
  // A smiley belongs to the sentence before it.
  if (SMILEY.test(next)) return NO_SIGN;
  if (ELLIPSIS.test(mark)) return POSSIBLE;
  if (SMILEY.test(mark)) return last > 0 && FINAL_MARK.test(words[last - 1]) ? VERY_LIKELY : POSSIBLE;
  if (!ending) return mark.endsWith(".") && !LEADING_ABBREVIATION.test(mark) ? POSSIBLE : NO_SIGN;
  if (isItemNumber) return NO_SIGN;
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
  if (isBesideHeading(text, from, gap)) return CERTAIN;
  // The hyphen of a compound.
  if (tokens.words[index - 1] === "-" && tokens.ends[index - 2] === from - 1) return NO_SIGN;
  const wrapped = mayBeWrapped(text, from, to);
  BULLET.lastIndex = to;
  if (BULLET.test(text)) return wrapped ? Math.max(punctuation, LIKELY) : CERTAIN;
  if (isHanAt(text, to) || WIDE_MARK.test(text[from - 1])) {
    const goesOn =
      text[from - 1] === "，" || (wrapped && WIDE_MARK.test(text.slice(Math.max(0, from - WIDE), to + WIDE)));
    return goesOn ? punctuation : CERTAIN;
  }
  if (LOWER_CASE.test(tokens.words[index])) return Math.max(punctuation, wrapped ? POSSIBLE : LIKELY);
  return Math.max(punctuation, wrapped ? POSSIBLE : VERY_LIKELY);
}
