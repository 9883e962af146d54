const LISTED: Record<string, string> = {
  a: "an another",
  i: "me we you",
  u: "you",
  "'s": "is its whose",
  s: "is its whose",
  "n't": "not",
  nt: "not",
  "'m": "am",
  m: "am",
  "'re": "are",
  r: "are",
  "'ve": "have",
  "'ll": "will",
  "'d": "would had",
  "'em": "them",
  "u.s.": "america american",
  "u.k.": "britain british",
  "u.n.": "nato unesco",
  "a.m.": "pm noon",
  "p.m.": "pm noon",
  "e.g.": "eg example",
  "i.e.": "ie namely",
  "...": ". -",
  "--": "- ,",
  "—": "- ,",
  "–": "- ,",
};

const NUMBERS: [shape: RegExp, words: string][] = [
  [/^0$/, "two three four five"],
  [/^00$/, "twelve fifteen twenty thirty"],
  [/^(?:0000|'00|'?0+'?s)$/, "year decade january"],
  [/^0+(?:st|nd|rd|th)$/, "fourth fifth tenth"],
  [/^00?(?::00)+(?:[ap]m)?$|^00?[ap]m$/, "noon midnight pm"],
  [/^0+([/-])00?\1(?:00)+$|^00?\/00?$/, "january march october monday"],
  [/^[0()]+(?:[-./]0{3,4})*[-.]0000$/, "phone fax"],
  [/^[-+]?[0,.]*0$/, "hundred thousand twenty fifty"],
];

/** Words that deserve a stand-in even when the training corpus lacks them. */
export const WORDS_TO_STAND_IN_FOR: readonly string[] = [
  ...Object.keys(LISTED),
  ..."0 00 000 0000 00000 0,000 00,000 000,000 0,000,000 0.0 0.00 00.0 00.00 000.0 0:00 00:00 0th 00th 0000s".split(
    " ",
  ),
];

/** For a normalised word that has no vector, the words whose mean takes its place. */
export function standInsFor(word: string): string[] {
  if (Object.hasOwn(LISTED, word)) return LISTED[word].split(" ");
  const number = NUMBERS.find(([shape]) => shape.test(word));
  if (number) return number[1].split(" ");
  if (/^[^\p{L}\p{N}]+$/u.test(word)) return [...new Set(word)];
  // Abbreviations, and contractions left in one token.
  return /^[a-z]+(?:[.'][a-z]*)+$/.test(word) ? [word.replace(/[.']/g, "")] : [];
}
