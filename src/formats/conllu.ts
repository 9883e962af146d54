import { InputError } from "../syntax/input-error.js";
import type { DependencySentence } from "../syntax/sentence.js";
import { HASH, HYPHEN, isBlank, lineEnd, skipBlanks, withNewlines } from "./characters.js";
import { ConlluRows } from "./conllu-rows.js";
import type { Extent } from "./extent.js";
import { NO_LIMITS, type Reading, type ReadLimits, sentencesOf } from "./reading.js";
import { type DependencyScheme, schemeOfConllu } from "./scheme.js";

const TEXT_COMMENT = /#[ \t]*text[ \t]*= ?/y;
const ONE = 49;

/** Whether a row has the ID 1 or a range from 1. */
function isFirstRow(text: string, at: number): boolean {
  return text.charCodeAt(at) === ONE && (isBlank(text.charCodeAt(at + 1)) || text.charCodeAt(at + 1) === HYPHEN);
}

class ConlluScanner {
  private at = 0;
  private line = 1;

  constructor(
    private readonly text: string,
    private readonly limits: ReadLimits,
    private readonly scheme: DependencyScheme,
  ) {}

  next(): Reading<DependencySentence> | undefined {
    const { text } = this;
    const rows = new ConlluRows(this.scheme, this.limits.tokens);
    let error: InputError | undefined;
    let firstLine = 0;
    for (let end = 0; this.at < text.length; this.at = end + 1, this.line++) {
      end = lineEnd(text, this.at);
      const from = skipBlanks(text, this.at, end);
      if (from === end) {
        if (firstLine > 0) break;
        continue;
      }
      let to = end;
      while (isBlank(text.charCodeAt(to - 1))) to--;
      // Files joined without a blank line between them still show where a sentence starts.
      if (text.charCodeAt(from) === HASH) {
        TEXT_COMMENT.lastIndex = from;
        if (!TEXT_COMMENT.test(text)) continue;
        if (rows.length > 0) break;
        rows.text = text.slice(TEXT_COMMENT.lastIndex, to);
      } else {
        if (rows.length > 0 && isFirstRow(text, from)) break;
        firstLine ||= this.line;
        error ??= rows.add(text, from, to, this.line);
      }
    }
    if (firstLine === 0) return undefined;
    const sentence = error ?? rows.finish();
    return sentence instanceof InputError ? sentence : { sentence, line: firstLine };
  }
}

/** Each sentence of a CoNLL-U text, or the error that stands in its place. */
export function* scanConllu(
  text: string,
  limits: ReadLimits = NO_LIMITS,
  scheme: DependencyScheme = schemeOfConllu(text) ?? "ud",
): Generator<Reading<DependencySentence>> {
  const scanner = new ConlluScanner(withNewlines(text), limits, scheme);
  for (let reading = scanner.next(); reading !== undefined; reading = scanner.next()) yield reading;
}

/** Each sentence of a CoNLL-U text. Throws an `InputError` at the first bad one. */
export function readConllu(
  text: string,
  limits?: ReadLimits,
  scheme?: DependencyScheme,
): Generator<DependencySentence> {
  return sentencesOf(scanConllu(text, limits, scheme));
}

/** The first sentence at or after `from`, with its comments. */
export function nextSentence(text: string, from: number): Extent {
  const start = skipBlanks(text, from, text.length);
  let hasRows = false;
  for (let at = start, end = lineEnd(text, at); end < text.length; at = end + 1, end = lineEnd(text, at)) {
    const first = skipBlanks(text, at, end);
    if (first < end) hasRows ||= text.charCodeAt(first) !== HASH;
    else if (hasRows) return { start, end: at, complete: true };
  }
  return { start, end: text.length, complete: false };
}
