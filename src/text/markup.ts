// Marks that are no part of the sentence they stand in: Markdown, inline HTML and footnote marks.
// Each needs a word beside it, and every look-ahead is bounded.

import { NUMBERING_ABBREVIATIONS, SUPERSCRIPT } from "./english-tokens.js";
import { HAN, isHanAt, WIDE_MARKS } from "./han.js";

const { raw } = String;

const EMPHASIS = raw`(?:\*{1,3}|_{1,3}|~~|\x60)`;
const IN_WORD = raw`[\w\u00c0-\u024f${HAN}]`;
/** With no spaces to show that they open or close, only these are sure to be emphasis. */
const STRONG = raw`(?:\*{2,3}|~~|\x60)`;
const LINK_TARGET = raw`\]\((?:[^\s()]|\([^\s()]{0,80}\)){1,500}(?: "[^"\n]{0,200}")?\)`;
const NUMBERS = raw`\d{1,3}(?:[,–-] ?\d{1,3}){0,20}`;
const NOTE = raw`\[(?:${NUMBERS}|\^\w{1,20}|[a-z]|(?:note|nb) \d{1,3}|[a-z ]{1,20} needed|[a-z ]{1,12}\?|edit)\]`;
/** After these, a citation stands for the work that it cites. */
const GOVERNORS = raw`\b(?:in|by|see|of|and|to|from|with|on)`;

const MARKUP = new RegExp(
  [
    `(?<=[${HAN}${WIDE_MARKS}])${STRONG}|${STRONG}(?=[${HAN}])`,
    raw`(?<!${IN_WORD}|[*\x60])${EMPHASIS}(?=[*_\x60["“(]{0,4}${IN_WORD})`,
    raw`(?<=${IN_WORD}[.,:;!?%)"”\]*_\x60]{0,4})${EMPHASIS}(?!${IN_WORD})`,
    raw`!?\[(?=[^[\]\n]{1,200}${LINK_TARGET})|${LINK_TARGET}`,
    raw`(?<=^|[\n\r])(?:#{1,6}|>)(?=[ \t]{1,8}[*_\x60[]{0,4}${IN_WORD})`,
    raw`<(?:[biu]|em|strong|span|code|a)(?: \w+=[^<>\n]{1,300})?>(?=${IN_WORD})|(?<=\S)</(?:[biu]|em|strong|span|code|a)>`,
    raw`(?<=\S|\S(?<!${GOVERNORS}) )${NOTE}(?!\()`,
    raw`(?<=\S)(?:${SUPERSCRIPT}{1,3}(?:[,⁻–-]${SUPERSCRIPT}{1,3}){0,20}|[†‡])`,
    raw`(?<=[a-z]{2}\)?\.["”)]?)(?<!\b${NUMBERING_ABBREVIATIONS}\.)${NUMBERS}(?=\s{1,9}["“]?[a-z]|\s{0,9}$)`,
    raw`(?<=[a-z]{3}[,;])\d\d?(?= (?:and|but|which|while|although|the) )`,
  ].join("|"),
  "iy",
);

/** Where the markup that starts at `start` ends, or -1 if a token of the sentence starts there. */
export function markupEnd(text: string, start: number): number {
  const code = text.charCodeAt(start) | 0x20;
  if ((code >= 0x61 && code <= 0x7a) || isHanAt(text, start)) return -1;
  MARKUP.lastIndex = start;
  return MARKUP.test(text) ? MARKUP.lastIndex : -1;
}
