// Tokens as the English Web Treebank has them. Every look-ahead is bounded, so time is linear in the text.

import { HAN, isHanAt, WIDE_MARKS } from "./han.js";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const { raw } = String;

// Latin letters only: naming a Unicode property this often would take half a second to compile.
const LETTER = raw`[\w\u00c0-\u02bb\u02bd-\u036f]`;
const WORD_ENDS = `(?!${LETTER})`;
const APOSTROPHE = "['’‘ʼ`´]";
export const SUPERSCRIPT = "[⁰¹²³⁴-⁹]";
/** Longer than any word or address; a longer run is cut into several tokens. */
const MANY = "{1,2000}";
const CLITIC = `${APOSTROPHE}(?:s|m|d|ll|re|ve)${WORD_ENDS}`;
const NOT = `n${APOSTROPHE}t${WORD_ENDS}`;

/** These come before a name or more of their sentence, so their period never ends one. */
const LEADING_ABBREVIATIONS = anyOf(raw`mr mrs ms messrs dr drs prof rev hon gov sen reps? pres gen col lt maj capt sgt
  cpl pvt adm cmdr supt mt vs v cf viz approx attn e\.g i\.e eg ie a\.k\.a`);
const ABBREVIATIONS =
  anyOf(raw`inc corp co ltd bros dept univ assn jr sr esq ph\.d etc st ft ave blvd rd hwy jan feb apr
  aug sept? oct nov dec tues? thur?s? fri lbs? oz yrs esp misc calif fla (?<=et\s)al`);
/** Also ordinary words, so abbreviations only before a number. */
export const NUMBERING_ABBREVIATIONS =
  anyOf(`nos? nr vols? figs? eqn?s? refs? tab pp? pg secs? sect arts? ch chap paras? pt
  op ex ed ver ext tel apt rm ste ca max min est mar jun jul mon wed sat sun`);
/** Abbreviations wherever more text follows. */
const INNER_ABBREVIATIONS = anyOf("spp? subsp var resp incl excl govt mfg tbsp tsp ibid seq");
const PREFIXES = anyOf(`e anti co counter cross de ex inter intra macro micro mid mini mis multi neo non over post pre
  pro pseudo psycho quasi re semi socio sub super trans tri ultra un vice`);
