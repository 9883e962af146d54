import type { Corpus } from "../../core/annotation.js";
import { InputError } from "../../core/input-error.js";
import type { DecoderWeights } from "../../decode/decoder.js";
import { chooseLabels, RoleSet } from "../../decode/role-set.js";
import type { Language } from "../../languages/language.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Senses } from "../../lexicon/senses.js";
import { encodeSenses } from "../../model/role-model.js";
import { type TreeCard, type TreeModelParts, treeModelOf } from "../../model/tree-model.js";
import { workspace } from "../../runtime/workspace.js";
import { FeatureExtractor } from "../../scorers/tree/features/extractor.js";
import { shortlistOf } from "../../scorers/tree/features/shortlist.js";
import { compileStages } from "../../scorers/tree/features/stages.js";
import { type Doubt, RoleClassifier } from "../../scorers/tree/role-classifier.js";
import { TagRestorer } from "../../scorers/tree/tag-restorer.js";
import { calibrateOn, RAW_CONFIDENCES } from "../calibration.js";
import { type DecoderTraining, trainDecoder } from "../decoder.js";
import { type OnProgress, stepsOf } from "../progress.js";
import { type Dataset, type Example, goldLabels, visit } from "./dataset.js";
import { countUnreachable, pickCandidates, trainIdentifier } from "./identification.js";
import { type ModelLabelled, mapParts, NO_PARTS } from "./model-labelled.js";
import { chooseSenses, findCorpusSenses, trainPredicateIdentifier, trainSenseClassifier } from "./predicates.js";
import { trainRoleClassifier } from "./role-classifier.js";
import type { TreeSettings } from "./settings.js";
import { trainTagger } from "./tagger.js";

export interface TrainingCorpus extends Corpus {
  /** Only some of its predicates and arguments are marked, so an absent label is no evidence. */
  partial?: boolean;
  /** Only one sentence in this many is used. */
  every?: number;
}

export interface TreeTraining {
  language: Language;
  lexicon: Lexicon;
  /** The first gives the model its scheme. Corpora with the same sentences must have them in the same order. */
  train: readonly TrainingCorpus[];
  /** The sense classifier, the identifier and the network learn from this too. */
  modelLabelled?: ModelLabelled<Corpus>;
  dev: Corpus;
  /** The development set with the built-in parser's trees, for a model that will be given them. */
  parsedDev?: Corpus;
  settings: TreeSettings;
  chunks?: TreeCard["chunks"];
  /** Other thresholds for serving. Unlikely candidates, for one, teach the model but cost time and seldom win. */
  served?: Partial<Pick<TreeCard, "threshold" | "margins">>;
  about: Pick<TreeCard, "name" | "description" | "licence" | "sources" | "lexicon">;
  onProgress?: OnProgress;
}

/** Neighbouring sentences share a topic, so they go to one fold together. */
const FOLD_RUN = 50;

function examplesOf(train: readonly TrainingCorpus[], settings: TreeSettings): Example[] {
  return train.flatMap(({ sentences, unit, partial = false, every = 1 }) => {
    const run = Math.min(FOLD_RUN, Math.ceil(sentences.length / settings.folds ** 2));
    const examples = sentences.map(({ sentence, frames }, number) => {
      return { sentence, frames, unit, partial, fold: Math.floor(number / run) % settings.folds, instances: [] };
    });
    return examples.filter(({ sentence }, number) => sentence.words.length > 0 && number % every === 0);
  });
}

