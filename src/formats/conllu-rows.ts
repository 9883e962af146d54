import { InputError } from "../core/input-error.js";
import type { DependencySentence } from "../core/sentence.js";
import { HYPHEN, isDigit, TAB } from "./characters.js";
import { type Columns, columnsOfRow } from "./conllu-columns.js";
import { type Contraction, locateWords, spellWords } from "./conllu-source.js";
import { findCycle } from "./heads.js";
import { quoted, sentenceTooLong } from "./read-result.js";
import type { DependencyScheme } from "./scheme.js";
import { symbolAt } from "./symbols.js";

const ID = 0;
const MAX_COLUMNS = 64;
const UNDERSCORE = 95;
const FULL_STOP = 46;
const BAR = 124;
const ENTITY = /(?:NER?|ner)=(?:[BIESLU]-)?/y;
const PARSER_ADVICE = "Run a dependency parser, not only a tagger, or send the words as text.";

/** Where each column of the current row starts; the next entry is one past its end. */
const bounds = new Int32Array(MAX_COLUMNS + 1);

/** Finds a row's columns and returns how many there are. */
function splitRow(text: string, from: number, to: number): number {
  let count = 1;
  bounds[0] = from;
  for (let at = from; at < to; at++) {
    if (text.charCodeAt(at) !== TAB) continue;
    bounds[count] = at + 1;
    if (count++ === MAX_COLUMNS) return MAX_COLUMNS;
  }
  bounds[count] = to + 1;
  return count;
}

function isUnset(text: string, column: number): boolean {
  const length = bounds[column + 1] - 1 - bounds[column];
  return length === 0 || (length === 1 && text.charCodeAt(bounds[column]) === UNDERSCORE);
}

function field(text: string, column: number): string {
  return text.slice(bounds[column], bounds[column + 1] - 1);
}

function symbol(text: string, column: number): string {
  return column < 0 || isUnset(text, column) ? "" : symbolAt(text, bounds[column], bounds[column + 1] - 1);
}

/** -1 unless the whole stretch is digits. */
function numberAt(text: string, from: number, to: number): number {
  let value = to > from && to - from < 10 ? 0 : -1;
  for (let at = from; at < to && value >= 0; at++) {
    const code = text.charCodeAt(at);
    value = isDigit(code) ? value * 10 + code - 48 : -1;
  }
  return value;
}

function numberIn(text: string, column: number): number {
  return numberAt(text, bounds[column], bounds[column + 1] - 1);
}

function columnsOf(text: string, count: number): Columns {
  return columnsOfRow(count, (column) => numberIn(text, column) >= 0);
}

/** Gathers the rows of one sentence after another. */
export class ConlluRows {
  /** The `# text` comment. */
  text: string | undefined;
  /** The same with the stray lines after it. They are a part of it if some token is a line break. */
  textAcrossLines: string | undefined;
  private columns: Columns | undefined;
  // Each sentence overwrites the first `length` of these, and gets copies that have no room to spare.
  private length = 0;
  private readonly words: string[] = [];
  private readonly tags: string[] = [];
  private readonly universalTags: string[] = [];
  private readonly heads: number[] = [];
  private readonly relations: string[] = [];
  private readonly lines: number[] = [];
  private entities: string[] | undefined;
  private contractions: Contraction[] = [];
  /** The words that no space follows. */
  private joined: number[] = [];
  private isEnhanced = false;

  constructor(private readonly tokenLimit: number) {}

  reset(): void {
    this.text = this.textAcrossLines = this.columns = this.entities = undefined;
    this.length = 0;
    this.contractions = [];
    this.joined = [];
  }

  /** The scheme that the layout of the rows shows, if it shows one. */
  get scheme(): DependencyScheme | undefined {
    return this.columns?.scheme;
  }

  strayLine(text: string, line: number): InputError {
    return invalid(
      `${quoted(text.split("\t", 1)[0])} is not a word's ID. Start each row with one, and a comment with #.`,
      line,
    );
  }