const UNITS = anyOf(
  "am pm [ap]\\.m k m mm cm km kg mg g lbs? oz ft mph bn [kmgt]b hrs? mins? yrs? days? years? hours? minutes?",
);
const DOMAINS = anyOf("com org net edu gov mil info io ai dev app uk ca de fr au");
const EXTENSIONS = anyOf("docx? xlsx? pptx? pdf txt html? jpe?g gif png zip exe csv json js ts py md");
const NEGATED = anyOf("do does did ca wo ai is are was were has have had could would should");
const ADDRESS_PART = raw`[^\s<>"“”()\[\]\u2010-\u2bff\ud800-\udfff${HAN}${WIDE_MARKS}]`;
const EMOJI = raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f\u{e0020}-\u{e007f}]{0,8}`;
const EMOTICON = raw`(?:[:;=]['-]?(?:\){1,9}|\({1,9}|[dp](?!${LETTER}))|(?<!\S)(?::-?[/|o]|\(:|<3|\^_?\^|-_-)(?!\S))`;

/** Tried in order at the start of each token. */
const SPECIAL_CASES = [
  // Words that are written as one and parsed as two.
  `(?:can(?=not${WORD_ENDS})|(?:gon|wan)(?=na${WORD_ENDS})|got(?=ta${WORD_ENDS})|${NEGATED}(?=nt${WORD_ENDS}))`,
  `(?:i(?=(?:m|ve)${WORD_ENDS})|(?:you|they)(?=(?:re|ve)${WORD_ENDS})|(?:that|what|there|s?he)(?=s${WORD_ENDS}))`,
  // Most tokens stop here, ahead of the slower rules.
  raw`[a-z]{1,40}(?=[\s,])`,
  raw`(?:(?:https?|ftp|file)://|www\.|mailto:)(?:${ADDRESS_PART}|\(${ADDRESS_PART}{1,80}\))${MANY}(?<![.,;:!?'’*])`,
  raw`\w[\w.+%-]{0,63}@\w[\w.-]{0,80}(?<![.-])`,
  raw`\w[\w.#-]{0,63}\.(?:${DOMAINS}|${EXTENSIONS})${WORD_ENDS}(?:/${ADDRESS_PART}{0,2000}(?<![.,;:!?'’]))?`,
  raw`(?<!${LETTER})[@#][a-z]${LETTER}{0,80}`,
  raw`(?:(?:[a-z]\.){2,9}(?![a-z]${WORD_ENDS})|${LEADING_ABBREVIATIONS}\.|${ABBREVIATIONS}\.)(?!\.\.)`,
  raw`[a-z](?:\.[a-z]){1,9}${WORD_ENDS}`,
  raw`${NUMBERING_ABBREVIATIONS}\.(?=\s?\(?\d)|${INNER_ABBREVIATIONS}\.(?=[,)]|\s\S)`,
  // A power stays with its unit, but a footnote's number is no part of a word.
  `[a-z]{3,40}(?=${SUPERSCRIPT})`,
  raw`(?<![^\s(])[a-hj-tw-z]\.(?=(?!\s{0,9}\n\s{0,9}\n)\s{1,9}[a-z])`,
  // Telephone numbers, postal codes and dates keep their hyphens and slashes; ranges and fractions do not.
  raw`(?:\d{1,4}(?:-\d{1,4}){2,4}|\d{3}-\d{4}|\d{5}-\d{4}|\d\d?/\d\d?/\d{2,4}|\d\d?/\d\d)(?!\d)`,
  raw`\d{1,3}0${APOSTROPHE}s${WORD_ENDS}|(?<!\S)${APOSTROPHE}(?:\d\ds?|em|til|cause)${WORD_ENDS}(?!${APOSTROPHE})`,
  raw`(?:\d{1,40}|(?<![^\s$(])\.\d{1,40})(?:[.:]\d{1,40}|,\d{3}){0,20}(?:${WORD_ENDS}|(?=${UNITS}${WORD_ENDS}))`,
  `[a-z]{1,9}(?=${NOT})|${NOT}|${CLITIC}`,
  `(?:[a-z]{1,3}&[a-z]{1,2}|w/o|w/out|b/c|n/a)${WORD_ENDS}|w/|c\\+\\+`,
  // A prefix keeps its hyphen, and a name such as O'Brien its apostrophe.
  `${PREFIXES}-(?!the-|and-)${LETTER}{1,40}|${LETTER}{1,40}(?:(?!${CLITIC})${APOSTROPHE}[a-z]${LETTER}{0,40}){1,3}`,
  EMOTICON,
  raw`[.!?]${MANY}|[-=*_~+#<>]${MANY}|\$${MANY}|''|‘’|’’|\x60\x60`,
];

const SPECIAL = new RegExp(SPECIAL_CASES.join("|"), "iy");
// U+FFFF stands for a bad byte, which most likely was a letter.
const WORD = new RegExp(raw`[\p{L}\p{N}\uffff](?:(?![ʼ${HAN}])[\p{L}\p{M}\p{N}_\u00ad\uffff]){0,2000}(?<!_)`, "uy");
const SYMBOL = new RegExp(raw`${EMOJI}(?:\u200d${EMOJI}){0,8}|\p{Regional_Indicator}{2}|[^]\p{M}{0,8}`, "uy");
const PATTERNS = [SPECIAL, WORD, SYMBOL];
const VISIBLE = /[^\s\p{Cc}\p{Cf}]/gu;

/** Where the first token at or after `from` starts, or -1. */
export function tokenStart(text: string, from: number): number {
  VISIBLE.lastIndex = from;
  if (!VISIBLE.test(text)) return -1;
  const end = VISIBLE.lastIndex;
  return (text.codePointAt(end - 2) ?? 0) > 0xffff ? end - 2 : end - 1;
}

export function tokenEnd(text: string, start: number): number {
  if (isHanAt(text, start)) return start + 1;
  for (const pattern of PATTERNS) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return pattern.lastIndex;
  }
  return text.length;
}

export const LEADING_ABBREVIATION = new RegExp(raw`^${LEADING_ABBREVIATIONS}\.$`, "i");
export const SMILEY = new RegExp(raw`^(?:${EMOTICON}$|[\u2600-\u27bf\ud83c-\ud83e])`, "i");
