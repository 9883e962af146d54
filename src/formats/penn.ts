import { InputError } from "../core/input-error.js";
import type { PhraseSentence } from "../core/sentence.js";
import { CLOSE, DAMAGE, LineCounter, OPEN, SPACE, skipBlanks, withNewlines } from "./characters.js";
import { type Block, isBareBracket, nextBlock } from "./penn-blocks.js";
import { firstTreeEnd, missingBracketAt } from "./penn-recovery.js";
import { categoryAt, PhraseBuilder } from "./phrase-builder.js";
import { NO_LIMITS, quoted, type ReadLimits, type ReadResult, sentencesOf, sentenceTooLong } from "./read-result.js";
import { notUtf8 } from "./utf8.js";

const ESCAPE_ADVICE = "and write brackets inside words as -LRB- and -RRB-";

const PHRASE_LABEL =
  /^(?:|ROOT|TOP|S1?|SQ|SINV|SBARQ?|FRAG|INTJ|X|NML|NX|NAC|PRN|[NVPICQ]P|(?:WH)?AD[JV]P|WH[NP]P|UCP)$/;

class PennScanner {
  private readonly lines: LineCounter;
  private readonly builder = new PhraseBuilder();
  private block: Block;
  private at: number;

  constructor(
    private readonly text: string,
    private readonly limits: ReadLimits,
  ) {
    this.lines = new LineCounter(text);
    this.block = this.blockFrom(0);
    this.at = this.block.start;
  }

  next(): ReadResult<PhraseSentence> | undefined {
    this.at = skipBlanks(this.text, this.at, this.block.end);
    if (this.at === this.block.end) {
      this.block = this.blockFrom(this.at);
      this.at = this.block.start;
    }
    if (this.at === this.text.length) return undefined;
    const start = this.at;
    const fault = this.unbalanced();
    const result = fault ?? this.tree();
    if (result instanceof InputError) this.at = fault ? this.block.end : firstTreeEnd(this.text, start, this.block.end);
    if (!this.text.slice(start, this.at).includes(DAMAGE)) return result;
    return notUtf8({ line: result instanceof InputError ? result.place.line : result.line });
  }

  /** A block that does not balance is cut where its first sentence ends, so that its other trees are not lost. */
  private blockFrom(from: number): Block {
    const block = nextBlock(this.text, from);
    const isSound = block.unclosed === 0 && block.surplus < 0;
    return isSound ? block : nextBlock(this.text, block.start, firstTreeEnd(this.text, block.start, block.end));
  }

  private fault(code: string, message: string, at: number): InputError {
    return new InputError(code, message, this.lines.placeAt(at));
  }

  private unbalanced(): InputError | undefined {
    const { start, end, unclosed, surplus } = this.block;
    if (surplus >= 0) {
      return this.fault("unbalanced_brackets", `This ")" closes nothing. Remove it, ${ESCAPE_ADVICE}.`, surplus);
    }
    if (unclosed === 0) return undefined;
    if (unclosed > this.limits.depth) return this.tooDeep(start);
    const lack = unclosed === 1 ? "a closing bracket" : `${unclosed} closing brackets`;
    const likely = missingBracketAt(this.text, start, end);
    const cause =
      likely === undefined ? `The tree that starts here lacks ${lack}` : `The tree lacks ${lack}, most likely here`;
    return this.fault("unbalanced_brackets", `${cause}. Close each "(", ${ESCAPE_ADVICE}.`, likely ?? start);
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
  private tree(): ReadResult<PhraseSentence> {
    const { text, limits, builder } = this;
    const { end } = this.block;
    const start = this.at;
    builder.reset();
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
        let wordEnd = this.atomEnd(at) + (label.length === 5 && this.isBracketWord(at) ? 1 : 0);
        if (wordEnd === at) {
          const tagStart = labelStart + label.length;
          builder.isTreebank ||= tagStart < labelEnd && text.startsWith("-SBJ", tagStart);
          builder.open(label);
          continue;
        }
        // Stanza leaves a space in a token such as a telephone number.
        if (text.charCodeAt(wordEnd) === SPACE && !PHRASE_LABEL.test(label)) {
          wordEnd += /^[^()\n]*/.exec(text.slice(wordEnd, end))?.[0].trimEnd().length ?? 0;
        }
        const close = skipBlanks(text, wordEnd, end);
        if (text.charCodeAt(close) !== CLOSE) return this.stray(text.charCodeAt(close) === OPEN ? at : close, true);
        builder.word(text.slice(at, wordEnd), label);
        if (builder.length > limits.tokens) return sentenceTooLong(limits.tokens, this.lines.placeAt(start));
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
export function* scanPenn(text: string, limits: ReadLimits = NO_LIMITS): Generator<ReadResult<PhraseSentence>> {
  const scanner = new PennScanner(withNewlines(text), limits);
  for (let result = scanner.next(); result !== undefined; result = scanner.next()) yield result;
}

/** Each tree of a text. Throws an `InputError` at the first bad one. */
export function readPenn(text: string, limits: ReadLimits = NO_LIMITS): Generator<PhraseSentence> {
  return sentencesOf(scanPenn(text, limits));
}
