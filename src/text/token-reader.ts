import type { SourceText, Unparsed } from "../core/sentence.js";
import { tokenEnd, tokenStart } from "./english-tokens.js";
import { isHanAt } from "./han.js";
import { markupEnd } from "./markup.js";

/** A sentence and where it lies in the text that it was found in. */
export interface LocatedTokens extends Unparsed {
  source: SourceText & { unitStart: number };
}

export interface Tokens {
  words: string[];
  /** Offsets into the text, in UTF-16 code units. */
  starts: number[];
  ends: number[];
}

/** Whether a word is in the dictionary. */
export type IsWord = (word: string) => boolean;

/** What follows the first part of a word that a typesetter broke. */
const BROKEN = /(?:[-‐]|(?<=\u00ad))[ \t]?(?:\r\n?|\n)[ \t]{0,20}(\p{Ll}{2,40})/uy;
const LETTERS = /^\p{L}+\u00ad?$/u;
const ITEM_NUMBER = /^\d\d?[.．、)）]$/;
const BULLET = /^[-*+•·–]$/;
/** A longer run of markup is read as words, so that no sentence grows without bound. */
const MAX_MARKUP = 20;

/** A bullet, or the number of a Chinese item. The English models have learnt to pass over their own. */
function listMarks({ words, starts, ends }: Tokens): number[] {
  if (words.length > 1 && BULLET.test(words[0]) && starts[1] > ends[0]) return [0];
  return words.length > 2 && isHanAt(words[2], 0) && ITEM_NUMBER.test(words[0] + words[1]) ? [0, 1] : [];
}

/** Reads a text's tokens one at a time, and holds them until they are taken as sentences. */
export class TokenReader {
  /** Without markup, which neither the rules for breaks nor the networks see. */
  readonly held: Tokens = { words: [], starts: [], ends: [] };
  private readonly markup: Omit<Tokens, "words"> = { starts: [], ends: [] };
  private next: number;

  constructor(
    private readonly text: string,
    private readonly isWord: IsWord,
  ) {
    this.next = tokenStart(text, 0);
  }

  /** Adds a token to `held`; false at the end of the text. */
  read(): boolean {
    const { text, held, markup } = this;
    for (let marks = 0; this.next >= 0; marks++) {
      const start = this.next;
      const markEnd = marks < MAX_MARKUP ? markupEnd(text, start) : -1;
      const into = markEnd < 0 ? held : markup;
      const end = markEnd < 0 ? this.readWord(start) : markEnd;
      into.starts.push(start);
      into.ends.push(end);
      this.next = tokenStart(text, end);
      if (markEnd < 0) return true;
    }
    return false;
  }

  /** How many tokens of markup are held. */
  get marks(): number {
    return this.markup.starts.length;
  }

  /** The first `count` held tokens with their markup: all that is before them, and what clings to their end. */
  take(count: number): LocatedTokens {
    const { text, held, markup } = this;
    const words = held.words.splice(0, count);
    const [starts, ends] = [held.starts.splice(0, count), held.ends.splice(0, count)];
    const ignored = markup.starts[0] < starts[0] ? [] : listMarks({ words, starts, ends });
    const isOwn = (start: number): boolean => held.words.length === 0 || start <= ends[ends.length - 1];
    for (let at = 0; markup.starts.length > 0 && isOwn(markup.starts[0]);) {
      const [start, end] = [markup.starts.shift() as number, markup.ends.shift() as number];
      while (starts[at] < start) at++;
      words.splice(at, 0, text.slice(start, end));
      starts.splice(at, 0, start);
      ends.splice(at, 0, end);
      ignored.push(at);
    }
    const from = starts[0] ?? 0;
    const within = (offset: number): number => offset - from;
    const source = {
      text: text.slice(from, ends.at(-1) ?? 0),
      starts: starts.map(within),
      ends: ends.map(within),
      unitStart: from,
    };
    return ignored.length > 0 ? { words, source, ignored } : { words, source };
  }

  /** Returns its end. A word that is broken over two lines is one token. */
  private readWord(start: number): number {
    const { text, held, isWord } = this;
    const end = tokenEnd(text, start);
    const word = text.slice(start, end);
    BROKEN.lastIndex = end;
    const rest = text[end] === " " ? undefined : BROKEN.exec(text)?.[1];
    const first = rest === undefined ? word : word.replace(/\u00ad$/, "");
    // `well-known` keeps its hyphen wherever the line ends.
    const isBroken =
      rest !== undefined &&
      LETTERS.test(word) &&
      (first !== word || isWord(first + rest) || !isWord(first) || !isWord(rest));
    held.words.push(isBroken ? text.slice(start, BROKEN.lastIndex) : word);
    return isBroken ? BROKEN.lastIndex : end;
  }
}
