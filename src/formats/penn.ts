import { InputError } from "../syntax/input-error.js";
import type { PhraseSentence } from "../syntax/sentence.js";
import { CLOSE, LineCounter, OPEN, SPACE, skipBlanks, withNewlines } from "./characters.js";
import { type Block, isBareBracket, nextBlock } from "./penn-blocks.js";
import { categoryAt, PhraseBuilder } from "./phrase-builder.js";
import { NO_LIMITS, quoted, type Reading, type ReadLimits, sentencesOf, sentenceTooLong } from "./reading.js";

const ESCAPE_ADVICE = "and write brackets inside words as -LRB- and -RRB-";

class PennScanner {
  private readonly lines: LineCounter;
  private block: Block;
  private at: number;

  constructor(
    private readonly text: string,
    private readonly limits: ReadLimits,
  ) {
    this.lines = new LineCounter(text);
    this.block = nextBlock(text, 0);
    this.at = this.block.start;
  }

  next(): Reading<PhraseSentence> | undefined {
    this.at = skipBlanks(this.text, this.at, this.block.end);
    if (this.at === this.block.end) {
      this.block = nextBlock(this.text, this.at);
      this.at = this.block.start;
    }
    if (this.at === this.text.length) return undefined;
    const reading = this.unbalanced() ?? this.tree();
    if (reading instanceof InputError) this.at = this.block.end;
    return reading;
  }

  private fault(code: string, message: string, at: number): InputError {
    return new InputError(code, message, this.lines.placeAt(at));
  }

  private unbalanced(): InputError | undefined {
    const { start, unclosed, surplus } = this.block;
    if (surplus >= 0) {
      return this.fault("unbalanced_brackets", `This ")" closes nothing. Remove it, ${ESCAPE_ADVICE}.`, surplus);
    }
    if (unclosed === 0) return undefined;
    if (unclosed > this.limits.depth) return this.tooDeep(start);
    const lack = unclosed === 1 ? "a closing bracket" : `${unclosed} closing brackets`;
    const message = `The tree that starts here lacks ${lack}. Close each "(", ${ESCAPE_ADVICE}.`;
    return this.fault("unbalanced_brackets", message, start);
  }

  private tooDeep(at: number): InputError {
    const message = `Brackets nest more than ${this.limits.depth} deep. Flatten the tree, or raise the limit on depth.`;
    return this.fault("tree_too_deep", message, at);
  }

  private stray(at: number, inTree: boolean): InputError {
    const { text } = this;
    const message = inTree
      ? `The word ${quoted(text.slice(at, this.atomEnd(at)))} has no tag of its own. Write each word as (TAG word).`
      : `${quoted(text.slice(at, this.block.end).trim())} is outside any tree. Remove it, or start its line with #.`;
    return this.fault("invalid_tree", message, at);
  }

  private atomEnd(from: number): number {
    const { text } = this;
    const { end } = this.block;
    let at = from;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code <= CLOSE && (code >= OPEN || code <= SPACE)) break;
    }
    return at;
  }

  /** Reads one tree of a block whose brackets balance. */
  private tree(): Reading<PhraseSentence> {
    const { text, limits } = this;
    const { end } = this.block;
    const start = this.at;
    const builder = new PhraseBuilder();
    let at = start;
    do {
      const code = text.charCodeAt(at);
      if (code === CLOSE) {
        builder.close();
        at++;
      } else if (code !== OPEN) {
        return this.stray(at, builder.depth > 0);
      } else {
        if (builder.depth >= limits.depth) return this.tooDeep(at);
        const labelStart = skipBlanks(text, at + 1, end);
        const labelEnd = this.atomEnd(labelStart);
        const label = categoryAt(text, labelStart, labelEnd);
        at = skipBlanks(text, labelEnd, end);
        const wordEnd = this.atomEnd(at) + (label.length === 5 && this.isBracketWord(at) ? 1 : 0);
        if (wordEnd === at) {
          builder.open(label);
          continue;
        }
        const close = skipBlanks(text, wordEnd, end);
        if (text.charCodeAt(close) !== CLOSE) return this.stray(text.charCodeAt(close) === OPEN ? at : close, true);
        builder.word(text.slice(at, wordEnd), label);
        if (builder.words.length > limits.tokens) return sentenceTooLong(limits.tokens, this.lines.placeAt(start));
        at = close + 1;
      }
      at = skipBlanks(text, at, end);
    } while (builder.depth > 0);
    this.at = at;
    return { sentence: builder.finish(), line: this.lines.lineAt(start) };
  }

  private isBracketWord(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return (code === OPEN || code === CLOSE) && isBareBracket(this.text, at);
  }
}

/** Each tree of a text, or the error that stands in its place. */
export function* scanPenn(text: string, limits: ReadLimits = NO_LIMITS): Generator<Reading<PhraseSentence>> {
  const scanner = new PennScanner(withNewlines(text), limits);
  for (let reading = scanner.next(); reading !== undefined; reading = scanner.next()) yield reading;
}

/** Each tree of a text. Throws an `InputError` at the first bad one. */
export function readPenn(text: string, limits: ReadLimits = NO_LIMITS): Generator<PhraseSentence> {
  return sentencesOf(scanPenn(text, limits));
}
