import type { Labeler, Pause } from "../../api/labeler.js";
import type { Entry, SentenceEntry } from "../../api/reply.js";
import { INPUTS, invalidRequest, type LabelRequest } from "../../api/request.js";
import { InputError } from "../../core/input-error.js";
import type { TSchema } from "../../core/typebox.js";
import { DAMAGE } from "../../formats/characters.js";
import { detectFormat, FIELDS, FORMATS, isFormat, wrongFormat } from "../../formats/format.js";
import { parseJson } from "../../formats/json.js";
import { quoted } from "../../formats/read-result.js";
import { decodeUtf8, notUtf8 } from "../../formats/utf8.js";
import { predictionOf, sentenceOf } from "../allennlp.js";
import { LabelQuery } from "../schemas/label.js";

export type Query = Record<string, string | string[]>;

/** A request as it arrived: what crosses to a worker. */
export interface Job {
  route: "label" | "predict" | "predict_batch";
  query: Query;
  /** The media type, if it is JSON or plain text. */
  type: string | undefined;
  body: Uint8Array;
}

/** A job once its body is parsed. */
export interface Task {
  /** About one long sentence of work, or less. */
  short: boolean;
  steps(labeler: Labeler): Iterable<Entry | Pause>;
  /** The reply is `open`, what `present` makes of each entry with commas between, and `close`. */
  open: string;
  present(entry: Entry): object;
  close: string;
}

/** The most bytes of a short body. The formats spend very different numbers of bytes on a token, and `best` gets half. */
const SHORT_BYTES = { spacy: 16_384, conllu: 4096, tree: 1536, words: 512 };
export const MAX_SHORT_BYTES = SHORT_BYTES.spacy;

const QUERY_SCHEMAS = new Map<string, TSchema>(Object.entries(LabelQuery.properties));
const OPENS_REQUEST = new RegExp(`^\\s*\\{\\s*"(?:${[...Object.keys(INPUTS), ...QUERY_SCHEMAS.keys()].join("|")})"`);

function jsonIn(text: string, remedy: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (text.includes(DAMAGE)) throw notUtf8();
    const cause = text === "" ? "It is empty" : (error as Error).message;
    throw new InputError("invalid_json", `The body cannot be read as JSON. ${cause}. ${remedy}`);
  }
}

/** Gives each value the type that its schema has. The labeler checks them. */
function optionsIn(query: Query): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(query)) {
    const schema = QUERY_SCHEMAS.get(name);
    if (!schema)
      throw invalidRequest(
        `${quoted(name)} cannot go in the query, which takes ${[...QUERY_SCHEMAS.keys()].join(", ")}.`,
      );
    const isTruth = schema.type === "boolean" && (value === "true" || value === "false");
    options[name] = schema.type === "array" ? String(value).split(",") : isTruth ? value === "true" : value;
  }
  return options;
}

/** A request's `tokens` are lists, and it keeps a spaCy document in its `spacy` field. */
function isSpacyFile(text: string): boolean {
  return /"tokens"\s*:\s*\[\s*\{/.test(text) && !/"spacy"\s*:/.test(text);
}

/** JSON that is a request is one whatever `format` says; only a spaCy file can look the same. */
function isRequest(text: string, format: unknown, type: string | undefined): boolean {
  if (format === undefined) return type !== "text/plain" || (/^\s*\{/.test(text) && !isSpacyFile(text));
  return type === "application/json" && OPENS_REQUEST.test(text) && !(format === "spacy" && text.includes('"tokens"'));
}

function labelRequestOf({ query, type, body }: Job): LabelRequest {
  const text = decodeUtf8(body);
  const { format, ...options } = optionsIn(query);
  if (format !== undefined && !isFormat(format as string))
    throw invalidRequest(`"format" must be one of ${FORMATS.join(", ")}.`);
  if (isRequest(text, format, type)) {
    const request = jsonIn(
      text,
      'Send an object such as {"text": "..."}, or add ?format=penn|conllu|spacy|text to send a file.',
    );
    const isObject = typeof request === "object" && request !== null && !Array.isArray(request);
    return (isObject ? { ...options, ...request } : request) as LabelRequest;
  }
  const found = (format as string | undefined) ?? detectFormat(text);
  if (isFormat(found)) return { ...options, [FIELDS[found]]: text };
  throw wrongFormat(detectFormat(text), "text");
}

function labelTask(job: Job): Task {
  const request = labelRequestOf(job);
  const input = request?.spacy ? "spacy" : request?.conllu ? "conllu" : request?.tree ? "tree" : "words";
  return {
    short: job.body.length <= SHORT_BYTES[input] / (request?.quality === "best" ? 2 : 1),
    steps: (labeler) => labeler.steps(request),
    open: '{"sentences":[',
    present: (entry) => entry,
    close: "]}",
  };
}

function predictTask({ route, body }: Job): Task {
  const batch = route === "predict_batch";
  const input = jsonIn(decodeUtf8(body), batch ? 'Send [{"sentence": "..."}].' : 'Send {"sentence": "..."}.');
  if (batch && !Array.isArray(input)) throw invalidRequest('The body is not an array. Send [{"sentence": "..."}].');
  const sentences = batch ? (input as unknown[]).map(sentenceOf) : [sentenceOf(input)];
  return {
    short: body.length <= SHORT_BYTES.words,
    steps: (labeler) => labeler.verbSteps(sentences),
    open: batch ? "[" : "",
    present: (entry) => predictionOf(entry as SentenceEntry),
    close: batch ? "]" : "",
  };
}

/** Throws an `InputError` for a body or query that cannot be read. The labeler checks the rest. */
export function taskOf(job: Job): Task {
  return job.route === "label" ? labelTask(job) : predictTask(job);
}
