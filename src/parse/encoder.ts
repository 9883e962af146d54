import { lookUp } from "../learn/hash-index.js";
import type { Batch } from "../learn/network/batch.js";
import type { Graph, Tensor } from "../learn/network/graph.js";
import { BidirectionalLstm } from "../learn/network/lstm.js";
import type { Embeddings, Layer, WeightSource } from "../learn/network/weights.js";
import type { WordVectors } from "../lexicon/word-vectors.js";
import { FEATURES_PER_WORD, hashFeatures } from "./word-features.js";

/** Every size is a multiple of 16. */
export interface EncoderShape {
  embedding: number;
  /** Of each direction. */
  hidden: number;
  layers: number;
}

/** What the encoder knows of single words. */
export interface Vocabulary {
  vectors: WordVectors;
  /** From a feature's hash to its row, counting from 1. */
  featureIndex: Int32Array;
  features: number;
}

/** Says, in training, whether to hide a word's feature or (as feature row 0) its pretrained vector. */
export type Hide = (kind: number, featureRow: number) => boolean;
export const PRETRAINED_VECTOR = -1;

/** Pretrained vectors have length 1; this gives their values about the spread of the network's other inputs. */
const VECTOR_LENGTH = 6;

/** Gives each word a vector that reflects its whole sentence. */
export class Encoder {
  readonly width: number;
  private readonly embeddings: Embeddings;
  private readonly projection: Layer;
  private readonly layers: BidirectionalLstm[];
  private readonly hashes = new Int32Array(FEATURES_PER_WORD);

  constructor(
    weights: WeightSource,
    name: string,
    { embedding, hidden, layers }: EncoderShape,
    private readonly vocabulary: Vocabulary,
  ) {
    this.width = 2 * hidden;
    this.embeddings = weights.embeddings(`${name}.features`, vocabulary.features + 1, embedding);
    this.projection = weights.layer(`${name}.vectors`, vocabulary.vectors.stride, embedding);
    this.layers = Array.from(
      { length: layers },
      (_, i) => new BidirectionalLstm(weights, `${name}.lstm${i}`, i === 0 ? embedding : this.width, hidden),
    );
  }

  encode(graph: Graph, batch: Batch, sentences: readonly (readonly string[])[], hide?: Hide): Tensor {
    const [first, ...rest] = this.layers;
    let states = first.run(graph, batch, graph.drop(this.embed(graph, batch, sentences, hide)));
    for (const layer of rest) {
      const change = layer.run(graph, batch, graph.drop(states));
      // A new tensor, because the layer's gradient needs its output as it was.
      states = graph.add(graph.add(graph.zeros(batch.rows, this.width), states), change);
    }
    return graph.drop(states);
  }

  private embed(graph: Graph, batch: Batch, sentences: readonly (readonly string[])[], hide?: Hide): Tensor {
    const { vectors, featureIndex } = this.vocabulary;
    const { hashes } = this;
    const pretrained = graph.zeros(batch.rows, vectors.stride);
    const learned = graph.zeros(batch.rows, this.projection.outputs);
    const vectorsStart = vectors.values.byteOffset;
    sentences.forEach((words, sentence) => {
      for (let i = 0; i < words.length; i++) {
        const row = batch.rowOf(sentence, i);
        const vector = vectorsStart + vectors.rowOf(hashFeatures(words[i], hashes)) * vectors.stride;
        if (!hide?.(PRETRAINED_VECTOR, 0)) {
          graph.kernel.addBytes(pretrained.at(row), vectors.scale * VECTOR_LENGTH, vector, vectors.stride);
        }
        for (let kind = 0; kind < FEATURES_PER_WORD; kind++) {
          const feature = lookUp(featureIndex, hashes[kind]);
          if (feature !== 0 && !hide?.(kind, feature)) graph.addEmbedding(learned, row, this.embeddings, feature);
        }
      }
    });
    return graph.add(graph.apply(this.projection, pretrained), learned);
  }
}
