import { join } from "node:path";
import { readCorpus } from "../formats/corpus/read.js";
import { Heap } from "../kernel/heap.js";
import { english } from "../languages/english/index.js";
import type { Source } from "../model/folder.js";
import { readLexicon } from "../model/lexicon.js";
import { writeRoleModel } from "../model/role-model.js";
import { readParser } from "../parse/parser.js";
import type { Corpus } from "../syntax/annotation.js";
import { trainingExamples } from "./frame-examples.js";
import { settingsWith } from "./roles/settings.js";
import { type RoleTraining, type TrainingCorpus, trainRoleModel } from "./roles/train.js";

interface Recipe {
  description: string;
  /** The endings of the files of trees to train on; the first is what the model is calibrated on. */
  trees: (string | undefined)[];
  /** Of each file after the first, one sentence in this many is used. */
  every?: number;
  servedAbove?: number;
  /** With several parses of each sentence, every feature is seen that many times more. */
  settings: object;
}

const RECIPES = {
  "en-penn": {
    description: "Semantic roles for English Penn Treebank trees.",
    trees: [undefined],
    settings: { network: { epochs: 16, minCount: 8 } },
  },
  "en-ud": {
    description: "Semantic roles for English Universal Dependencies trees, gold or from any parser.",
    trees: ["conllu.gz", "parser.conllu"],
    // With more of the parser's errors, the model begins to doubt gold trees too.
    every: 5,
    settings: {
      identifier: { minCount: 5, prune: 0.07 },
      classifier: { variance: 0.35, minCount: 3, prune: 0.125 },
      network: { epochs: 18, minCount: 13, rarity: 5 },
    },
  },
  "en-spacy": {
    description: "Semantic roles for spaCy's English parses.",
    trees: ["spacy.conllu.gz", "spacy-sm.conllu.gz", "parser.conllu"],
    servedAbove: 0.12,
    settings: {
      keepAbove: 0.04,
      finder: { variance: 0.4, prune: 0.08 },
      chooser: { variance: 0.35, prune: 0.08 },
      identifier: { variance: 0.15, minCount: 12, prune: 0.07 },
      classifier: { variance: 0.15, minCount: 8, prune: 0.125 },
      network: { epochs: 14, minCount: 32, rarity: 10, featureDropout: 0.15 },
    },
  },
} satisfies Record<string, Recipe>;

const LEXICON = "en-lexicon";
const LICENCE = "CC BY-SA 4.0";
const SOURCES: Source[] = [
  {
    name: "PropBank's roles and trees for the English Web Treebank",
    licence: LICENCE,
    url: "https://github.com/propbank/propbank-release",
  },
  {
    name: "Universal Dependencies English Web Treebank",
    licence: LICENCE,
    url: "https://github.com/UniversalDependencies/UD_English-EWT",
  },
  {
    name: "The examples of the PropBank frame files, with model-labelled trees",
    licence: LICENCE,
    url: "https://github.com/propbank/propbank-frames",
  },
];

/** Trains one shipped English role model into the folder `models`, which already holds the lexicon and the parser. */
export function writeEnglishRoles(
  name: keyof typeof RECIPES,
  data: string,
  models: string,
  onProgress?: RoleTraining["onProgress"],
): void {
  const { description, trees, every, servedAbove, settings }: Recipe = RECIPES[name];
  const read = (set: string, ending?: string): Corpus =>
    readCorpus(join(data, "en", `${set}.gold_conll.gz`), { parses: ending && join(data, "en", `${set}.${ending}`) });
  const heap = new Heap();
  const lexicon = readLexicon(join(models, LEXICON), heap);
  const parser = readParser(join(models, "en-parser"), heap, new Map([[lexicon.checksum, lexicon]]));

  onProgress?.("parsing the frame files' examples", 0);
  const heldOut = ["ewt.dev", "ewt.test", "masc.test"].map((set) => read(set));
  const sentences = trainingExamples(join(data, "frames"), lexicon, heldOut).map(({ words, frame }) => ({
    sentence: parser.parse({ words }),
    frames: [frame],
  }));
  // An example marks one predicate, and often omits its modifiers.
  const examples: TrainingCorpus = { sentences, unit: "span", partial: true };

  const model = trainRoleModel({
    heap,
    language: english,
    lexicon,
    train: [...trees.map((ending, i) => ({ ...read("ewt.train", ending), every: i > 0 ? every : 1 })), examples],
    dev: read("ewt.dev", trees[0]),
    parsedDev: name === "en-ud" ? read("ewt.dev", "parser.conllu") : undefined,
    settings: settingsWith({ decoderFolds: 2 }, settings),
    servedAbove,
    about: {
      name,
      description,
      licence: LICENCE,
      sources: SOURCES,
      lexicon: { checksum: lexicon.checksum, folder: LEXICON },
    },
    onProgress,
  });
  writeRoleModel(join(models, name), model);
}
