import type { Split } from "../core/choices.js";
import { codePointsIn } from "../core/code-points.js";
import { InputError } from "../core/input-error.js";
import { withNewlines } from "./characters.js";
import { type ConlluState, nextSentence, stateAfter } from "./conllu.js";
import type { Extent } from "./extent.js";
import type { Format } from "./format.js";
import { nextParagraph } from "./paragraphs.js";
import { nextBlock } from "./penn-blocks.js";
import { nextDocument } from "./spacy-json.js";
import { decodeUtf8Part } from "./utf8.js";

/** An input, or a part of one that can be read alone: whole trees, CoNLL-U sentences, spaCy documents or paragraphs. */
export interface Passage extends ConlluState {
  format: Format;
  text: string;
  /** Where it starts in its file, from 1. */
  line?: number;
  column?: number;
  /** Where it starts in its document, in code points and in UTF-16 code units. For plain text only. */
  charStart?: number;
  unitStart?: number;
  /** Nobody said that it is plain text; it only opened like it. */
  isGuessed?: boolean;
}

export interface Shard {
  index: number;
  count: number;
}

export interface CutOptions {
  /** Keeps only every `count`th tree, sentence, document or paragraph. */
  shard?: Shard;
  split?: Split;
}

/** A few milliseconds of work in each format, so that its objects die young. */
export const PASSAGE_LENGTH: Record<Format, number> = { penn: 2 ** 14, conllu: 2 ** 16, spacy: 2 ** 17, text: 2 ** 13 };
const MIB = 2 ** 20;
/** No tree or CoNLL-U sentence is this long, so what runs past it is handed on to be refused. */
const MAX_SENTENCE = 8 * MIB;
const MAX_DOCUMENT = 256 * MIB;

function finderFor(format: Format, split: Split | undefined): (text: string, from: number) => Extent {
  if (format !== "text") return { penn: nextBlock, conllu: nextSentence, spacy: nextDocument }[format];
  if (split === "none") return (text, from) => ({ start: from, end: text.length, complete: false });
  return (text, from) => nextParagraph(text, from, split === "lines");
}

/** Cuts a stream into passages, holding only the unfinished one. Where the chunks end changes no sentence. */
export class PassageCutter {
  /** How many trees, sentences, documents or paragraphs it has passed, in any shard. */
  units = 0;
  /** Where the next passage starts. */
  place: Required<Pick<Passage, "line" | "column" | "charStart" | "unitStart">> & Omit<Passage, "text">;
  private readonly next: (text: string, from: number) => Extent;
  private held: string[] = [];
  private heldLength = 0;
  /** How much was held after the last search. */
  private searched = 0;
  private isAtStart = true;

  /** `start` has what every passage of the stream shares. */
  constructor(
    start: Omit<Passage, "text">,
    private readonly options: CutOptions = {},
  ) {
    this.place = { ...start, line: 1, column: 1, charStart: 0, unitStart: 0 };
    this.next = finderFor(start.format, options.split);
  }

  /** The passages that a chunk completes. It has one byte a character, so that no character is cut before it is decoded. */
  push(chunk: string): Passage[] {
    this.held.push(chunk);
    this.heldLength += chunk.length;
    if (this.heldLength > MAX_DOCUMENT) {
      const message = `The document here runs past ${MAX_DOCUMENT / MIB} MiB. Check that it is closed, or split it.`;
      throw new InputError("body_too_large", message, { line: this.place.line });
    }
    // Searching a long passage again only once it has doubled keeps the time linear.
    return this.searched > MIB / 4 && this.heldLength < 2 * this.searched ? [] : this.cut(false);
  }

  end(): Passage[] {
    return this.cut(true);
  }

  private cut(isLast: boolean): Passage[] {
    const { format } = this.place;
    const { shard } = this.options;
    const bytes = this.held.join("");
    // A carriage return at the end may be half of a pair.
    const ready = isLast
      ? bytes
      : bytes.slice(0, bytes.length - Number(bytes.endsWith("\r")) - Number(bytes.endsWith("\r\r")));
    const lines = withNewlines(ready);
    const passages: Passage[] = [];
    let from = this.isAtStart ? 0 : 1;
    let at = from;
    const emit = (isWanted: boolean, units: number): void => {
      const passage = this.pass((format === "text" ? bytes : lines).slice(from, at), lines.slice(from, at), units);
      if (isWanted) passages.push(passage);
      from = at;
    };
    let units = 0;
    for (let found = this.next(lines, at); found.start < found.end; found = this.next(lines, at)) {
      const runsOn = (format === "penn" || format === "conllu") && found.end - found.start > MAX_SENTENCE;
      if (!found.complete && !isLast && !runsOn) break;
      at = found.end;
      units++;
      const isWanted = shard === undefined || this.units % shard.count === shard.index;
      this.units++;
      if (shard === undefined && at - from < PASSAGE_LENGTH[format]) continue;
      emit(isWanted, units);
      units = 0;
    }
    if (units > 0) emit(true, units);
    // The last character of the passage before is kept, because it tells whether the next one starts a line.
    this.isAtStart &&= at === 0;
    this.held = [bytes.slice(Math.max(0, at - 1))];
    this.heldLength = this.held[0].length;
    this.searched = this.heldLength;
    return passages;
  }

  /** Makes a passage of the next bytes, and moves the place past them. `lines` is the same with plain line ends. */
  private pass(bytes: string, lines: string, units: number): Passage {
    const text = decodeUtf8Part(Buffer.from(bytes, "latin1"));
    const passage = { ...this.place, text };
    const place = {
      ...this.place,
      ...(passage.format === "conllu" ? stateAfter(text, passage) : { hasSentences: true }),
    };
    for (let at = lines.indexOf("\n"); at >= 0; at = lines.indexOf("\n", at + 1)) place.line++;
    if (passage.format === "spacy") place.document = (place.document ?? 0) + units;
    if (passage.format === "text") {
      place.charStart += codePointsIn(text);
      place.unitStart += text.length;
    } else if (passage.format === "penn") {
      const lastLine = text.lastIndexOf("\n") + 1;
      place.column = (lastLine > 0 ? 1 : place.column) + codePointsIn(text.slice(lastLine).replaceAll("\ufeff", ""));
    }
    this.place = place;
    return passage;
  }
}
