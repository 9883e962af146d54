import { LineCounter } from "../formats/characters.js";
import { scanConllu } from "../formats/conllu.js";
import { checkFormat, FIELDS, FORMATS, type Format } from "../formats/format.js";
import { scanPenn } from "../formats/penn.js";
import { type Reading, sentenceTooLong } from "../formats/reading.js";
import { type DependencyScheme, schemeOfConllu } from "../formats/scheme.js";
import { scanSpacy, schemeOfDoc } from "../formats/spacy.js";
import { type Document, documentsIn } from "../formats/spacy-json.js";
import type { Parser } from "../parse/parser.js";
import { InputError } from "../syntax/input-error.js";
import type { Sentence } from "../syntax/sentence.js";
import type { Unparsed } from "./models.js";
import type { LabelRequest, Limits } from "./request.js";

export type InputReading = Reading<Sentence | Unparsed>;

export interface ReadContext {
  limits: Limits;
  /** The scheme of a dependency input that could be in either. */
  usualScheme?: DependencyScheme;
  /** Throws when none is loaded. */
  splitter(): Parser;
}

function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new InputError("body_too_large", `The input is over ${limit} bytes. Send it in parts, or raise the limit.`);
}

function tooMany(limit: number): InputError {
  const message = `The input has more than ${limit} sentences. Send it in parts, or use "rolecall label", which streams.`;
  return new InputError("too_many_sentences", message);
}

function collect<T>(items: Iterable<T>, limit: number): T[] {
  const all: T[] = [];
  for (const item of items) if (all.push(item) > limit) throw tooMany(limit);
  return all;
}

function readSpacy(documents: Iterable<Document>, request: LabelRequest, context: ReadContext): InputReading[] {
  const { limits, usualScheme } = context;
  const all = collect(documents, limits.sentences);
  let { scheme } = request;
  for (const { value } of all) scheme ??= schemeOfDoc(value);
  return collect(scanSpacy(all, limits, scheme ?? usualScheme), limits.sentences);
}

function* readText(text: string, { limits, splitter }: ReadContext): Generator<InputReading> {
  const lines = new LineCounter(text);
  let end = 0;
  for (const sentence of splitter().split(text, limits.tokens)) {
    const start = text.indexOf(sentence.source.text, end);
    end = start + sentence.source.text.length;
    yield { sentence, line: lines.lineAt(start) };
  }
}

function readTokens(sentences: readonly (readonly string[])[], limits: Limits): InputReading[] {
  let length = 0;
  for (const words of sentences) for (const word of words) length += word.length;
  checkSize(length, limits.bodyBytes);
  return collect(sentences, limits.sentences).map((words) =>
    words.length > limits.tokens ? sentenceTooLong(limits.tokens, {}) : { sentence: { words: [...words] } },
  );
}

function readFile(format: Format, text: string, request: LabelRequest, context: ReadContext): InputReading[] {
  const { limits } = context;
  if (format === "spacy") return readSpacy(documentsIn(text), request, context);
  if (format === "text") return collect(readText(text, context), limits.sentences);
  if (format === "penn") return collect(scanPenn(text, limits), limits.sentences);
  const scheme = request.scheme ?? schemeOfConllu(text) ?? context.usualScheme ?? "ud";
  return collect(scanConllu(text, limits, scheme), limits.sentences);
}

/** Refuses an input that is too large or in another format. */
export function checkInput(request: LabelRequest, limits: Limits): void {
  for (const format of FORMATS) {
    const text = request[FIELDS[format]];
    if (typeof text !== "string") continue;
    if (text.length * 3 > limits.bodyBytes) checkSize(Buffer.byteLength(text), limits.bodyBytes);
    checkFormat(text, format);
  }
}

/** All the sentences of a checked request. Too many of them are an error of the whole, and thrown. */
export function readInput(request: LabelRequest, context: ReadContext): InputReading[] {
  const { tree, conllu, spacy, tokens, text } = request;
  if (tree !== undefined) return readFile("penn", tree, request, context);
  if (conllu !== undefined) return readFile("conllu", conllu, request, context);
  if (text !== undefined) return readFile("text", text, request, context);
  if (tokens !== undefined) return readTokens(tokens, context.limits);
  if (typeof spacy === "string") return readFile("spacy", spacy, request, context);
  const documents = Array.from(Array.isArray(spacy) ? spacy : [spacy], (value) => ({ value }));
  return readSpacy(documents, request, context);
}