/** The decoder learns from what a first pass says of the folds that it was not trained on. */
function trainTreeDecoder(dataset: Dataset, { parts, sampled }: ModelLabelled<Example[]>): DecoderWeights {
  const { examples, extractor, stages, roles, settings, begin } = dataset;
  const byFold = Array.from({ length: settings.decoderFolds }, (_, fold) =>
    trainRoleClassifier(
      dataset,
      examples.filter((example) => example.fold !== fold),
      { parts: parts.slice(0, sampled), sampled },
    ),
  );
  const forEachPredicate: DecoderTraining["forEachPredicate"] = (use) => {
    for (const [fold, weights] of byFold.entries()) {
      workspace.scoped(() => {
        const classifier = new RoleClassifier(extractor, weights, stages, roles, settings.margins);
        visit(
          extractor,
          examples.filter((example) => example.fold === fold && !example.partial),
          (at) => {
            const {
              instance: { picks },
              candidates,
              atoms,
            } = at;
            const gold = goldLabels(roles, at);
            const doubts: Doubt[] = [];
            const scored = classifier.classify(candidates, shortlistOf(extractor, candidates, picks, atoms), doubts);
            classifier.correct(doubts);
            use(
              scored,
              picks.map((candidate) => gold[candidate]),
            );
          },
        );
      });
    }
  };
  return trainDecoder({
    forEachPredicate,
    roles,
    language: extractor.language,
    dimensions: extractor.lexicon.vectors.stride,
    templates: settings.templates.decoder,
    clusters: { ...settings.clusters, seed: settings.seed },
    fit: settings.decoder,
    begin,
  });
}

export function trainTreeModel(training: TreeTraining): TreeModelParts {
  return workspace.scoped(() => trainStages(training));
}

function trainStages(training: TreeTraining): TreeModelParts {
  const { language, lexicon, train, modelLabelled = NO_PARTS, dev, settings, onProgress } = training;
  const { templates, ...otherSettings } = settings;
  const sentences = train.flatMap((corpus) => corpus.sentences);
  const roleNames = train[0].sentences.flatMap(({ frames }) =>
    frames.flatMap((frame) => frame.arguments.map(({ role }) => role)),
  );
  if (roleNames.length === 0) {
    throw new InputError(
      "empty_corpus",
      "The training corpus has no arguments to learn from. Give one with role labels.",
    );
  }
  // A small corpus cannot spare its rare roles.
  const labels = chooseLabels(roleNames, Math.min(settings.minRoleCount, roleNames.length / 1000));
  const corpusSenses = findCorpusSenses(new FeatureExtractor(new Senses(language, lexicon)), sentences);
  const begin = stepsOf(onProgress);
  const dataset: Dataset = {
    examples: examplesOf(train, settings),
    extractor: new FeatureExtractor(new Senses(language, lexicon, corpusSenses), training.chunks),
    stages: compileStages(templates),
    roles: new RoleSet(labels),
    settings,
    begin,
  };

  const { tags, weights: tagger } = trainTagger(
    dataset,
    train[0].sentences.map(({ sentence }) => sentence),
  );
  const restorer = new TagRestorer(language, dataset.stages.tagger, tags, tagger);
  for (const example of dataset.examples) example.sentence = restorer.restore(example.sentence);
  const predicates = {
    identifier: trainPredicateIdentifier(dataset),
    senses: trainSenseClassifier(dataset, modelLabelled),
    corpusSenses: encodeSenses(corpusSenses),
  };
  const withSenses = mapParts(modelLabelled, (corpus) => {
    const examples = examplesOf([corpus], settings);
    chooseSenses(dataset, predicates.senses, examples);
    return examples;
  });
  const identifier = trainIdentifier(dataset, withSenses);
  const withPicks = mapParts(withSenses, (examples) => {
    pickCandidates(dataset, identifier, examples);
    return examples;
  });
  const weights = {
    tagger,
    predicates,
    identifier,
    ...trainTreeDecoder(dataset, withPicks),
    ...trainRoleClassifier(dataset, dataset.examples, withPicks),
  };

  begin("calibration");
  const card: TreeCard = {
    kind: "roles",
    ...training.about,
    language: language.code,
    scheme: train[0].sentences[0].sentence.scheme,
    unit: train[0].unit,
    scores: {},
    calibration: RAW_CONFIDENCES,
    threshold: training.served?.threshold ?? settings.threshold,
    margins: training.served?.margins ?? settings.margins,
    chunks: training.chunks,
    settings: otherSettings,
    labels,
    tags,
    templates,
  };
  const model = treeModelOf({ card, weights, lexicon });
  const parsedCalibration = training.parsedDev && calibrateOn(model, training.parsedDev).calibration;
  const { calibration, scores } = calibrateOn(model, dev);
  return {
    weights,
    lexicon,
    card: { ...card, calibration, parsedCalibration, scores: { ...scores, ...countUnreachable(dataset) } },
  };
}
