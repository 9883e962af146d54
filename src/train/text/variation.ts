// Edited prose is most of what a teacher labels. These make it look more like what people type.

import type { Random } from "../../core/random.js";
import { type LabelledSentence, PARTICLE } from "../teacher/sentences.js";
import { joined, without, withWordMoved } from "./edits.js";
import { withLongList } from "./long-lists.js";

/** The share of the sentences, or of those that it fits, that each change is made in. */
const SHARES = {
  noPunctuation: 0.025,
  noCommas: 0.08,
  noFinalMark: 0.06,
  pruned: 0.15,
  prunedChinese: 0.3,
  /** Of a pruned sentence's modifiers. */
  modifiers: 0.7,
  headline: 0.08,
  noRelativePronoun: 0.4,
  splitParticle: 0.5,
  pronounObject: 0.08,
  pronounInIdiom: 0.7,
  contraction: 0.06,
  lowerCase: 0.04,
  capitals: 0.01,
  titleCase: 0.005,
  headlineInTitleCase: 0.3,
  joined: 0.004,
  longList: 0.015,
};
const MAX_HEADLINE = 16;
const MAX_SPLIT_OBJECT = 4;
const MAX_JOINED = 10;
const MODIFIERS = new Set("advcl advmod amod appos compound conj discourse nmod obl parataxis".split(" "));
const FINAL_MARK = /^[.?!。？！]+$/;
const ARTICLE = /^(?:an?|the)$/i;
const FINITE_BE = /^(?:is|are|was|were)$/;
const PRONOUNS: Record<string, string> = { "NN NOUN": "it", "NNS NOUN": "them" };
/** The verbs that PropBank gives an idiom with `it`. */
const IDIOM_VERB = /^(?:ma(?:de|k(?:es?|ing))|cut(?:s|ting)?)$/i;
const RELATIVE_PRONOUN = /^(?:that|which|whom?)$/;

function isUnder({ heads }: LabelledSentence, isTop: (token: number) => boolean, token: number): boolean {
  for (let at = token; at >= 0; at = heads[at]) if (isTop(at)) return true;
  return false;
}

function isWithin(sentence: LabelledSentence, top: number, token: number): boolean {
  return isUnder(sentence, (at) => at === top, token);
}

function inTitleCase(words: readonly string[]): string[] {
  return words.map((word, i) => (word.length > 3 || i === 0 ? word[0].toUpperCase() + word.slice(1) : word));
}

/** A sentence that began with a capital still does once its first words are gone. */
function withFirstCapital([first, ...rest]: readonly string[], [original]: readonly string[]): string[] {
  return [original === original.toLowerCase() ? first : inTitleCase([first])[0], ...rest];
}

/** Now and then, the words all in lower case, in capitals, or as in a title. */
export function inAnyCase(words: string[], random: Random): string[] {
  if (random() < SHARES.lowerCase) return words.map((word) => word.toLowerCase());
  if (random() < SHARES.capitals) return words.map((word) => word.toUpperCase());
  return random() < SHARES.titleCase ? inTitleCase(words) : words;
}

export function withoutFinalMark(sentence: LabelledSentence): LabelledSentence {
  return without(sentence, (i) => i === sentence.words.length - 1 && FINAL_MARK.test(sentence.words[i]));
}

/** Hyphens stay, as they do in text that is typed or transcribed without punctuation. */
export function withoutPunctuation(sentence: LabelledSentence): LabelledSentence {
  return without(sentence, (i) => sentence.relations[i] === "punct" && !sentence.tags[i].startsWith("HYPH"));
}

/** As a headline, a caption or a note has it: `Ferry delayed by fog`. */
function asHeadline(sentence: LabelledSentence, random: Random): LabelledSentence {
  const { words, heads, relations } = sentence;
  const dropsArticles = random() < 0.75;
  const isSpare = (i: number): boolean =>
    (dropsArticles && ARTICLE.test(words[i])) ||
    (FINITE_BE.test(words[i]) && relations[i].startsWith("aux") && heads[heads[i]] < 0 && words.at(-1) !== "?");
  const terse = without(sentence, isSpare);
  const capitalised = withFirstCapital(terse.words, words);
  const cased = { ...terse, words: random() < SHARES.headlineInTitleCase ? inTitleCase(capitalised) : capitalised };
  return random() < 0.7 ? withoutFinalMark(cased) : cased;
}

/** `the book that I read` is also `the book I read`. */
function withBareRelatives(sentence: LabelledSentence): LabelledSentence {
  const { words, tags, heads, relations } = sentence;
  const followsNoun = (i: number): boolean => i > 0 && tags[i - 1].startsWith("NN");
  return without(
    sentence,
    (i) => RELATIVE_PRONOUN.test(words[i]) && relations[i] === "obj" && heads[i] > i + 1 && followsNoun(i),
  );
}

