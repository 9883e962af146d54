import type { OffsetUnit } from "../core/choices.js";
import { ownCopy } from "../core/own-copy.js";
import type { SourceText, Tokens } from "../core/sentence.js";

const SURROGATE = /[\ud800-\udbff]/;

/** The text of a sentence's spans, and where they lie in its source. */
export class SpanTexts {
  /** Whether there is a source. */
  readonly isLocated: boolean;
  /** The source, or else the words joined, and the offsets of the tokens in it. */
  private readonly text: string;
  private readonly starts: readonly number[];
  private readonly ends: readonly number[];
  /** From UTF-16 offsets to code points, where the two differ. */
  private readonly codePoints: Int32Array | undefined;

  constructor({ source, words }: Tokens, separator: string, unit?: OffsetUnit) {
    const { text, starts, ends } = source ?? joined(words, separator);
    this.isLocated = source !== undefined;
    this.text = text;
    this.starts = starts;
    this.ends = ends;
    this.codePoints = this.isLocated && unit !== "utf16" && SURROGATE.test(text) ? codePointsOf(text) : undefined;
  }

  textOf(start: number, end: number): string {
    return ownCopy(this.text.slice(this.starts[start], this.ends[end - 1]));
  }

  charStart(start: number): number {
    return this.codePoints?.[this.starts[start]] ?? this.starts[start];
  }

  charEnd(end: number): number {
    return this.codePoints?.[this.ends[end - 1]] ?? this.ends[end - 1];
  }
}

function joined(words: readonly string[], separator: string): SourceText {
  const starts = new Array<number>(words.length);
  const ends = new Array<number>(words.length);
  for (let token = 0, at = 0; token < words.length; at = ends[token++] + separator.length) {
    starts[token] = at;
    ends[token] = at + words[token].length;
  }
  return { text: words.join(separator), starts, ends };
}

function codePointsOf(text: string): Int32Array {
  const codePoints = new Int32Array(text.length + 1);
  let offset = 0;
  let count = 0;
  for (const character of text) {
    offset += character.length;
    codePoints[offset] = ++count;
  }
  return codePoints;
}
