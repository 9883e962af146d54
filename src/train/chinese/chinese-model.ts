import { join } from "node:path";
import type { AnnotatedSentence, Corpus } from "../../core/annotation.js";
import type { DependencySentence } from "../../core/sentence.js";
import { framesBy } from "../../evaluate/evaluate.js";
import { chinese } from "../../languages/chinese/index.js";
import { readLexicon } from "../../model/lexicon.js";
import { readTextModel } from "../../model/text-model.js";
import { writeTreeModel } from "../../model/tree-model.js";
import type { OnProgress } from "../progress.js";
import { treeOf } from "../teacher/sentences.js";
import { Shards } from "../text/shards.js";
import { settingsWith } from "../tree/settings.js";
import { trainTreeModel } from "../tree/train.js";
import { gsdTrees, ruleLabeller } from "./first-labels.js";
import { LEXICON, LICENCE, SOURCES } from "./sources.js";

const NAME = "zh-ud";
/** Of the parsed text, for each of the two sources of labels. */
const FILES = 6;
const SETTINGS = settingsWith({
  folds: 3,
  decoderFolds: 1,
  senses: { iterations: 1 },
  identifier: { minCount: 8, iterations: 25 },
  classifier: { variance: 0.3, minCount: 5, iterations: 35 },
  network: { epochs: 4, embeddings: { minCount: 24 }, conjunctions: { minCount: 7, prune: 0.05 } },
});

function corpusOf(sentences: AnnotatedSentence[]): Corpus {
  return { unit: "span", sentences };
}

/** Trains the shipped model for Chinese trees into the folder `models`, which holds the lexicon and `zh-text`. */
export function writeChineseModel(data: string, models: string, onProgress?: OnProgress): void {
  const lexicon = readLexicon(join(models, LEXICON));
  const network = framesBy(readTextModel(join(models, "zh-text")));
  onProgress?.("labelling the trees", 0);
  const rules = ruleLabeller(data, lexicon);
  const byRules = (sentence: DependencySentence): AnnotatedSentence => ({
    sentence,
    frames: rules.label(sentence).frames,
  });
  const optional = (sentence: DependencySentence): AnnotatedSentence => ({
    sentence,
    frames: rules.label(sentence).optional,
  });
  // The network does not see the tree, so its labels teach the model where parsers go wrong.
  const byNetwork = (sentence: DependencySentence): AnnotatedSentence => {
    const { frames } = byRules(sentence);
    const [found] = network([{ sentence, predicates: frames.map(({ predicate }) => predicate) }], "crf");
    return { sentence, frames: frames.map((frame, i) => ({ ...frame, arguments: found[i].arguments })) };
  };
  const shards = new Shards(join(data, "teacher", "zh", "parsed"));
  const [gsd, parses] = [gsdTrees(data, "train"), shards.next(FILES).map(treeOf)];
  const model = trainTreeModel({
    language: chinese,
    lexicon,
    train: [
      corpusOf([...gsd.map(byRules), ...parses.map(byRules)]),
      corpusOf(shards.next(FILES).map(treeOf).map(byNetwork)),
      { ...corpusOf(parses.map(optional)), partial: true, every: 2 },
    ],
    dev: corpusOf(shards.heldOut().map(treeOf).map(byNetwork)),
    settings: SETTINGS,
    about: {
      name: NAME,
      description:
        "Semantic roles for Chinese dependency trees, with UD's relations or spaCy's, in either script and with no " +
        "rolesets. Its scores are against zh-text's labels for held-out text.",
      licence: LICENCE,
      sources: SOURCES,
      lexicon: { checksum: lexicon.checksum, folder: LEXICON },
    },
    onProgress,
  });
  // With no rolesets there is nothing for this one to measure.
  delete model.card.scores.devRolesets;
  writeTreeModel(join(models, NAME), model);
}
