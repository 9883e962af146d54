import { hashText } from "../../core/hash.js";
import { chinese } from "../../languages/chinese/index.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Arrays } from "../../model/folder.js";
import type { TextCard } from "../../model/text-model.js";
import { describeCharacters } from "../../scorers/network/character-features.js";
import { wholeSentence } from "../../text/splitter.js";
import type { LabelledSentence } from "../teacher/sentences.js";
import { Counts, featureRows } from "../text/inventory.js";
import { Shards } from "../text/shards.js";
import { type Passage, trainBreaks } from "../text/train-breaks.js";

const SHAPE = { embedding: 32, hidden: 32, layers: 2 };
const FEATURES = 90_000;
const SCHEDULE = { epochs: 20, batchWords: 1500, rate: 0.005, weightDecay: 0.03, dropout: 0.1, recurrentDropout: 0 };
const FILES_AN_EPOCH = 6;

/** A sentence in the tokens that raw text is first read in. */
function passageOf(sentence: LabelledSentence): Passage {
  const passage: Passage = { words: [], starts: new Set() };
  for (const word of sentence.words) {
    passage.starts.add(passage.words.length);
    passage.words.push(...wholeSentence(word, Infinity, () => true).words);
  }
  return passage;
}

/** Learns where the words start in the files of `labelled`. */
export function trainSegmenter(
  { vectors }: Lexicon,
  labelled: string,
  report: (share: number) => void,
): { segmenter: TextCard["segmenter"]; arrays: Arrays } {
  const shards = new Shards(labelled);
  const describe = describeCharacters(vectors);
  const counts = new Counts<number>();
  for (const sentence of shards.all()) {
    const { words } = passageOf(sentence);
    const forms = words.map(chinese.normalise);
    const featuresOf = describe(words, forms);
    for (const [token, form] of forms.entries()) counts.add(featuresOf(token, hashText(form)));
  }
  const features = featureRows(counts, FEATURES);
  const arrays = trainBreaks({
    name: "segmenter",
    shape: SHAPE,
    vocabulary: { language: chinese, vectors, features, describe },
    schedule: SCHEDULE,
    passagesFor: () => shards.next(FILES_AN_EPOCH).map(passageOf),
    report,
  });
  return {
    segmenter: { shape: SHAPE, features: features.count },
    arrays: { ...arrays, "segmenter.index": features.index },
  };
}
