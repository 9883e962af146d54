import { isHanAt } from "./han.js";
import type { LocatedTokens } from "./token-reader.js";

const LINE_BREAK = /^(?:\r\n?|\n)$/;

/** Whether a token could go on the word before it: it follows at once, or on the next line. */
function mayContinue({ source: { text, starts, ends }, ignored }: LocatedTokens, token: number): boolean {
  if (token === 0 || ignored?.includes(token) || ignored?.includes(token - 1)) return false;
  const [from, to] = [ends[token - 1], starts[token]];
  return from === to || (isHanAt(text, from - 1) && isHanAt(text, to) && LINE_BREAK.test(text.slice(from, to)));
}

/** The sentence with each token that `continues` picks joined to the one before, where nothing parts them. */
export function joinTokens(sentence: LocatedTokens, continues: (token: number) => boolean): LocatedTokens {
  const { source, ignored, cuts } = sentence;
  const [starts, ends, places]: number[][] = [[], [], []];
  for (const token of sentence.words.keys()) {
    if (!(continues(token) && mayContinue(sentence, token))) starts.push(source.starts[token]);
    ends[starts.length - 1] = source.ends[token];
    places.push(starts.length - 1);
  }
  const words = starts.map((start, word) => source.text.slice(start, ends[word]));
  const joined: LocatedTokens = { words, source: { ...source, starts, ends } };
  if (ignored) joined.ignored = ignored.map((token) => places[token]);
  if (cuts) joined.cuts = cuts.map((token) => places[token] ?? words.length);
  return joined;
}

/** With each run of Chinese characters as one word, as in a language that only quotes them. */
export function withWholeRuns(sentence: LocatedTokens): LocatedTokens {
  const { words } = sentence;
  return joinTokens(sentence, (token) => token > 0 && isHanAt(words[token], 0) && isHanAt(words[token - 1], 0));
}