  explainsStrayLines(): boolean {
    return this.textAcrossLines !== undefined && this.words.slice(0, this.length).some((word) => word.includes("\n"));
  }

  /** Without `named` columns, the first word's row tells them. `form` stands in for the row's own. */
  add(text: string, from: number, to: number, line: number, named?: Columns, form?: string): InputError | undefined {
    const count = splitRow(text, from, to);
    // Text copied from a page has spaces for tabs.
    if (count === 1 && /^\d\S* /.test(field(text, ID))) {
      const row = field(text, ID).replace(/ +/g, "\t");
      return this.add(row, 0, row.length, line, named);
    }
    const id = numberAt(text, from, bounds[ID + 1] - 1);
    const columns = this.columns ?? named ?? columnsOf(text, count);
    if (id >= 0) this.columns = columns;
    const fault =
      id < 0 ? this.addOther(text, count, columns, line) : this.addWord(text, count, columns, id, line, form);
    const hasSpaces = fault && count < columns.count && text.slice(from, to).split(/[ \t]+/).length >= columns.count;
    return hasSpaces
      ? invalid("The row has spaces where some of its tabs should be. Separate its columns with tabs.", line)
      : fault;
  }

  private addWord(
    text: string,
    count: number,
    columns: Columns,
    id: number,
    line: number,
    form?: string,
  ): InputError | undefined {
    const token = this.length;
    if (Math.min(columns.form, columns.head, columns.relation) < 0) {
      return invalid(`The header "global.columns" must name FORM, HEAD and DEPREL. ${PARSER_ADVICE}`, line);
    }
    if (count <= Math.max(columns.form, columns.universalTag, columns.tag, columns.head, columns.relation)) {
      const advice = `Give all ${columns.count}, separated by tabs, or name them in a "# global.columns" line.`;
      return invalid(`The row has ${count} columns. ${advice}`, line);
    }
    if (id !== token + 1) {
      const advice = "Number a sentence's words from 1, and put blank lines only between sentences.";
      return invalid(`The row has the ID ${id} where ${token + 1} is due. ${advice}`, line);
    }
    if (id > this.tokenLimit) return sentenceTooLong(this.tokenLimit, { line: this.lines[0] });
    const word = form ?? field(text, columns.form);
    if (word === "") return invalid("The row has an empty FORM. Put the word in the second column.", line);
    const head = numberIn(text, columns.head);
    const relation = symbol(text, columns.relation);
    // spaCy may leave a whitespace token without a relation.
    if (head < 0 || (relation === "" && word.trim() !== "")) return unattached(text, word, columns.head, line);
    this.words[token] = word;
    this.universalTags[token] = symbol(text, columns.universalTag);
    this.tags[token] = symbol(text, columns.tag);
    // In spaCy a root is its own head, and simple exporters keep that.
    this.heads[token] = head === id && relation === "ROOT" ? -1 : head - 1;
    this.relations[token] = relation;
    this.lines[token] = line;
    this.length++;
    if (token === 0)
      this.isEnhanced = columns.enhanced >= 0 && count > columns.enhanced && !isUnset(text, columns.enhanced);
    if (columns.entity >= 0) this.setEntity(token, symbol(text, columns.entity));
    if (columns.misc >= 0 && count > columns.misc && !isUnset(text, columns.misc))
      this.readMisc(text, columns.misc, token);
    return undefined;
  }

