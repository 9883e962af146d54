import { hashText, mix } from "../../core/hash.js";
import { CLUSTER_SIZES, type WordVectors } from "../../lexicon/word-vectors.js";
import type { Describe } from "./encoder.js";

/** In characters. Longer words are mostly names. */
const LONGEST = 4;
const features = new Int32Array(8);

/** What shows where Chinese words start: a character, its neighbours, and the known words that start or end at it. */
export function describeCharacters(vectors: WordVectors): Describe {
  return (_, forms) => {
    const text = forms.join("");
    const offsets = [0];
    for (const { length } of forms) offsets.push(offsets[offsets.length - 1] + length);
    const hashOf = (from: number, to: number): number =>
      hashText(text, offsets[Math.max(from, 0)], offsets[Math.min(to, forms.length)]);
    // As bits, the lengths of the words that start, end and go on at each; and the cluster of the longest.
    const [starts, ends, within, first, last] = Array.from({ length: 5 }, () => forms.map(() => 0));
    for (let length = 2; length <= LONGEST; length++) {
      for (let from = 0, to = length; to <= forms.length; from++, to++) {
        const row = vectors.rowOf(hashOf(from, to));
        if (row === 0) continue;
        starts[from] |= 1 << length;
        ends[to - 1] |= 1 << length;
        for (let token = from + 1; token < to - 1; token++) within[token] |= 1 << length;
        first[from] = last[to - 1] = vectors.clusters[(row + 1) * CLUSTER_SIZES.length - 1];
      }
    }
    return (token, hash) => {
      features[0] = mix(0, hash);
      features[1] = mix(1, hashOf(token - 1, token + 1));
      features[2] = mix(2, hashOf(token, token + 2));
      features[3] = mix(3, starts[token]);
      features[4] = mix(4, ends[token]);
      features[5] = mix(5, within[token]);
      features[6] = mix(6, first[token]);
      features[7] = mix(7, last[token]);
      return features;
    };
  };
}
