import type { NamedLanguage } from "./function-words.js";

export const CHINESE: NamedLanguage = { code: "zh", name: "Chinese" };
const JAPANESE: NamedLanguage = { code: "ja", name: "Japanese" };
const OTHER: NamedLanguage = { code: "und", name: "a script other than Latin" };

/** The first that a sentence has names its language, so kana comes before the Han that Japanese shares. */
const SCRIPTS: [RegExp, NamedLanguage][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/gu, JAPANESE],
  [/\p{sc=Hangul}/gu, { code: "ko", name: "Korean" }],
  [/\p{sc=Han}/gu, CHINESE],
  [/\p{sc=Cyrillic}/gu, { code: "ru", name: "Cyrillic script" }],
  [/\p{sc=Arabic}/gu, { code: "ar", name: "Arabic script" }],
  [/\p{sc=Greek}/gu, { code: "el", name: "Greek" }],
  [/\p{sc=Hebrew}/gu, { code: "he", name: "Hebrew script" }],
  [/\p{sc=Devanagari}/gu, { code: "hi", name: "Devanagari script" }],
  [/\p{sc=Thai}/gu, { code: "th", name: "Thai" }],
];

const LETTER = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/gu;
/** Most words that get here, and far quicker to match. */
const COMMON_HAN = /^[\u4e00-\u9fff]+$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WIDE_PUNCTUATION = /[。，、！？；：]/;
/** A clause punctuated the Chinese way is worth this many words. */
const WIDE_PUNCTUATION_WORDS = 8;
/** A lone foreign word in Chinese, such as a name in kana, is under this share of its letters. */
const MIN_SHARE = 0.2;

/** Whether a word starts or ends past the Latin alphabets and the punctuation and emoji that go with them. */
export function mayBeOtherScript(word: string): boolean {
  return isPastLatin(word.charCodeAt(0)) || isPastLatin(word.charCodeAt(word.length - 1));
}

function isPastLatin(code: number): boolean {
  return code >= 0x370 && (code < 0x2000 || code > 0x2bff);
}

/** The script other than Latin that some words are in, and about how many words of it they hold. */
export function otherScriptOf(words: readonly string[]): { language: NamedLanguage; words: number } | undefined {
  let count = 0;
  let letters = 0;
  for (const word of words) {
    const isHan = COMMON_HAN.test(word);
    const found = isHan ? word.length : (word.match(LETTER)?.length ?? 0);
    // A lone Greek letter or the like is a symbol, or part of an emoticon.
    count += isHan || UNSPACED.test(word) ? Math.max(1, found / 2) : found > 1 ? 1 : 0;
    letters += found;
  }
  if (count === 0) return undefined;
  const text = words.join("");
  const script = SCRIPTS.find(([pattern]) => (text.match(pattern)?.length ?? 0) >= letters * MIN_SHARE);
  return { language: script?.[1] ?? OTHER, words: count + (WIDE_PUNCTUATION.test(text) ? WIDE_PUNCTUATION_WORDS : 0) };
}
