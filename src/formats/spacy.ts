import { InputError } from "../core/input-error.js";
import type { DependencySentence, SourceText } from "../core/sentence.js";
import { DAMAGE } from "./characters.js";
import { findCycle } from "./heads.js";
import { NO_LIMITS, placed, quoted, type ReadLimits, type ReadResult, sentenceTooLong } from "./read-result.js";
import { schemeShownBy } from "./scheme.js";
import type { SpacyDoc, SpacySpan, SpacyToken } from "./spacy-doc.js";
import type { Document } from "./spacy-json.js";
import { notUtf8 } from "./utf8.js";

const ADVICE = "Send doc.to_json() as spaCy wrote it.";

const COMBINING_ACCENT = /[\u0300-\u036f]/;

function isSpan(value: SpacySpan | null): boolean {
  return typeof value?.start === "number" && typeof value.end === "number";
}

function isSpanList(value: unknown): boolean {
  return value === undefined || value === null || (Array.isArray(value) && value.every(isSpan));
}

/** What keeps a value from being read as a `Doc` at all. */
function faultOf(value: unknown): InputError | undefined {
  if (value instanceof InputError) return value;
  const doc = value as SpacyDoc | null | undefined;
  const invalid = (cause: string): InputError => new InputError("invalid_spacy", `${cause}. ${ADVICE}`);
  if (typeof doc?.text === "string" && doc.tokens === undefined) {
    const remedy = 'For raw texts, send "documents", or give the command one object a line with --format jsonl.';
    return new InputError("invalid_spacy", `The spaCy document has no "tokens". ${remedy}`);
  }
  if (typeof doc?.text !== "string" || !Array.isArray(doc.tokens)) {
    return invalid('A spaCy document needs a "text" string and a "tokens" array');
  }
  if (!isSpanList(doc.sents) || !isSpanList(doc.ents)) {
    return invalid('"sents" and "ents" must be arrays of spans, each with a "start" and an "end"');
  }
  for (let i = 0, end = 0; i < doc.tokens.length; end = doc.tokens[i++].end) {
    const token = doc.tokens[i];
    if (
      !(Number.isInteger(token?.start) && Number.isInteger(token.end) && end <= token.start && token.start < token.end)
    ) {
      return invalid(`Token ${i} needs a "start" and an "end" that follow those of the token before it`);
    }
    if (!Number.isInteger(token.head)) {
      const message = `Token ${i} has no "head". Use a spaCy pipeline that has a parser, or send the words as text.`;
      return new InputError("missing_head", message);
    }
  }
  // Splitting accents from their letters lengthens the text, and moves every word after the first accent.
  const isDecomposed =
    COMBINING_ACCENT.test(doc.text) && [...doc.text.trimEnd()].length > (doc.tokens.at(-1)?.end ?? 0);
  return isDecomposed
    ? invalid('The "text" runs past the last token, as if its accents had been decomposed')
    : undefined;
}

function stringOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** One past each sentence's last token: by `sents`, or without them wherever no arc crosses. */
function sentenceEnds({ tokens, sents }: SpacyDoc): number[] {
  const ends: number[] = [];
  if (sents?.length) {
    let token = 0;
    for (const span of sents) {
      const first = token;
      while (token < tokens.length && tokens[token].start < span.end) token++;
      if (token > first) ends.push(token);
    }
    if (token < tokens.length) ends.push(tokens.length);
    return ends;
  }
  let reach = 0;
  for (const [index, { head = index }] of tokens.entries()) {
    while (ends.length > 0 && head >= 0 && head < ends[ends.length - 1]) ends.pop();
    if (head < tokens.length) reach = Math.max(reach, head);
    if (reach <= index) ends.push(index + 1);
  }
  return ends;
}

class DocReader {
  private readonly hasPairs: boolean;
  // How far into the text it has come, in code points and in code units.
  private point = 0;
  private unit = 0;
  private entity = 0;

