import { Graph, type Tensor } from "../../nn/graph.js";
import type { Layer, WeightSource } from "../../nn/weights.js";
import { padded } from "../../runtime/kernel.js";
import { workspace } from "../../runtime/workspace.js";
import { Encoder, type EncoderShape, type Vocabulary } from "./encoder.js";

/** A token either continues (0) or starts (1). */
export const BREAK_CLASSES = 2;
const WINDOW = 200;
/** Words read on each side of a window, for their context alone. */
const MARGIN = 20;

/** A small network that says where sentences start in a run of words, or words in a run of characters. */
export class BreakNetwork {
  readonly encoder: Encoder;
  private readonly start: Layer;

  constructor(weights: WeightSource, name: string, shape: EncoderShape, vocabulary: Vocabulary) {
    this.encoder = new Encoder(weights, name, shape, vocabulary);
    this.start = weights.layer(`${name}.start`, this.encoder.width, padded(BREAK_CLASSES));
  }

  scores(graph: Graph, states: Tensor): Tensor {
    return graph.apply(this.start, states);
  }

  /** For each token, the log odds that something starts there. */
  startOdds(words: readonly string[]): number[] {
    const odds: number[] = [];
    for (let from = 0; from < words.length; from += WINDOW) {
      const first = Math.max(0, from - MARGIN);
      const read = words.slice(first, from + WINDOW + MARGIN);
      workspace.scoped(() => {
        const graph = new Graph();
        const { values } = this.scores(graph, this.encoder.encode(graph, [read]).states);
        for (let i = from; i < Math.min(words.length, from + WINDOW); i++) {
          odds.push(values.get(i - first, 1) - values.get(i - first, 0));
        }
      });
    }
    return odds;
  }
}
