import { join } from "node:path";
import type { Corpus } from "../core/annotation.js";
import { readAnyCorpus, readCorpus } from "../formats/corpus/read.js";
import { english } from "../languages/english/index.js";
import { readLexicon } from "../model/lexicon.js";
import { LARGE, shippedFolder } from "../model/shipped.js";
import {
  type Combination,
  readTextModel,
  readTextParts,
  type TextCard,
  type TextModel,
  textModelOf,
  writeTextModel,
} from "../model/text-model.js";
import { readTreeModel } from "../model/tree-model.js";
import { workspace } from "../runtime/workspace.js";
import { trainCombination } from "./combination.js";
import { GOLD_SOURCES, LEXICON, LICENCE, TEACHER_SOURCES } from "./english-sources.js";
import type { OnProgress } from "./progress.js";
import { votedLabels } from "./teacher/english-labels.js";
import { readLines, type TeacherSentence } from "./teacher/sentences.js";
import { goldSentence } from "./text/gold.js";
import { type StudentSchedule, type StudentSettings, trainStudent } from "./text/student.js";
import { DECODER_FIT } from "./text/text-decoder.js";

const SCHEDULE = { batchWords: 1000, shards: 4, goldEvery: 4, weightDecay: 0.03, recurrentDropout: 0 };
const SHARED = {
  breakShape: { embedding: 32, hidden: 32, layers: 2 },
  breakSchedule: { ...SCHEDULE, epochs: 16, shards: 1, goldEvery: 1, rate: 0.005, dropout: 0.05 },
  // Under a looser prior the decoder learns the teacher's caution, and loses 0.3 F1 on gold labels.
  decoder: { ...DECODER_FIT, variance: 0.0001, prune: 0 },
};

interface Recipe {
  description: string;
  settings: StudentSettings;
  /** What changes for a run that goes on from the shipped weights. */
  warm: Partial<StudentSchedule>;
}

/** The numbers of features keep the first under 8 MB and the second under 16. */
export const TEXT_RECIPES = {
  "en-text": {
    description: "Sentences, tags, trees and semantic roles for raw English text.",
    settings: {
      shape: { embedding: 96, hidden: 96, layers: 3, arc: 64, relation: 48, head: 64, pair: 96, sense: 48, edge: 48 },
      features: { words: 40_000, senses: 5700, roles: 8000, breaks: 8000 },
      schedule: { ...SCHEDULE, epochs: 100, rate: 0.005, dropout: 0.05 },
      ...SHARED,
    },
    warm: { epochs: 24, batchWords: 2000, rate: 0.0016 },
  },
  "en-text-large": {
    description: "The same as en-text from a larger network: slower and more accurate.",
    settings: {
      shape: {
        embedding: 144,
        hidden: 176,
        layers: 4,
        arc: 96,
        relation: 64,
        head: 96,
        pair: 192,
        sense: 64,
        edge: 80,
      },
      features: { words: 45_000, senses: 5700, roles: 9000, breaks: 8000 },
      schedule: { ...SCHEDULE, epochs: 60, rate: 0.003, dropout: 0.15 },
      ...SHARED,
    },
    warm: { epochs: 50, batchWords: 2000, rate: 0.0016, dropout: 0.05 },
  },
} satisfies Record<string, Recipe>;

function combinationsOf(text: TextModel<TextCard>, data: string, models: string): Record<string, Combination> {
  const file = (ending: string): string => join(data, "en", `ewt.dev.${ending}`);
  const dev = (ending?: string): Corpus => readCorpus(file("gold_conll.gz"), { parses: ending && file(ending) });
  const { parser } = readTextModel(join(models, "en-text"));
  const parsed = dev();
  for (const item of parsed.sentences) [item.sentence] = parser.parse([item.sentence]);
  const trust = (name: string, heldOut: Corpus): Combination =>
    trainCombination(readTreeModel(join(models, name)), text, heldOut);
  const ofParser = trust("en-ud", parsed);
  return {
    // The data has no automatic Penn trees, and the weights do not depend on the scheme.
    "en-penn": { ...ofParser, scores: {}, treebank: trust("en-penn", dev()) },
    "en-ud": { ...ofParser, treebank: trust("en-ud", dev("conllu.gz")) },
    "en-spacy": trust("en-spacy", dev("spacy.conllu.gz")),
  };
}

/** Trains a shipped English text model into the folder `models`, which holds the lexicon and, for a large one, the other models. */
export function writeEnglishText(
  name: keyof typeof TEXT_RECIPES,
  data: string,
  models: string,
  onProgress?: OnProgress,
  isWarm = false,
): void {
  const { description, settings, warm } = TEXT_RECIPES[name];
  const lexicon = readLexicon(join(models, LEXICON));
  const model = trainStudent({
    language: english,
    lexicon,
    gold: readLines<TeacherSentence>(join(data, "teacher", "ewt.train.jsonl.gz")).map(goldSentence),
    labelled: votedLabels(data, onProgress),
    dev: readAnyCorpus(join(data, "en", "ewt.dev.gold_conll.gz"), { input: "tokens" }),
    settings: isWarm ? { ...settings, schedule: { ...settings.schedule, ...warm } } : settings,
    from: isWarm ? readTextParts(shippedFolder(name)) : undefined,
    checkpoint: join(data, "progress", `${name}.bin`),
    about: {
      name,
      description,
      licence: LICENCE,
      sources: [...GOLD_SOURCES, ...TEACHER_SOURCES],
      lexicon: { checksum: lexicon.checksum, folder: LEXICON },
    },
    onProgress,
  });
  if (LARGE.includes(name)) {
    onProgress?.("combining it with the tree models", 0);
    model.card.combinations = workspace.scoped(() => combinationsOf(textModelOf(model), data, models));
  }
  writeTextModel(join(models, name), model);
}
