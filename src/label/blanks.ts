import type { DependencySentence, Sentence } from "../syntax/sentence.js";

// Words come in so many kinds of string that the engine would look this method up for every letter.
const { charCodeAt } = String.prototype;

function isBlank(word: string): boolean {
  const code = charCodeAt.call(word, 0);
  return !(code > 0x20 && code < 0x7f) && word.trim() === "";
}

/**
 * The sentence without its whitespace tokens, which no model was trained on, and the place that each remaining token
 * had. Nothing if there are none to drop. Those in `wanted` stay.
 */
export function withoutBlanks(
  sentence: Sentence,
  wanted: readonly number[] = [],
): { sentence: DependencySentence; places: number[] } | undefined {
  if (sentence.scheme === "penn" || !sentence.words.some(isBlank)) return undefined;
  const { words, heads } = sentence;
  const places = [...words.keys()].filter((token) => !isBlank(words[token]) || wanted.includes(token));
  const renumbered = new Map(places.map((token, i) => [token, i]));
  const kept = <T>(values: readonly T[]): T[] => places.map((token) => values[token]);
  const keptHead = (token: number): number => {
    let head = heads[token];
    while (head >= 0 && !renumbered.has(head)) head = heads[head];
    return renumbered.get(head) ?? -1;
  };
  return {
    places,
    sentence: {
      scheme: sentence.scheme,
      words: kept(words),
      tags: kept(sentence.tags),
      universalTags: kept(sentence.universalTags),
      relations: kept(sentence.relations),
      heads: places.map(keptHead),
      entities: sentence.entities && kept(sentence.entities),
    },
  };
}
