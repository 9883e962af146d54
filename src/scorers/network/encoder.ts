import { hashText } from "../../core/hash.js";
import type { Language } from "../../languages/language.js";
import type { WordVectors } from "../../lexicon/word-vectors.js";
import { Batch } from "../../nn/batch.js";
import { FeatureEmbeddings, type FeatureRows, type Hide } from "../../nn/feature-embeddings.js";
import type { Graph, Tensor } from "../../nn/graph.js";
import { BidirectionalLstm, GATES } from "../../nn/lstm.js";
import type { Layer, WeightSource } from "../../nn/weights.js";
import { ByteMatrix } from "../../runtime/byte-matrix.js";
import { wordFeatures } from "./word-features.js";
import { type HashedWord, WordGates } from "./word-gates.js";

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

interface Token extends HashedWord {
  /** Its place in its sentence, and what gives that sentence's features. */
  index: number;
  featuresOf: ReturnType<Describe>;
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
  /** Only where the weights are fixed, and a word's features are its own. */
  private readonly wordGates: WordGates | undefined;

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
    this.wordGates = this.projection.learning || vocabulary.describe ? undefined : new WordGates(GATES * hidden);
  }

  /** Each sentence has at least one word. */
  encode(graph: Graph, sentences: readonly (readonly string[])[], hide?: Hide): Encoded {
    const batch = new Batch(sentences.map((words) => words.length));
    const { tokens, ...words } = this.read(batch, sentences);
    const [first, ...rest] = this.layers;
    const project = (some: readonly Token[]): Tensor[] => {
      const embedded = graph.drop(this.embed(graph, some, hide));
      return [0, 1].map((direction) => first.project(graph, embedded, direction));
    };
    const gates = this.wordGates?.of(graph, tokens, project) ?? project(tokens);
    let states = first.recur(graph, batch, (direction) => gates[direction]);
    for (const layer of rest) {
      // Outside training the sum is made in place, so it outlasts the layer's own output.
      graph.briefly(() => {
        states = graph.sum(states, layer.run(graph, batch, graph.drop(states)));
      });
    }
    return { states: graph.drop(graph.gather(states, batch.order)), ...words };
  }

  /** `tokens` are in the batch's order. */
  private read(batch: Batch, sentences: readonly (readonly string[])[]): Omit<Encoded, "states"> & { tokens: Token[] } {
    const { vectors, language, describe = describeWords } = this.vocabulary;
    const tokens = new Array<Token>(batch.rows);
    const [starts, hashes, vectorRows]: number[][] = [[0], [], []];
    const allForms: string[] = [];
    for (const sentence of sentences) {
      const words = sentence.map(language.treebankSpelling);
      const forms = words.map(language.normalise);
      const featuresOf = describe(words, forms);
      for (let index = 0; index < forms.length; index++) {
        const hash = hashText(forms[index]);
        const vector = vectors.rowOf(hash);
        tokens[batch.order[hashes.length]] = { word: words[index], hash, vector, index, featuresOf };
        allForms.push(forms[index]);
        hashes.push(hash);
        vectorRows.push(vector);
      }
      starts.push(hashes.length);
    }
    return { tokens, starts, forms: allForms, hashes, vectorRows };
  }

  private embed(graph: Graph, tokens: readonly Token[], hide?: Hide): Tensor {
    const { stride, scale } = this.vocabulary.vectors;
    const pretrained = graph.zeros(tokens.length, stride);
    const sums = graph.zeros(tokens.length, this.embeddings.width);
    for (let row = 0; row < tokens.length; row++) {
      const { hash, vector, index, featuresOf } = tokens[row];
      if (!hide?.(PRETRAINED_VECTOR))
        this.pretrained.addRowTo(pretrained.values.row(row), vector, scale * VECTOR_LENGTH);
      this.embeddings.addTo(graph, sums, row, featuresOf(index, hash), hide);
    }
    return graph.apply(this.projection, pretrained, sums);
  }
}
