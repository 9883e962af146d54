import type { PhraseSentence, PhraseTree } from "../core/sentence.js";
import { HYPHEN } from "./characters.js";
import { symbolAt } from "./symbols.js";

const ESCAPE = /-[LR][RSC]B-|\\[/*]/g;
const ESCAPED: Record<string, string> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
  "\\/": "/",
  "\\*": "*",
};
const BACKSLASH = 92;
const EQUALS = 61;
const BAR = 124;

/** Turns `-LRB-` and the other treebank escapes into the characters that they stand for. */
export function unescapeWord(word: string): string {
  for (let i = word.length - 2; i >= 0; i--) {
    const code = word.charCodeAt(i);
    if (code === HYPHEN || code === BACKSLASH) return word.replace(ESCAPE, (spelling) => ESCAPED[spelling]);
  }
  return word;
}

/** A label without its function tags and indices: `NP` for `NP-SBJ-1`, but `-NONE-` for `-NONE-`. */
export function categoryAt(text: string, from: number, to: number): string {
  if (text.charCodeAt(from) !== HYPHEN) {
    for (let i = from + 1; i < to; i++) {
      const code = text.charCodeAt(i);
      if (code === HYPHEN || code === EQUALS || code === BAR) return symbolAt(text, from, i);
    }
  }
  return symbolAt(text, from, to);
}

/** Whether a label only wraps a whole tree. */
function isWrapper(label: string): boolean {
  return label === "" || label === "ROOT" || label === "TOP" || label === "S1";
}

/** Builds sentences from their brackets in reading order, leaving out wrappers, traces and emptied phrases. */
export class PhraseBuilder {
  /** How many words the sentence has so far, and how many brackets are open. */
  length = 0;
  depth = 0;
  /** Whether it has had a trace, a subject's function tag, or the wrapper of OntoNotes. */
  isTreebank = false;
  // Each sentence overwrites the start of these, and gets copies that have no room to spare.
  private readonly words: string[] = [];
  private readonly tags: string[] = [];
  private readonly tree: PhraseTree = { labels: [], parents: [], starts: [], ends: [], tokenParents: [] };
  /** For each open bracket, the phrase that was open before it. */
  private readonly outer: number[] = [];
  private phrases = 0;
  private current = -1;

  reset(): void {
    this.length = this.depth = this.phrases = 0;
    this.current = -1;
    this.isTreebank = false;
  }

  /** `label` is a bare category, as `categoryAt` gives it. */
  open(label: string): void {
    this.outer[this.depth++] = this.current;
    this.isTreebank ||= label === "TOP";
    if (isWrapper(label)) return;
    const { labels, parents, starts, ends } = this.tree;
    const phrase = this.phrases++;
    labels[phrase] = label;
    parents[phrase] = this.current;
    starts[phrase] = ends[phrase] = this.length;
    this.current = phrase;
  }

  word(word: string, tag: string): void {
    this.isTreebank ||= tag === "-NONE-";
    if (tag === "-NONE-") return;
    const token = this.length++;
    this.words[token] = unescapeWord(word);
    this.tags[token] = tag;
    this.tree.tokenParents[token] = this.current;
  }

  /** Needs an open bracket. */
  close(): void {
    const closed = this.current;
    this.current = this.outer[--this.depth];
    if (closed === this.current) return;
    this.tree.ends[closed] = this.length;
    // An empty phrase is the last one: whatever it held was empty too, and is already gone.
    if (this.tree.starts[closed] === this.length) this.phrases--;
  }

  /** Needs every bracket closed. */
  finish(): PhraseSentence {
    const { length, phrases } = this;
    const { labels, parents, starts, ends, tokenParents } = this.tree;
    const tree = {
      labels: labels.slice(0, phrases),
      parents: parents.slice(0, phrases),
      starts: starts.slice(0, phrases),
      ends: ends.slice(0, phrases),
      tokenParents: tokenParents.slice(0, length),
    };
    const hasTop = length === 0 || (phrases > 0 && starts[0] === 0 && ends[0] === length);
    return {
      scheme: "penn",
      words: this.words.slice(0, length),
      tags: this.tags.slice(0, length),
      isTreebank: this.isTreebank || undefined,
      phrases: hasTop ? tree : withTop(tree, length),
    };
  }
}

function withTop(tree: PhraseTree, length: number): PhraseTree {
  return {
    labels: ["X"].concat(tree.labels),
    parents: [-1].concat(tree.parents.map((parent) => parent + 1)),
    starts: [0].concat(tree.starts),
    ends: [length].concat(tree.ends),
    tokenParents: tree.tokenParents.map((parent) => parent + 1),
  };
}
