import { parseJson } from "../../formats/json.js";
import { type JsonWriter, Literal, NOTHING } from "../../formats/json-writer.js";
import { decodeUtf8 } from "../../formats/utf8.js";
import { writeEntry } from "../../label/entry-json.js";
import type { Labeler } from "../../label/labeler.js";
import type { Entry, SentenceEntry } from "../../label/reply.js";
import { FORMATS, type Format, type LabelRequest, requestForFile } from "../../label/request.js";
import { InputError } from "../../syntax/input-error.js";
import { predictionOf, sentenceOf } from "../allennlp.js";
import { QUERY_FIELDS } from "../schemas/label.js";

export type Query = Record<string, string | string[]>;

/** A request as it arrived: what crosses to a worker. */
export interface Job {
  route: "label" | "predict" | "predict_batch";
  query: Query;
  body: Uint8Array;
}

/** A job once its body is parsed. */
export interface Task {
  /** About one long sentence of work, or less. */
  short: boolean;
  entries(labeler: Labeler): Iterable<Entry>;
  /** The reply is `open`, the entries' JSON with commas between, and `close`. */
  open: Literal;
  write(out: JsonWriter, entry: Entry): void;
  close: Literal;
}

/** The most bytes of a short body. The formats spend very different numbers of bytes on a token. */
const SHORT_BYTES = { spacy: 16_384, conllu: 4096, tree: 1536, words: 512 };
export const MOST_SHORT_BYTES = SHORT_BYTES.spacy;

const [OPEN_REPLY, CLOSE_REPLY, OPEN_LIST, CLOSE_LIST] = ['{"sentences":[', "]}", "[", "]"].map(
  (text) => new Literal(text),
);
const QUERY_NAMES = Object.keys(QUERY_FIELDS);

function invalid(message: string): InputError {
  return new InputError("invalid_request", message);
}

function jsonIn(body: Uint8Array, remedy: string): unknown {
  const text = decodeUtf8(body);
  try {
    return parseJson(text);
  } catch (error) {
    const cause = body.length === 0 ? "It is empty" : (error as Error).message;
    throw new InputError("invalid_json", `The body cannot be read as JSON. ${cause}. ${remedy}`);
  }
}

function labelRequestOf({ query, body }: Job): LabelRequest {
  const names = Object.keys(query);
  if (names.length === 0) {
    const remedy = 'Send an object such as {"text": "..."}, or add ?format=penn|conllu|spacy|text to send a file.';
    return jsonIn(body, remedy) as LabelRequest;
  }
  const { format, kinds, ...options } = query;
  if (!FORMATS.includes(format as Format)) {
    throw invalid(`A query needs "format", one of ${FORMATS.join(", ")}. With a JSON body, options go in the body.`);
  }
  const unknown = names.find((name) => !QUERY_NAMES.includes(name));
  if (unknown !== undefined) {
    throw invalid(`"${unknown}" cannot go in the query, which takes ${QUERY_NAMES.join(", ")}.`);
  }
  const listed = kinds === undefined ? {} : { kinds: String(kinds).split(",") };
  return requestForFile(format as Format, body, { ...options, ...listed } as LabelRequest);
}

function labelTask(job: Job): Task {
  const request = labelRequestOf(job);
  const input = request?.spacy ? "spacy" : request?.conllu ? "conllu" : request?.tree ? "tree" : "words";
  return {
    short: job.body.length <= SHORT_BYTES[input],
    entries: (labeler) => labeler.entries(request),
    open: OPEN_REPLY,
    write: writeEntry,
    close: CLOSE_REPLY,
  };
}

function* verbEntries(sentences: string[], labeler: Labeler): Iterable<SentenceEntry> {
  const limit = labeler.limits.sentences;
  if (sentences.length > limit) {
    throw new InputError("too_many_sentences", `The batch has more than ${limit} sentences. Send it in parts.`);
  }
  for (const [position, sentence] of sentences.entries()) {
    try {
      yield labeler.labelVerbs(sentence);
    } catch (error) {
      if (error instanceof InputError) error.place.sentence = position;
      throw error;
    }
  }
}

function predictTask({ route, body }: Job): Task {
  const batch = route === "predict_batch";
  const input = jsonIn(body, batch ? 'Send [{"sentence": "..."}].' : 'Send {"sentence": "..."}.');
  if (batch && !Array.isArray(input)) throw invalid('The body is not an array. Send [{"sentence": "..."}].');
  const sentences = batch ? (input as unknown[]).map(sentenceOf) : [sentenceOf(input)];
  return {
    short: body.length <= SHORT_BYTES.words,
    entries: (labeler) => verbEntries(sentences, labeler),
    open: batch ? OPEN_LIST : NOTHING,
    write: (out, entry) => out.raw(JSON.stringify(predictionOf(entry as SentenceEntry))),
    close: batch ? CLOSE_LIST : NOTHING,
  };
}

/** Throws an `InputError` for a body or query that cannot be read. The labeler checks the rest. */
export function taskOf(job: Job): Task {
  return job.route === "label" ? labelTask(job) : predictTask(job);
}
