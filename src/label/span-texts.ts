import type { Argument, Predicate } from "../syntax/frame.js";
import type { Sentence } from "../syntax/sentence.js";

const SURROGATE = /[\ud800-\udbff]/;

/** The text of a sentence's spans, and where they lie in its source. */
export class SpanTexts {
  /** From UTF-16 offsets to code points, where the two differ. */
  private readonly codePoints: Int32Array | undefined;

  constructor(
    private readonly sentence: Sentence,
    private readonly separator: string,
  ) {
    const text = sentence.source?.text;
    if (text === undefined || !SURROGATE.test(text)) return;
    this.codePoints = new Int32Array(text.length + 1);
    let offset = 0;
    let count = 0;
    for (const character of text) {
      offset += character.length;
      this.codePoints[offset] = ++count;
    }
  }

  textOf(start: number, end: number): string {
    const { source, words } = this.sentence;
    if (source) return source.text.slice(source.starts[start], source.ends[end - 1]);
    let text = words[start];
    for (let token = start + 1; token < end; token++) text += this.separator + words[token];
    return text;
  }

  locate(target: Predicate | Argument, start: number, end: number): void {
    const { source } = this.sentence;
    if (!source) return;
    target.charStart = this.codePoints?.[source.starts[start]] ?? source.starts[start];
    target.charEnd = this.codePoints?.[source.ends[end - 1]] ?? source.ends[end - 1];
  }
}
