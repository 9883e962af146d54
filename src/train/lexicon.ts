import { hashText } from "../core/hash.js";
import { InputError } from "../core/input-error.js";
import type { Roleset } from "../core/roleset.js";
import type { WordVector } from "../formats/word-vectors.js";
import { type LexiconArrays, withChecksum } from "../lexicon/lexicon.js";
import { type InventoryArrays, type Orthography, storeInventory } from "../lexicon/roleset-inventory.js";
import { CLUSTER_SIZES, type VectorArrays } from "../lexicon/word-vectors.js";
import { buildHashTable } from "../runtime/hash-table.js";
import { padded } from "../runtime/kernel.js";
import { clusterWords } from "./word-clusters.js";

export interface LexiconSources extends Orthography {
  /** Commonest word first. */
  vectors: AsyncIterable<WordVector> | Iterable<WordVector>;
  rolesets?: readonly Roleset[];
  /** Another lexicon's rolesets, to keep in place of `rolesets`. */
  inventory?: InventoryArrays;
  /** Kept however rare they are, as the rolesets' aliases are. */
  trainingWords: Iterable<string>;
  /** For a training word with no vector, the words whose mean takes its place. */
  standInsFor?(normalised: string): string[];
  /** How many of the commonest words to keep. */
  commonWords?: number;
  seed?: number;
}

const COMMON_WORDS = 60_000;
const LARGEST_BYTE = 127;

/** By hash. Of several spellings with one normal form, the commonest gives the vector. */
async function chosenVectors(sources: LexiconSources, wanted: Set<string>): Promise<Map<number, Float32Array>> {
  const { vectors, normalise, commonWords = COMMON_WORDS } = sources;
  const chosen = new Map<number, Float32Array>();
  for await (const { word, values } of vectors) {
    const normalised = normalise(word);
    if (chosen.size >= commonWords && !wanted.has(normalised)) continue;
    const hash = hashText(normalised);
    if (!chosen.has(hash) && values.some((value) => value !== 0)) chosen.set(hash, values);
  }
  if (chosen.size === 0) throw new InputError("bad_vectors", "There are no word vectors. Give a file that has some.");
  return chosen;
}

function meanOf(vectors: Float32Array[]): Float32Array {
  const sum = new Float64Array(vectors[0].length);
  for (const vector of vectors) for (let i = 0; i < sum.length; i++) sum[i] += vector[i];
  return Float32Array.from(sum, (total) => total / vectors.length);
}

/** Without centring, the direction that all words share would make every cosine large. */
function centredUnitVectors(vectors: Float32Array[]): Float32Array[] {
  const mean = meanOf(vectors);
  return vectors.map((vector) => {
    const centred = vector.map((value, i) => value - mean[i]);
    const length = Math.hypot(...centred) || 1;
    return centred.map((value) => value / length);
  });
}

function storeVectors(byHash: Map<number, Float32Array>, seed: number): VectorArrays {
  // Words that are given the very same array share a row.
  const rows = new Map([...new Set(byHash.values())].map((vector, word) => [vector, word + 1]));
  const vectors = centredUnitVectors([...rows.keys()]);
  const dimensions = vectors[0].length;
  const stride = padded(dimensions);
  let largest = 0;
  for (const vector of vectors) for (const value of vector) largest = Math.max(largest, Math.abs(value));
  const scale = (largest || 1) / LARGEST_BYTE;

  const vectorValues = new Int8Array((vectors.length + 1) * stride);
  vectors.forEach((vector, word) => {
    for (let i = 0; i < dimensions; i++) vectorValues[(word + 1) * stride + i] = Math.round(vector[i] / scale);
  });
  const vectorClusters = new Uint16Array((vectors.length + 1) * CLUSTER_SIZES.length);
  vectorClusters.set(clusterWords(vectors, seed), CLUSTER_SIZES.length);
  const vectorIndex = buildHashTable(new Map([...byHash].map(([hash, vector]) => [hash, rows.get(vector) as number])));
  return { vectorShape: Float64Array.of(dimensions, scale), vectorValues, vectorClusters, vectorIndex };
}

/** The arrays of a lexicon, for `writeModelFolder`. */
export async function buildLexicon(sources: LexiconSources): Promise<LexiconArrays> {
  const { rolesets = [], normalise, standInsFor, seed = 1 } = sources;
  const trainingWords = new Set(Array.from(sources.trainingWords, (word) => normalise(word)));
  const aliasWords = rolesets.flatMap(({ aliases }) => aliases.flatMap(({ lemma }) => lemma.split("_").map(normalise)));
  const vectors = await chosenVectors(sources, new Set([...trainingWords, ...aliasWords]));
  for (const word of trainingWords) {
    if (vectors.has(hashText(word))) continue;
    const standIns = (standInsFor?.(word) ?? []).flatMap((other) => vectors.get(hashText(other)) ?? []);
    if (standIns.length > 0) vectors.set(hashText(word), meanOf(standIns));
  }
  const { rolesetIndex, rolesetLines, aliasIndex, aliasLines, aliasClasses } =
    sources.inventory ?? storeInventory(rolesets, sources);
  return withChecksum({
    ...storeVectors(vectors, seed),
    rolesetIndex,
    rolesetLines,
    aliasIndex,
    aliasLines,
    aliasClasses,
  });
}
