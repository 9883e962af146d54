import type { Random } from "../../core/random.js";
import type { LabelledSentence } from "../teacher/sentences.js";
import type { Passage } from "./train-breaks.js";
import { inAnyCase, withoutFinalMark, withoutPunctuation } from "./variation.js";

const MAX_SENTENCES = 5;
const NO_PUNCTUATION = 0.35;
const NO_FINAL_MARK = 0.15;
const MADE_ENDINGS = 0.06;
/** By the tag of the word before. */
const ENDINGS: Record<string, string[] | undefined> = {
  NN: [..."ABCDEFGKMNSXZ"].map((letter) => `${letter}.`),
  NNS: ["etc."],
  NNP: ["Inc.", "Ltd.", "Co.", "Corp.", "Jr.", "St.", "Ave."],
  CD: ["a.m.", "p.m."],
};

/** Where a sentence ends in a letter or an abbreviation, one period serves both: `vitamin C.`, `Acme Inc.` */
function withSharedPeriod({ words, tags }: LabelledSentence, random: Random): string[] {
  const last = words.at(-2);
  if (words.at(-1) !== "." || last === undefined) return words;
  if (/^[A-Z]$|\w\.$/.test(last)) return [...words.slice(0, -2), last.endsWith(".") ? last : `${last}.`];
  // Such ends are too rare to learn from, so more are made.
  const endings = random() < MADE_ENDINGS ? ENDINGS[tags[words.length - 2].split(" ")[0]] : undefined;
  return endings ? [...words.slice(0, -1), endings[Math.floor(random() * endings.length)]] : words;
}

function passageOf(sentences: readonly LabelledSentence[], random: Random): Passage {
  const bare = random() < NO_PUNCTUATION;
  const words: string[] = [];
  const starts = new Set<number>();
  for (const sentence of sentences) {
    starts.add(words.length);
    if (bare) words.push(...withoutPunctuation(sentence).words);
    else if (random() < NO_FINAL_MARK) words.push(...withoutFinalMark(sentence).words);
    else words.push(...withSharedPeriod(sentence, random));
  }
  // Text with no punctuation often has no capitals either.
  const lowered = bare && random() < 0.6;
  return { words: lowered ? words.map((word) => word.toLowerCase()) : inAnyCase(words, random), starts };
}

/** Runs of neighbouring sentences, many of them stripped of punctuation. */
export function passagesOf(sentences: readonly LabelledSentence[], random: Random): Passage[] {
  const passages: Passage[] = [];
  for (let from = 0; from < sentences.length;) {
    const count = 1 + Math.floor(random() * MAX_SENTENCES);
    passages.push(passageOf(sentences.slice(from, from + count), random));
    from += count;
  }
  return passages;
}