/** Without many of its modifiers. Short, plain sentences are common in use and rare in edited prose. */
function pruned(sentence: LabelledSentence, random: Random): LabelledSentence {
  const { tags, relations } = sentence;
  // A word that a question or a relative clause turns on is no mere modifier.
  const isCut = relations.map(
    (relation, i) => MODIFIERS.has(relation) && !tags[i].startsWith("W") && random() < SHARES.modifiers,
  );
  const short = without(sentence, (token) => isUnder(sentence, (at) => isCut[at], token));
  return { ...short, words: withFirstCapital(short.words, sentence.words) };
}

/** `put out the fire` is also `put the fire out`. */
function withSplitParticle(sentence: LabelledSentence): LabelledSentence {
  const { heads, relations } = sentence;
  const particle = relations.indexOf("compound:prt");
  const object = relations.findIndex((relation, i) => relation === "obj" && i > particle && heads[i] === particle - 1);
  if (particle < 0 || object < 0 || heads[particle] !== particle - 1) return sentence;
  const last = heads.findLastIndex((_, token) => isWithin(sentence, object, token));
  return isWithin(sentence, object, particle + 1) && last - particle <= MAX_SPLIT_OBJECT
    ? withWordMoved(sentence, particle, last)
    : sentence;
}

/** `she baked a cake` is also `she baked it`. Edited prose has so few of these that `made it` is mostly the idiom. */
export function withPronounObject(sentence: LabelledSentence, random: Random): LabelledSentence {
  const { words, tags, heads, relations, predicateProbabilities, frames } = sentence;
  const isPlain = (object: number): boolean =>
    frames.every(
      (frame) =>
        !isWithin(sentence, object, frame.predicate) &&
        !frame.heads.some(({ head, roles }) => head === object && PARTICLE in roles),
    );
  const object = relations.findIndex(
    (relation, i) => relation === "obj" && tags[i] in PRONOUNS && isWithin(sentence, i, heads[i] + 1) && isPlain(i),
  );
  if (object < 0) return sentence;
  if (random() >= (IDIOM_VERB.test(words[heads[object]]) ? SHARES.pronounInIdiom : SHARES.pronounObject))
    return sentence;
  const replaced = {
    ...sentence,
    words: words.with(object, PRONOUNS[tags[object]]),
    tags: tags.with(object, "PRP PRON"),
    predicateProbabilities: predicateProbabilities.with(object, 0),
  };
  return without(replaced, (token) => token !== object && isWithin(sentence, object, token));
}

function contracted(sentence: LabelledSentence): LabelledSentence {
  const { words, tags, relations } = sentence;
  const contracts = (word: string, i: number): boolean =>
    (word === "is" || (word === "has" && relations[i] === "aux")) && i > 0 && /^(?:NNP?|PRP) /.test(tags[i - 1]);
  return { ...sentence, words: words.map((word, i) => (contracts(word, i) ? "'s" : word)) };
}

function varied(original: LabelledSentence, random: Random): LabelledSentence {
  let sentence = random() < SHARES.noRelativePronoun ? withBareRelatives(original) : original;
  if (random() < SHARES.pruned) sentence = pruned(sentence, random);
  if (random() < SHARES.splitParticle) sentence = withSplitParticle(sentence);
  sentence = withPronounObject(sentence, random);
  if (random() < SHARES.contraction) sentence = contracted(sentence);
  const { words } = sentence;
  if (words.length <= MAX_HEADLINE && random() < SHARES.headline) return asHeadline(sentence, random);
  if (random() < SHARES.noPunctuation) sentence = withoutPunctuation(sentence);
  else if (random() < SHARES.noCommas) sentence = without(sentence, (i) => words[i] === ",");
  if (random() < SHARES.noFinalMark) sentence = withoutFinalMark(sentence);
  return { ...sentence, words: inAnyCase(sentence.words, random) };
}

/** Without the commas that pruning left with nothing to part. */
function variedChinese(original: LabelledSentence, random: Random): LabelledSentence {
  const short = random() < SHARES.prunedChinese ? pruned(original, random) : original;
  const { words, relations } = short;
  const dropsCommas = random() < SHARES.noCommas;
  const isSpare = (i: number): boolean =>
    dropsCommas || i === 0 || relations[i - 1] === "punct" || relations[i + 1] === "punct";
  const sentence = without(short, (i) => words[i] === "，" && (dropsCommas || short !== original) && isSpare(i));
  return random() < SHARES.noFinalMark ? withoutFinalMark(sentence) : sentence;
}

/** Some of the sentences are changed, and a few are made very long. */
export function withVariations(
  sentences: readonly LabelledSentence[],
  random: Random,
  language = "en",
): LabelledSentence[] {
  const vary = (sentence: LabelledSentence): LabelledSentence => {
    if (language === "zh") return variedChinese(sentence, random);
    return random() < SHARES.longList ? withLongList(sentence, sentences, random) : varied(sentence, random);
  };
  const found: LabelledSentence[] = [];
  for (let from = 0; from < sentences.length;) {
    const count = random() < SHARES.joined ? 2 + Math.floor(random() * (MAX_JOINED - 1)) : 1;
    found.push(
      sentences
        .slice(from, from + count)
        .map(vary)
        .reduce(joined),
    );
    from += count;
  }
  return found;
}
