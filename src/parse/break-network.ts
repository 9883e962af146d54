import { type Heap, padded } from "../kernel/heap.js";
import { Batch } from "../learn/network/batch.js";
import { Graph, type Tensor } from "../learn/network/graph.js";
import type { Layer, WeightSource } from "../learn/network/weights.js";
import { Encoder, type EncoderShape, type Vocabulary } from "./encoder.js";

/** A word either continues a sentence (0) or starts one (1). */
export const BREAK_CLASSES = 2;
const WINDOW = 200;
/** Words read on each side of a window, for their context alone. */
const MARGIN = 20;

/** A small network that says where sentences start in a run of words. */
export class BreakNetwork {
  readonly encoder: Encoder;
  private readonly start: Layer;

  constructor(weights: WeightSource, shape: EncoderShape, vocabulary: Vocabulary) {
    this.encoder = new Encoder(weights, "breaks", shape, vocabulary);
    this.start = weights.layer("breaks.start", this.encoder.width, padded(BREAK_CLASSES));
  }

  scores(graph: Graph, states: Tensor): Tensor {
    return graph.apply(this.start, states);
  }

  /** For each word, the log odds that it starts a sentence. */
  startOdds(heap: Heap, words: readonly string[]): number[] {
    const odds: number[] = [];
    for (let from = 0; from < words.length; from += WINDOW) {
      const first = Math.max(0, from - MARGIN);
      const read = words.slice(first, from + WINDOW + MARGIN);
      heap.scoped(() => {
        const graph = new Graph(heap);
        const { values, columns } = this.scores(graph, this.encoder.encode(graph, new Batch([read.length]), [read]));
        for (let i = from; i < Math.min(words.length, from + WINDOW); i++) {
          odds.push(values[(i - first) * columns + 1] - values[(i - first) * columns]);
        }
      });
    }
    return odds;
  }
}