  /** A multiword token, an empty node, or no row at all. */
  private addOther(text: string, count: number, { form, misc }: Columns, line: number): InputError | undefined {
    const end = bounds[ID + 1] - 1;
    let mark = bounds[ID];
    while (mark < end && isDigit(text.charCodeAt(mark))) mark++;
    const first = numberAt(text, bounds[ID], mark) - 1;
    const last = numberAt(text, mark + 1, end) - 1;
    if (count > form && first >= -1 && last >= 0) {
      if (text.charCodeAt(mark) === FULL_STOP) return undefined;
      if (text.charCodeAt(mark) === HYPHEN) {
        // A range only serves offsets, so one that fits no words is passed over.
        if (first === this.length && last > first && first > (this.contractions.at(-1)?.last ?? -1)) {
          this.contractions.push({ form: field(text, form), first, last });
          if (misc >= 0 && count > misc && field(text, misc).includes("SpaceAfter=No")) this.joined.push(last);
        }
        return undefined;
      }
    }
    return this.strayLine(field(text, ID), line);
  }

  private readMisc(text: string, column: number, word: number): void {
    const end = bounds[column + 1] - 1;
    for (let from = bounds[column], to = from; from < end; from = ++to) {
      while (to < end && text.charCodeAt(to) !== BAR) to++;
      if (to - from === 13 && text.startsWith("SpaceAfter=No", from)) this.joined.push(word);
      else if ((text.charCodeAt(from) | 32) === 110) this.readEntity(text, from, to, word);
    }
  }

  private readEntity(text: string, from: number, to: number, word: number): void {
    ENTITY.lastIndex = from;
    if (ENTITY.test(text)) this.setEntity(word, symbolAt(text, ENTITY.lastIndex, to));
  }

  private setEntity(word: number, type: string): void {
    this.entities ??= [];
    padTo(this.entities, word);
    this.entities[word] = type === "O" ? "" : type;
  }

  finish(): DependencySentence | InputError {
    const { length, lines, contractions, joined } = this;
    const sentence: DependencySentence = {
      scheme: "ud",
      words: this.words.slice(0, length),
      tags: this.tags.slice(0, length),
      universalTags: this.universalTags.slice(0, length),
      heads: this.heads.slice(0, length),
      relations: this.relations.slice(0, length),
      entities: this.entities,
      isTreebank: this.isEnhanced || undefined,
      source: undefined,
    };
    const { words, heads } = sentence;
    const astray = heads.findIndex((head) => head >= words.length);
    if (astray >= 0) {
      const message =
        `The word ${quoted(words[astray])} has the HEAD ${heads[astray] + 1}, but its sentence ends at word ` +
        `${words.length}. Give a word's ID, or 0 for the root.`;
      return new InputError("head_out_of_range", message, { line: lines[astray] });
    }
    const cyclic = findCycle(heads);
    if (cyclic >= 0) {
      const message = `The heads form a cycle through the word ${quoted(words[cyclic])}. Make them lead to a HEAD of 0.`;
      return new InputError("cycle", message, { line: lines[cyclic] });
    }
    if (sentence.entities !== undefined) padTo(sentence.entities, words.length);
    if (contractions.length > 0 && contractions[contractions.length - 1].last >= words.length) contractions.pop();
    const text = this.explainsStrayLines() ? this.textAcrossLines : this.text;
    if (text !== undefined) sentence.source = locateWords(text, words, contractions);
    if (sentence.source === undefined && joined.length > 0) {
      sentence.source = locateWords(spellWords(words, contractions, joined), words, contractions);
    }
    return sentence;
  }
}

function padTo(entities: string[], length: number): void {
  while (entities.length < length) entities.push("");
}

function invalid(message: string, line: number): InputError {
  return new InputError("invalid_conllu", message, { line });
}

function unattached(text: string, word: string, head: number, line: number): InputError {
  if (numberIn(text, head) >= 0) {
    return new InputError("missing_relation", `The word ${quoted(word)} has no DEPREL. ${PARSER_ADVICE}`, { line });
  }
  if (isUnset(text, head)) {
    return new InputError("missing_head", `The word ${quoted(word)} has no HEAD. ${PARSER_ADVICE}`, { line });
  }
  const message = `The word ${quoted(word)} has the HEAD ${quoted(field(text, head))}. Give a word's ID, or 0 for the root.`;
  return new InputError("head_out_of_range", message, { line });
}
