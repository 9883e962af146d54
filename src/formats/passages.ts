import { InputError } from "../syntax/input-error.js";
import { lineEnd } from "./characters.js";
import { nextSentence } from "./conllu.js";
import type { Extent } from "./extent.js";
import type { Format } from "./format.js";
import { nextParagraph } from "./paragraphs.js";
import { nextBlock } from "./penn-blocks.js";
import { nextDocument } from "./spacy-json.js";

/** The least part of a file that can be read alone: a tree, a CoNLL-U sentence, a spaCy document or a paragraph. */
export interface Passage {
  /** One byte a character. Decoding is left to whoever reads it, so a bad byte spoils one passage only. */
  bytes: string;
  /** Among the file's passages, from 0. */
  index: number;
  line: number;
  /** Counted for Penn brackets only. */
  column: number;
  /** Code points from the start of the file; counted for plain text only. */
  offset: number;
}

const NEXT: Record<Format, (text: string, from: number) => Extent> = {
  penn: nextBlock,
  conllu: nextSentence,
  spacy: nextDocument,
  text: nextParagraph,
};

const MIB = 2 ** 20;
const LONGEST_PASSAGE = 256 * MIB;

function codePoints(bytes: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) if ((bytes.charCodeAt(at) & 0xc0) !== 0x80) count++;
  return count;
}

/** Cuts a stream into passages, holding only the unfinished one. Where the chunks end makes no difference. */
export class PassageCutter {
  private held: string[] = [];
  private heldLength = 0;
  /** How much was held after the last search. */
  private searched = 0;
  private index = 0;
  private line = 1;
  private column = 1;
  private offset = 0;

  constructor(private readonly format: Format) {}

  /** The passages that a chunk, of one byte a character, completes. */
  push(chunk: string): Passage[] {
    this.held.push(chunk);
    this.heldLength += chunk.length;
    if (this.heldLength > LONGEST_PASSAGE) {
      const message = `The sentence or document here runs past ${LONGEST_PASSAGE / MIB} MiB. Check that it is closed, or split it.`;
      throw new InputError("body_too_large", message, { line: this.line });
    }
    // Searching a long passage again only once it has doubled keeps the time linear.
    return this.searched > MIB / 4 && this.heldLength < 2 * this.searched ? [] : this.cut(false);
  }

  end(): Passage[] {
    return this.cut(true);
  }

  private cut(isLast: boolean): Passage[] {
    const text = this.held.join("");
    const next = NEXT[this.format];
    const passages: Passage[] = [];
    let at = this.index === 0 ? 0 : 1;
    let newline = lineEnd(text, at);
    const advance = (to: number): void => {
      if (this.format === "text") this.offset += codePoints(text, at, to);
      for (; newline < to; newline = lineEnd(text, at)) {
        at = newline + 1;
        this.line++;
        this.column = 1;
      }
      if (this.format === "penn" && newline > to) this.column += codePoints(text, at, to);
      at = to;
    };
    for (let found = next(text, at); found.start < found.end && (found.complete || isLast); found = next(text, at)) {
      advance(found.start);
      const { line, column, offset } = this;
      passages.push({ bytes: text.slice(found.start, found.end), index: this.index++, line, column, offset });
      advance(found.end);
    }
    // The last character of the passage before is kept, because it tells whether the next one starts a line.
    this.held = [text.slice(Math.max(0, at - 1))];
    this.heldLength = this.held[0].length;
    this.searched = this.heldLength;
    return passages;
  }
}
