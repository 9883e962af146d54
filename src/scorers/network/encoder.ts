import { hashText } from "../../core/hash.js";
import type { Language } from "../../languages/language.js";
import type { WordVectors } from "../../lexicon/word-vectors.js";
import { Batch } from "../../nn/batch.js";
import { FeatureEmbeddings, type FeatureRows, type Hide } from "../../nn/feature-embeddings.js";
import type { Graph, Tensor } from "../../nn/graph.js";
import { BidirectionalLstm } from "../../nn/lstm.js";
import type { Layer, WeightSource } from "../../nn/weights.js";
import { ByteMatrix } from "../../runtime/byte-matrix.js";
import { wordFeatures } from "./word-features.js";

/** Every size is a multiple of 16. */
export interface EncoderShape {
  embedding: number;
  /** Of each direction. */
  hidden: number;
  layers: number;
}

/** Reads a sentence, and gives each token's features in a buffer that the next call overwrites. */
export type Describe = (
  words: readonly string[],
  forms: readonly string[],
) => (token: number, hash: number) => Int32Array;

const describeWords: Describe = (words, forms) => (token, hash) => wordFeatures(words[token], forms[token], hash);

/** What the encoder knows of single words. */
export interface Vocabulary {
  language: Language;
  vectors: WordVectors;
  features: FeatureRows;
  /** By default, each word's own spelling. */
  describe?: Describe;
}

/** A batch's words, one sentence after another. */
export interface Encoded {
  /** [word][width] */
  states: Tensor;
  /** Each sentence's first row, and then the number of rows. */
  starts: number[];
  /** Each word's normalised form, the hash of that, and the row of its pretrained vector. */
  forms: string[];
  hashes: number[];
  vectorRows: number[];
}

/** What `Hide` is asked about in place of a feature's row. */
const PRETRAINED_VECTOR = 0;

/** Pretrained vectors have length 1; this gives their values about the spread of the network's other inputs. */
const VECTOR_LENGTH = 6;

/** Gives each word a vector that reflects its whole sentence. */
export class Encoder {
  readonly width: number;
  readonly pretrained: ByteMatrix;
  private readonly embeddings: FeatureEmbeddings;
  private readonly projection: Layer;
  private readonly layers: BidirectionalLstm[];

  constructor(
    weights: WeightSource,
    name: string,
    { embedding, hidden, layers }: EncoderShape,
    private readonly vocabulary: Vocabulary,
  ) {
    this.width = 2 * hidden;
    this.pretrained = new ByteMatrix(vocabulary.vectors.values, vocabulary.vectors.stride);
    this.embeddings = new FeatureEmbeddings(weights, `${name}.features`, vocabulary.features, embedding);
    this.projection = weights.layer(`${name}.vectors`, vocabulary.vectors.stride, embedding);
    this.layers = Array.from(
      { length: layers },
      (_, i) => new BidirectionalLstm(weights, `${name}.lstm${i}`, i === 0 ? embedding : this.width, hidden),
    );
  }

  /** Each sentence has at least one word. */
  encode(graph: Graph, sentences: readonly (readonly string[])[], hide?: Hide): Encoded {
    const batch = new Batch(sentences.map((words) => words.length));
    const embedded = this.embed(graph, batch, sentences, hide);
    const [first, ...rest] = this.layers;
    let states = first.run(graph, batch, graph.drop(embedded.states));
    for (const layer of rest) states = graph.sum(states, layer.run(graph, batch, graph.drop(states)));
    return { ...embedded, states: graph.drop(graph.gather(states, batch.order)) };
  }

  /** The states that it returns are in the batch's order. */
  private embed(graph: Graph, batch: Batch, sentences: readonly (readonly string[])[], hide?: Hide): Encoded {
    const { vectors, language, describe = describeWords } = this.vocabulary;
    const pretrained = graph.zeros(batch.rows, vectors.stride);
    const states = graph.zeros(batch.rows, this.embeddings.width);
    const encoded: Encoded = { states, starts: [0], forms: [], hashes: [], vectorRows: [] };
    for (const tokens of sentences) {
      const words = tokens.map(language.treebankSpelling);
      const forms = words.map(language.normalise);
      const featuresOf = describe(words, forms);
      for (let token = 0; token < forms.length; token++) {
        const row = batch.order[encoded.forms.length];
        const form = forms[token];
        const hash = hashText(form);
        const vector = vectors.rowOf(hash);
        if (!hide?.(PRETRAINED_VECTOR)) {
          this.pretrained.addRowTo(pretrained.values.row(row), vector, vectors.scale * VECTOR_LENGTH);
        }
        this.embeddings.addTo(graph, states, row, featuresOf(token, hash), hide);
        encoded.forms.push(form);
        encoded.hashes.push(hash);
        encoded.vectorRows.push(vector);
      }
      encoded.starts.push(encoded.forms.length);
    }
    graph.apply(this.projection, pretrained, states);
    return encoded;
  }
}
