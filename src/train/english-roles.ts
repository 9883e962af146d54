import { join } from "node:path";
import type { Corpus } from "../core/annotation.js";
import { readCorpus } from "../formats/corpus/read.js";
import { english } from "../languages/english/index.js";
import { readLexicon } from "../model/lexicon.js";
import { readTextModel } from "../model/text-model.js";
import { writeTreeModel } from "../model/tree-model.js";
import { DEFAULT_TEMPLATES } from "../scorers/tree/features/default-templates.js";
import { GOLD_SOURCES, LEXICON, LICENCE, TEACHER_SOURCES } from "./english-sources.js";
import { exampleCorpus, parsesIn, trainingExamples } from "./frame-examples.js";
import { parsedCorpora, teacherCorpora } from "./teacher/corpora.js";
import { votedLabels } from "./teacher/english-labels.js";
import { settingsWith } from "./tree/settings.js";
import { type TreeTraining, trainTreeModel } from "./tree/train.js";

interface Recipe {
  description: string;
  /**
   * The endings of the files of trees to train on, each with how many sentences it has for each that is used. The model
   * is calibrated on the first.
   */
  trees: [ending: string | undefined, every: number][];
  /** The ending of a file of trees for the frame files' examples, to learn from beside the built-in parser's. */
  exampleTrees?: string;
  /** The folder, beside the teacher's labels, of a parser's trees for some of them. Otherwise the teacher's are used. */
  labelledTrees?: string;
  /** How many files of the teacher's labels to read, with repeats if there are fewer. */
  rounds: number;
  /** How many of them the linear stages learn from. */
  sampled: number;
  chunks?: boolean;
  served: TreeTraining["served"];
  /** The counts and thresholds keep a model under 8 MB. With several parses of each sentence, the counts are higher. */
  settings: object;
}

/** With the teacher's labels there are enough examples for these. */
const FINER_SENSES = [
  "senseNumber wordClass",
  "roles shape voice",
  "verbClass preposition",
  "role1 themeGroup",
  "roleset determiner",
  "roleset aliasFit",
  "roleset subjectTag",
  "roleset themeIsEvent",
  "roleset relation nextTag",
];

const SHARED_SETTINGS = {
  decoderFolds: 2,
  templates: { senses: [...DEFAULT_TEMPLATES.senses, ...FINER_SENSES] },
  senses: { variance: 0.4, minCount: 2, prune: 0.1, iterations: 50 },
  network: {
    rate: 0.002,
    dropout: 0.08,
    embeddings: { rate: 0.05, dropout: 0.18 },
    conjunctions: { rate: 0.03, dropout: 0.18 },
  },
};

/** In place of a file's ending: the trees that `en-text` gives. */
const BUILT_IN = "built-in";

const RECIPES = {
  "en-penn": {
    description: "Semantic roles for English Penn Treebank trees.",
    trees: [[undefined, 1]],
    rounds: 60,
    // The teacher gives UD trees, whose own features would crowd out those of Penn trees.
    sampled: 2,
    served: { threshold: 0.05 },
    settings: {
      margins: { role: 3, none: 3 },
      identifier: { minCount: 6, prune: 0.09 },
      classifier: { minCount: 4, prune: 0.16 },
      network: { epochs: 9, embeddings: { minCount: 17 }, conjunctions: { minCount: 4, prune: 0.068 } },
    },
  },
  "en-ud": {
    description: "Semantic roles for English Universal Dependencies trees, gold or from any parser.",
    // With more of the parser's errors, the model begins to doubt gold trees too.
    trees: [
      ["conllu.gz", 1],
      [BUILT_IN, 5],
    ],
    rounds: 120,
    sampled: 6,
    served: { threshold: 0.08 },
    settings: {
      identifier: { minCount: 8, prune: 0.09 },
      classifier: { variance: 0.4, minCount: 6, prune: 0.14, iterations: 40 },
      network: { epochs: 9, embeddings: { minCount: 32 }, conjunctions: { minCount: 9, prune: 0.032 } },
    },
  },
  "en-spacy": {
    description: "Semantic roles for spaCy's English parses.",
    trees: [
      ["spacy.conllu.gz", 1],
      ["spacy-sm.conllu.gz", 1],
      [BUILT_IN, 1],
      ["conllu.gz", 2],
    ],
    exampleTrees: "spacy.conllu.gz",
    labelledTrees: "spacy",
    rounds: 200,
    sampled: 8,
    chunks: true,
    served: { threshold: 0.05, margins: { role: 2.5, none: 3 } },
    settings: {
      decoderFolds: 1,
      threshold: 0.04,
      margins: { role: 1.5, none: 3 },
      predicates: { variance: 0.4 },
      senses: { variance: 0.3 },
      identifier: { variance: 0.13, minCount: 14, prune: 0.08, iterations: 30 },
      classifier: { variance: 0.18, minCount: 12, prune: 0.115, iterations: 35 },
      network: {
        epochs: 5,
        embeddings: { minCount: 64, rarity: 20 },
        conjunctions: { minCount: 17, rarity: 5, prune: 0.084 },
      },
    },
  },
} satisfies Record<string, Recipe>;

/** Trains one shipped English role model into the folder `models`, which already holds the lexicon and `en-text`. */
export function writeEnglishRoles(
  name: keyof typeof RECIPES,
  data: string,
  models: string,
  onProgress?: TreeTraining["onProgress"],
): void {
  const { description, trees, exampleTrees, labelledTrees, rounds, sampled, chunks, served, settings }: Recipe =
    RECIPES[name];
  const lexicon = readLexicon(join(models, LEXICON));
  const { parser } = readTextModel(join(models, "en-text"));
  const read = (set: string, ending?: string): Corpus => {
    const parses = ending && ending !== BUILT_IN ? join(data, "en", `${set}.${ending}`) : undefined;
    const corpus = readCorpus(join(data, "en", `${set}.gold_conll.gz`), { parses });
    if (ending === BUILT_IN) for (const item of corpus.sentences) [item.sentence] = parser.parse([item.sentence]);
    return corpus;
  };

  onProgress?.("parsing the frame files' examples", 0);
  const heldOut = ["ewt.dev", "ewt.test", "masc.test"].map((set) => read(set));
  const examples = trainingExamples(join(data, "frames"), lexicon, heldOut);
  const exampleCorpora = [exampleCorpus(examples, (words) => parser.parse([{ words }])[0])];
  if (exampleTrees)
    exampleCorpora.push(exampleCorpus(examples, parsesIn(join(data, "en", `frame-examples.${exampleTrees}`))));

  const labels = votedLabels(data, onProgress);
  const files = labelledTrees ? parsedCorpora(labels, join(labels, "..", labelledTrees)) : teacherCorpora(labels);
  const parts = Array.from({ length: files.length && rounds }, (_, round) => files[round % files.length]);

  const model = trainTreeModel({
    language: english,
    lexicon,
    train: [...trees.map(([ending, every]) => ({ ...read("ewt.train", ending), every })), ...exampleCorpora],
    modelLabelled: { parts, sampled },
    chunks,
    dev: read("ewt.dev", trees[0][0]),
    parsedDev: name === "en-ud" ? read("ewt.dev", BUILT_IN) : undefined,
    settings: settingsWith(SHARED_SETTINGS, settings),
    served,
    about: {
      name,
      description,
      licence: LICENCE,
      sources: parts.length > 0 ? [...GOLD_SOURCES, ...TEACHER_SOURCES] : GOLD_SOURCES,
      lexicon: { checksum: lexicon.checksum, folder: LEXICON },
    },
    onProgress,
  });
  writeTreeModel(join(models, name), model);
}
