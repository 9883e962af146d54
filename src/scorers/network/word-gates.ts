import type { Graph, Tensor } from "../../nn/graph.js";
import type { BidirectionalLstm } from "../../nn/lstm.js";
import type { Matrix } from "../../runtime/vector.js";
import { workspace } from "../../runtime/workspace.js";

/** A power of two. */
const SLOTS = 2048;
/** A longer string may be a view of the request, and would keep all of it alive. */
const MAX_LENGTH = 12;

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

  /** What gives each direction's gates for the words. Only those that are not kept are embedded and projected. */
  of<W extends HashedWord>(
    graph: Graph,
    words: readonly W[],
    embed: (words: readonly W[]) => Tensor,
    layer: BidirectionalLstm,
  ): (direction: number) => Tensor {
    const missing: W[] = [];
    const fresh = words.map((word) => (this.words[slotOf(word)] === word.word ? -1 : missing.push(word) - 1));
    const embedded = embed(missing);
    const found = this.kept.map((_, direction) => layer.project(graph, embedded, direction).values);
    return (direction) => {
      const gates = graph.unset(words.length, found[direction].columns);
      for (let row = 0; row < words.length; row++) {
        if (fresh[row] < 0) gates.values.setRow(row, this.kept[direction], slotOf(words[row]));
        else gates.values.setRow(row, found[direction], fresh[row]);
      }
      // Until both directions have read them, the kept rows must stay as they are.
      if (direction === found.length - 1) for (const [row, word] of missing.entries()) this.offer(word, found, row);
      return gates;
    };
  }

  /** A known word takes the place of a rarer one. */
  private offer(offered: HashedWord, gates: readonly Matrix[], row: number): void {
    const { word, vector } = offered;
    const slot = slotOf(offered);
    if (word.length > MAX_LENGTH || vector === 0 || vector > (this.vectors[slot] || vector)) return;
    this.words[slot] = word;
    this.vectors[slot] = vector;
    for (let way = 0; way < gates.length; way++) this.kept[way].setRow(slot, gates[way], row);
  }
}
