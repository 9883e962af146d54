import { PCA } from "ml-pca";
import { readWordVectors, type WordVector } from "../../formats/word-vectors.js";
import { normalise } from "../../languages/chinese/normalise.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import { buildLexicon } from "../lexicon.js";

/** The public vectors have 300 dimensions, which would not leave the model under 12 MB with a useful vocabulary. */
const DIMENSIONS = 64;
const FITTED_WORDS = 6000;
const COMMON_WORDS = 40_000;

/** The vectors on the principal axes of the commonest words. */
async function* shortened(path: string): AsyncGenerator<WordVector> {
  const sample: number[][] = [];
  for await (const { values } of readWordVectors(path)) if (sample.push(Array.from(values)) === FITTED_WORDS) break;
  const axes = new PCA(sample, { method: "covarianceMatrix" }).getLoadings().to2DArray().slice(0, DIMENSIONS);
  for await (const { word, values } of readWordVectors(path)) {
    const along = (axis: number[]): number => {
      let sum = 0;
      for (let i = 0; i < axis.length; i++) sum += axis[i] * values[i];
      return sum;
    };
    yield { word, values: Float32Array.from(axes, along) };
  }
}

export async function chineseLexicon(vectors: string, trainingWords: Iterable<string>): Promise<Lexicon> {
  const sources = { vectors: shortened(vectors), trainingWords, normalise, commonWords: COMMON_WORDS };
  return new Lexicon(await buildLexicon(sources));
}
