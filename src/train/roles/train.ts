import { Analysis } from "../../features/analysis.js";
import { chooseLabels, RoleSet } from "../../features/role-set.js";
import type { Heap } from "../../kernel/heap.js";
import { TagRestorer } from "../../label/tag-restorer.js";
import { Workbench } from "../../label/workbench.js";
import type { Language } from "../../languages/language.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { encodeSenses, type RoleCard, type RoleModel } from "../../model/role-model.js";
import type { Corpus } from "../../syntax/annotation.js";
import { InputError } from "../../syntax/input-error.js";
import { calibrateOn, RAW_CONFIDENCES } from "./calibration.js";
import type { Course, Lesson } from "./course.js";
import { trainFirstPass } from "./first-pass.js";
import { trainIdentifier } from "./identification.js";
import { findCorpusSenses, trainChooser, trainFinder } from "./predicates.js";
import { trainSecondPass } from "./second-pass.js";
import type { RoleSettings } from "./settings.js";
import { trainTagger } from "./tagger.js";

export interface TrainingCorpus extends Corpus {
  /** Only some of its predicates and arguments are marked, so an absent label is no evidence. */
  partial?: boolean;
  /** Only one sentence in this many is used. */
  every?: number;
}

export interface RoleTraining {
  /** The heap that the lexicon lies in. */
  heap: Heap;
  language: Language;
  lexicon: Lexicon;
  /** The first gives the model its scheme. Corpora with the same sentences must have them in the same order. */
  train: readonly TrainingCorpus[];
  dev: Corpus;
  /** The development set with the built-in parser's trees, for a model that will be given them. */
  parsedDev?: Corpus;
  settings: RoleSettings;
  /** Other thresholds for serving. Unlikely candidates, for one, teach the model but cost time and seldom win. */
  served?: Partial<Pick<RoleCard, "keepAbove" | "sureAbove">>;
  about: Pick<RoleCard, "name" | "description" | "licence" | "sources" | "lexicon">;
  /** Called with each step as it goes, and the share of that step that is done. */
  onProgress?: (step: string, share: number) => void;
}

/** Neighbouring sentences share a topic, so they go to one fold together. */
const FOLD_RUN = 50;

function lessonsOf({ train, settings }: RoleTraining, { senses }: Analysis): Lesson[] {
  const reading = { sense: senses.unknown, lemma: "", particles: [], fit: 0 };
  return train.flatMap(({ sentences, unit, partial = false, every = 1 }) => {
    const run = Math.min(FOLD_RUN, Math.ceil(sentences.length / settings.folds ** 2));
    const lessons = sentences.map(({ sentence, frames }, number) => {
      const instances = frames.map((frame) => ({ frame, reading, picks: [] }));
      return { sentence, frames, unit, partial, fold: Math.floor(number / run) % settings.folds, instances };
    });
    return lessons.filter(({ sentence }, number) => sentence.words.length > 0 && number % every === 0);
  });
}

export function trainRoleModel(training: RoleTraining): RoleModel<RoleCard> {
  const { heap, language, lexicon, train, dev, settings, onProgress } = training;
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
  const corpusSenses = findCorpusSenses(new Analysis(language, lexicon, {}), sentences);
  const bench = new Workbench({ heap, language, lexicon, templates, corpusSenses });
  const begin = (step: string): ((share: number) => void) => {
    onProgress?.(step, 0);
    return (share: number): void => onProgress?.(step, share);
  };
  const course: Course = {
    bench,
    roles: new RoleSet(labels),
    settings,
    lessons: lessonsOf(training, bench.analysis),
    begin,
  };

  const { tags, weights: tagger } = trainTagger(
    course,
    train[0].sentences.map(({ sentence }) => sentence),
  );
  const restorer = new TagRestorer(heap, language, bench.stages.tagger, tags, tagger);
  for (const lesson of course.lessons) lesson.sentence = restorer.restore(lesson.sentence);
  const predicates = {
    finder: trainFinder(course),
    chooser: trainChooser(course),
    corpusSenses: encodeSenses(corpusSenses),
  };
  const identifier = trainIdentifier(course);
  const byFold = Array.from({ length: settings.decoderFolds }, (_, fold) =>
    trainFirstPass(
      course,
      course.lessons.filter((lesson) => lesson.fold !== fold),
    ),
  );
  const weights = {
    tagger,
    predicates,
    identifier,
    ...trainSecondPass(course, byFold),
    ...trainFirstPass(course, course.lessons),
  };

  begin("calibration");
  const card: RoleCard = {
    kind: "roles",
    ...training.about,
    language: language.code,
    scheme: train[0].sentences[0].sentence.scheme,
    unit: train[0].unit,
    scores: {},
    calibration: RAW_CONFIDENCES,
    keepAbove: training.served?.keepAbove ?? settings.keepAbove,
    sureAbove: training.served?.sureAbove ?? settings.sureAbove,
    settings: otherSettings,
    labels,
    tags,
    templates,
  };
  const model = { card, weights, lexicon, heap };
  const parsedCalibration = training.parsedDev && calibrateOn(model, training.parsedDev).calibration;
  return { ...model, card: { ...card, ...calibrateOn(model, dev), parsedCalibration } };
}
