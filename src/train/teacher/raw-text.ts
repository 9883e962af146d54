import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/input-error.js";
import { seededRandom, shuffled } from "../../core/random.js";
import type { Tokens } from "../../core/sentence.js";
import { readText } from "../../formats/corpus/blocks.js";
import { placesOfWords } from "../../model/blanks.js";
import type { SenseLister } from "./senses.js";
import { type TeacherSentence, writeLines } from "./sentences.js";

const SHARD_WORDS = 100_000;
const MIN_WORDS = 3;
/** The teacher's encoder reads no more than 512 pieces. */
const MAX_WORDS = 200;

interface Genre {
  sentences: Iterator<string[]>;
  /** Its share of the words. Small genres get more than their size would give them. */
  weight: number;
  words: number;
}

function genreOf(paragraphs: readonly string[], split: (paragraph: string) => Iterable<string[]>): Genre {
  function* sentences(): Generator<string[]> {
    for (const paragraph of shuffled(paragraphs, seededRandom(1))) yield* split(paragraph);
  }
  return {
    sentences: sentences(),
    weight: Math.sqrt(paragraphs.reduce((sum, { length }) => sum + length, 0)),
    words: 0,
  };
}

/** Each sentence once, mixed so that every stretch has every genre. */
function* mixed(genres: Genre[]): Generator<string[]> {
  const seen = new Set<string>();
  while (genres.length > 0) {
    const genre = genres.reduce((a, b) => (a.words / a.weight <= b.words / b.weight ? a : b));
    const { done, value: words } = genre.sentences.next();
    if (done) genres.splice(genres.indexOf(genre), 1);
    if (done || words.length < MIN_WORDS || words.length > MAX_WORDS || seen.has(words.join(" "))) continue;
    seen.add(words.join(" "));
    genre.words += words.length;
    yield words;
  }
}

export interface RawText {
  language: string;
  /** A paragraph's sentences. */
  split(paragraph: string, maxTokens: number): Iterable<Tokens>;
  /** Sentences to go among them. They are used up early. */
  examples?: readonly string[][];
  sensesIn?: SenseLister;
}

/**
 * Splits the files of the data folder's `raw/<language>/`, a paragraph a line, and writes their sentences for the
 * teacher to label. Returns the number of words.
 */
export function writeRawSentences(data: string, text: RawText, maxWords: number): number {
  const { language, examples = [], sensesIn } = text;
  const folder = join(data, "raw", language);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.txt(?:\.gz)?$/.test(file)) : [];
  if (files.length === 0) throw new InputError("empty_corpus", `${folder} has no .txt or .txt.gz files to label.`);
  const split = (paragraph: string): string[][] =>
    Array.from(text.split(paragraph, 2 * MAX_WORDS), (sentence) =>
      placesOfWords(sentence).map((i) => sentence.words[i]),
    );
  const genres = files.sort().map((file) => genreOf(readText(join(folder, file)).split("\n"), split));
  const weight = genres.reduce((sum, genre) => sum + genre.weight, 0) / 4;
  genres.push({ sentences: shuffled(examples, seededRandom(1)).values(), weight, words: 0 });

  let shard: TeacherSentence[] = [];
  let [total, written] = [0, 0];
  const flush = (): void => {
    writeLines(join(data, "teacher", language, "text", `${String(written++).padStart(4, "0")}.jsonl.gz`), shard);
    shard = [];
  };
  for (const words of mixed(genres)) {
    shard.push({ words, senses: sensesIn?.(words) });
    total += words.length;
    if (total >= maxWords) break;
    if (total >= (written + 1) * SHARD_WORDS) flush();
  }
  if (shard.length > 0) flush();
  return total;
}
