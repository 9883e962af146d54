import { MIN_VIEW } from "../../core/own-copy.js";
import type { Graph, Tensor } from "../../nn/graph.js";
import type { Matrix } from "../../runtime/vector.js";
import { workspace } from "../../runtime/workspace.js";

/** A power of two. */
const SLOTS = 2048;

export interface HashedWord {
  word: string;
  hash: number;
  /** The row of its pretrained vector. Commoner words have lower ones, and unknown words 0. */
  vector: number;
}

function slotOf({ word, hash }: HashedWord): number {
  return (hash + word.charCodeAt(0)) & (SLOTS - 1);
}

/** Keeps what common words give the gates of an encoder's first layer, which is the same in every sentence. */
export class WordGates {
  private readonly words = new Array<string | undefined>(SLOTS).fill(undefined);
  private readonly vectors = new Int32Array(SLOTS);
  /** For each direction, [slot][gate] */
  private readonly kept: Matrix[];

  constructor(width: number) {
    this.kept = [workspace.unset(SLOTS, width), workspace.unset(SLOTS, width)];
  }

  /** What `project` gives for the words. It is asked only for those that are not kept. */
  of<W extends HashedWord>(graph: Graph, words: readonly W[], project: (words: readonly W[]) => Tensor[]): Tensor[] {
    const { kept } = this;
    const gates = kept.map(({ columns }) => workspace.unset(words.length, columns));
    const missing: number[] = [];
    for (let row = 0; row < words.length; row++) {
      const slot = slotOf(words[row]);
      if (this.words[slot] !== words[row].word) missing.push(row);
      else for (let way = 0; way < kept.length; way++) gates[way].setRow(row, kept[way], slot);
    }
    const found = project(missing.map((row) => words[row]));
    for (let i = 0; i < missing.length; i++) {
      for (let way = 0; way < kept.length; way++) gates[way].setRow(missing[i], found[way].values, i);
      this.offer(words[missing[i]], found, i);
    }
    return gates.map((values) => graph.input(values));
  }

  /** A known word takes the place of a rarer one, unless it may be a view that keeps the request alive. */
  private offer(offered: HashedWord, gates: readonly Tensor[], row: number): void {
    const { word, vector } = offered;
    const slot = slotOf(offered);
    if (word.length >= MIN_VIEW || vector === 0 || vector > (this.vectors[slot] || vector)) return;
    this.words[slot] = word;
    this.vectors[slot] = vector;
    for (let way = 0; way < gates.length; way++) this.kept[way].setRow(slot, gates[way].values, row);
  }
}
