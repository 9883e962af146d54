import { InputError, type InputPlace } from "../syntax/input-error.js";
import type { Sentence } from "../syntax/sentence.js";

export interface ReadLimits {
  /** Tokens in a sentence. */
  tokens: number;
  /** How deep brackets may nest. */
  depth: number;
}

export const NO_LIMITS: ReadLimits = { tokens: Number.POSITIVE_INFINITY, depth: Number.POSITIVE_INFINITY };

/** A sentence and where it was found. */
export interface Found<S = Sentence> {
  sentence: S;
  line?: number;
  /** Its place in an array of documents. */
  document?: number;
}

/** A scanner yields one of these for each sentence of its input, so a bad sentence keeps its place. */
export type Reading<S = Sentence> = Found<S> | InputError;

/** The sentences alone; the first bad one is thrown. */
export function* sentencesOf<S>(readings: Iterable<Reading<S>>): Generator<S> {
  let index = 0;
  for (const reading of readings) {
    if (reading instanceof InputError) throw placed(reading, { sentence: index });
    yield reading.sentence;
    index++;
  }
}

export function placed(error: InputError, place: InputPlace): InputError {
  Object.assign(error.place, place);
  return error;
}

const QUOTED_LENGTH = 40;

/** A short piece of the input for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

export function sentenceTooLong(limit: number, place: InputPlace): InputError {
  return new InputError(
    "sentence_too_long",
    `The sentence has more than ${limit} tokens. Split it, or raise the limit on tokens.`,
    place,
  );
}
