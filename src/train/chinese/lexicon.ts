import { join } from "node:path";
import { PCA } from "ml-pca";
import { readWordVectors, type WordVector } from "../../formats/word-vectors.js";
import { normalise } from "../../languages/chinese/normalise.js";
import { WordVectors } from "../../lexicon/word-vectors.js";
import { writeModelFolder } from "../../model/folder.js";
import type { LexiconCard } from "../../model/lexicon.js";
import { buildLexicon } from "../lexicon.js";
import { LEXICON, VECTORS } from "./sources.js";

/** Of the public vectors' 300. */
const DIMENSIONS = 96;
const FITTED_WORDS = 6000;
/** As many as fit an index of 2 MB. They are the segmenter's dictionary too. */
const COMMON_WORDS = 180_000;

/** The vectors on the principal axes of the commonest words. spaCy gives a rare word the vector of a common one. */
async function* shortened(path: string): AsyncGenerator<WordVector> {
  const sample: number[][] = [];
  for await (const { values } of readWordVectors(path)) if (sample.push(Array.from(values)) === FITTED_WORDS) break;
  const axes = new PCA(sample, { method: "covarianceMatrix" }).getLoadings().to2DArray().slice(0, DIMENSIONS);
  const distinct = new Map<string, Float32Array>();
  for await (const { word, values } of readWordVectors(path)) {
    const along = (axis: number[]): number => axis.reduce((sum, weight, i) => sum + weight * values[i], 0);
    const key = values.subarray(0, 8).join();
    yield { word, values: distinct.getOrInsertComputed(key, () => Float32Array.from(axes, along)) };
  }
}

/** Makes the lexicon that the shipped Chinese models share. */
export async function writeChineseLexicon(data: string, models: string): Promise<void> {
  const vectors = shortened(join(data, "vectors", "zh_core_web_md.bin"));
  const arrays = await buildLexicon({ vectors, trainingWords: [], normalise, commonWords: COMMON_WORDS });
  const { size, dimensions } = new WordVectors(arrays);
  const card: LexiconCard = {
    kind: "lexicon",
    name: LEXICON,
    language: "zh",
    description: "Chinese word vectors and their clusters.",
    licence: "CC0",
    sources: [VECTORS],
    words: size - 1,
    dimensions,
    rolesets: 0,
  };
  writeModelFolder(join(models, LEXICON), card, arrays);
}
