import { FIELDS, type Format } from "../formats/format.js";
import type { SpacyDoc } from "../formats/spacy-doc.js";
import { decodeUtf8 } from "../formats/utf8.js";
import type { Decoder, PredicateKind } from "../syntax/frame.js";

export { FORMATS, type Format } from "../formats/format.js";

export const DEPENDENCY_SCHEMES = ["ud", "spacy"] as const;
export const ERROR_MODES = ["fail", "report"] as const;

export interface LabelOptions {
  /** Which of the found predicates to return. By default, all but auxiliaries. */
  kinds?: readonly PredicateKind[];
  /** By default, `crf`. */
  decoder?: Decoder;
  /** A language code that a loaded model has. By default, it is told from the words. */
  language?: string;
  /** The labels that `conllu` input uses. By default, they are told once for the whole input. */
  scheme?: (typeof DEPENDENCY_SCHEMES)[number];
  /** A loaded model's name. By default, the one for the language and scheme. */
  model?: string;
  /** `fail`, the default, refuses the request at its first bad sentence; `report` puts an error in its place. */
  onError?: (typeof ERROR_MODES)[number];
}

/** Has exactly one input, which may hold many sentences. */
export interface LabelRequest extends LabelOptions {
  /** Penn brackets. */
  tree?: string;
  /** CoNLL-U, with Universal Dependencies or spaCy labels. */
  conllu?: string;
  /** spaCy's `Doc.to_json()`, an array of them, or the text of a JSON or JSON-lines file of them. */
  spacy?: SpacyDoc | readonly SpacyDoc[] | string;
  /** One list for each sentence, kept exactly as given. */
  tokens?: readonly (readonly string[])[];
  /** Raw text. */
  text?: string;
  /** For each sentence, the tokens to label. Not with `text`. By default, the model finds them. */
  predicates?: readonly (readonly number[])[];
}

export interface Limits {
  /** Bytes of input in a request. */
  bodyBytes: number;
  /** Sentences in a request. */
  sentences: number;
  /** Tokens in a sentence. */
  tokens: number;
  /** How deep brackets may nest. */
  depth: number;
  /** Bytes of JSON in a reply. */
  replyBytes: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  bodyBytes: 8 * 2 ** 20,
  sentences: 10_000,
  tokens: 1000,
  depth: 500,
  replyBytes: 64 * 2 ** 20,
};

/** The request that labels a file. Throws an `InputError` if the file is not UTF-8. */
export function requestForFile(format: Format, bytes: Uint8Array, options: LabelOptions = {}): LabelRequest {
  return { ...options, [FIELDS[format]]: decodeUtf8(bytes) };
}
