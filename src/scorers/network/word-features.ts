import { hashText, mix } from "../../core/hash.js";
import { NO_FEATURE } from "../../nn/feature-embeddings.js";
import { isHanAt } from "../../text/han.js";

const features = new Int32Array(7);
const MAX_SHAPE = 6;

function characterClass(word: string, index: number): number {
  const code = word.charCodeAt(index);
  if (code >= 0x61 && code <= 0x7a) return 0x61;
  if (code >= 0x41 && code <= 0x5a) return 0x41;
  if (code >= 0x30 && code <= 0x39) return 0x30;
  if (code < 0x80) return code;
  return "’‘ʼ´".includes(word[index]) ? 0x27 : /\p{Lu}/u.test(word[index]) ? 0x41 : 0x61;
}

/** Letters and digits by class, with runs cut to two: `McCoy-12` is `AaAaa-`. */
function shapeOf(word: string): number {
  let shape = 0;
  for (let i = 0, length = 0, last = 0, run = 0; i < word.length && length < MAX_SHAPE; i++) {
    const kind = characterClass(word, i);
    run = kind === last ? run + 1 : 1;
    last = kind;
    if (run > 2) continue;
    shape = mix(shape, kind);
    length++;
  }
  return shape;
}

/** The hashes of a word's features, in a buffer that the next call overwrites. `hash` is that of its normalised form. */
export function wordFeatures(word: string, form: string, hash: number): Int32Array {
  const { length } = form;
  features[0] = mix(0, hash);
  features[1] = mix(1, shapeOf(word));
  const prefix = isHanAt(form, 0) ? 1 : 3;
  // A short word would only repeat itself.
  features[2] = prefix < length ? mix(2, hashText(form, 0, prefix)) : NO_FEATURE;
  for (let suffix = 1; suffix <= 4; suffix++) {
    features[2 + suffix] = suffix < length ? mix(2 + suffix, hashText(form, length - suffix)) : NO_FEATURE;
  }
  return features;
}