  constructor(
    private readonly doc: SpacyDoc,
    private readonly limits: ReadLimits,
  ) {
    this.hasPairs = /[\ud800-\udbff]/.test(doc.text);
  }

  /** spaCy counts code points, and JavaScript code units. Ask in order. */
  private unitAt(point: number): number {
    if (!this.hasPairs) return point;
    const { text } = this.doc;
    for (; this.point < point && this.unit <= text.length; this.point++) {
      this.unit += (text.codePointAt(this.unit) ?? 0) > 0xffff ? 2 : 1;
    }
    return this.unit;
  }

  private entityOf(token: SpacyToken, ents: SpacySpan[]): string {
    while (this.entity < ents.length && ents[this.entity].end <= token.start) this.entity++;
    return this.entity < ents.length && ents[this.entity].start <= token.start ? stringOf(ents[this.entity].label) : "";
  }

  sentence(first: number, end: number): DependencySentence | InputError {
    const { text, tokens, ents } = this.doc;
    if (end - first > this.limits.tokens) return sentenceTooLong(this.limits.tokens, {});
    const origin = this.unitAt(tokens[first].start);
    const source: SourceText = { text: "", starts: [], ends: [], charStart: tokens[first].start, unitStart: origin };
    const sentence: DependencySentence = {
      scheme: "spacy",
      words: [],
      tags: [],
      universalTags: [],
      heads: [],
      relations: [],
      entities: ents?.length ? [] : undefined,
      source,
      tokenStart: first,
    };
    let to = origin;
    for (let i = first; i < end; i++) {
      const token = tokens[i];
      const head = token.head as number;
      const from = this.unitAt(token.start);
      to = this.unitAt(token.end);
      if (to > text.length) return new InputError("invalid_spacy", `Token ${i} ends past the "text". ${ADVICE}`);
      const word = text.slice(from, to);
      const relation = stringOf(token.dep);
      if (head < first || head >= end) {
        const cause = `Token ${i}, ${quoted(word)}, has the head ${head}, outside its sentence (${first} to ${end - 1}).`;
        return new InputError("head_out_of_range", `${cause} ${ADVICE}`);
      }
      if (relation === "" && word.trim() !== "") {
        const message = `Token ${i}, ${quoted(word)}, has no "dep". Use a spaCy pipeline that has a parser.`;
        return new InputError("missing_relation", message);
      }
      sentence.words.push(word);
      sentence.tags.push(stringOf(token.tag));
      sentence.universalTags.push(stringOf(token.pos));
      sentence.heads.push(head === i ? -1 : head - first);
      sentence.relations.push(relation);
      sentence.entities?.push(this.entityOf(token, ents as SpacySpan[]));
      source.starts.push(from - origin);
      source.ends.push(to - origin);
    }
    source.text = text.slice(origin, to);
    if (source.text.includes(DAMAGE)) return notUtf8();
    const cyclic = findCycle(sentence.heads);
    if (cyclic < 0) return sentence;
    const cause = `The heads form a cycle through token ${first + cyclic}, ${quoted(sentence.words[cyclic])}.`;
    return new InputError("cycle", `${cause} Make them lead to a root, which is its own head.`);
  }
}

/** Each sentence of some spaCy documents, or the error that stands in its place. */
export function* scanSpacy(
  documents: Iterable<Document>,
  limits: ReadLimits = NO_LIMITS,
): Generator<ReadResult<DependencySentence>> {
  let document = 0;
  for (const { value, line } of documents) {
    const place = line === undefined ? { document } : { line, document };
    const fault = faultOf(value);
    if (fault === undefined) {
      const doc = value as SpacyDoc;
      const reader = new DocReader(doc, limits);
      let first = 0;
      for (const end of sentenceEnds(doc)) {
        const sentence = reader.sentence(first, end);
        first = end;
        yield sentence instanceof InputError
          ? placed(sentence, place)
          : { sentence, line, document, scheme: schemeShownBy(sentence.relations) };
      }
    } else {
      yield placed(fault, place);
    }
    document++;
  }
}
