import type { Frame } from "../syntax/frame.js";
import type { Problem } from "./problem.js";

export interface SentenceEntry {
  /** The name of the model that labelled the sentence. */
  model: string;
  /** The source text, where the input gives it. The frames' character offsets refer to it. */
  text?: string;
  /** For `text` and `spacy` input, where the sentence starts in its document, in code points. */
  charStart?: number;
  /** For `spacy` input, where the first token lies in its `Doc`. */
  tokenStart?: number;
  /** For an array of spaCy documents, which of them holds the sentence, from 0. */
  document?: number;
  tokens: string[];
  frames: Frame[];
}

/** Stands in a bad sentence's place under `onError: "report"`. */
export interface ErrorEntry {
  error: Problem;
}

export type Entry = SentenceEntry | ErrorEntry;

/** One entry for each input sentence, in order. */
export interface LabelReply<E extends Entry = Entry> {
  sentences: E[];
}
