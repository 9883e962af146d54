// Trains a text model on gold sentences and on those that a teacher has labelled.

import type { Corpus } from "../../core/annotation.js";
import { seededRandom } from "../../core/random.js";
import type { Tokens } from "../../core/sentence.js";
import { chooseLabels } from "../../decode/role-set.js";
import type { Language } from "../../languages/language.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type CorpusSenses, Senses } from "../../lexicon/senses.js";
import type { FitOptions } from "../../linear/prior.js";
import type { Arrays } from "../../model/folder.js";
import { arraysOf, type FeatureKind, featuresOf, type TextCard, type TextModelParts } from "../../model/text-model.js";
import type { FeatureRows } from "../../nn/feature-embeddings.js";
import { batchesOf, fit, type Schedule } from "../../nn/fit.js";
import { LearnedWeights } from "../../nn/learned-weights.js";
import { workspace } from "../../runtime/workspace.js";
import type { EncoderShape } from "../../scorers/network/encoder.js";
import { TextNetwork, type TextShape } from "../../scorers/network/text-network.js";
import type { TreeLabels } from "../../scorers/network/tree-network.js";
import { type BeginStep, type OnProgress, stepsOf } from "../progress.js";
import { type LabelledSentence, PARTICLE } from "../teacher/sentences.js";
import { readCheckpoint, writeCheckpoint } from "./checkpoint.js";
import { finishedModel, greedyScores } from "./finish.js";
import { corpusSensesOf, countFeatures, featureRows, treeLabelsOf } from "./inventory.js";
import { passagesOf } from "./passages.js";
import { Shards } from "./shards.js";
import { hideAtRandom, TextTask } from "./text-task.js";
import { trainBreaks } from "./train-breaks.js";
import { withVariations } from "./variation.js";

/** An epoch is `shards` of the teacher's files, with one gold sentence in `goldEvery`. */
export type StudentSchedule = Schedule & { batchWords: number; shards: number; goldEvery: number };

export interface StudentSettings {
  shape: TextShape;
  breakShape: EncoderShape;
  /** The most features of each kind that get a vector. */
  features: Record<FeatureKind, number>;
  schedule: StudentSchedule;
  breakSchedule: StudentSchedule;
  decoder?: FitOptions;
}

export interface StudentTraining {
  language: Language;
  lexicon: Lexicon;
  /** The best labels that there are, in document order. */
  gold: readonly LabelledSentence[];
  /** The folder of the teacher's labels. */
  labelled: string;
  /** A larger folder of worse labels, which takes its place in the first epochs. */
  rough?: { folder: string; epochs: number };
  /** A model of the same shape to go on from. It keeps its labels and its sentence breaks. */
  from?: TextModelParts;
  dev: Corpus<Tokens>;
  settings: StudentSettings;
  /** The file that keeps the progress, from which a stopped run goes on. */
  checkpoint: string;
  about: Pick<TextCard, "name" | "description" | "licence" | "sources" | "lexicon">;
  onProgress?: OnProgress;
}

interface Progress {
  labels: string[];
  treeLabels: TreeLabels;
  corpusSenses: CorpusSenses;
  features: Record<FeatureKind, FeatureRows>;
  epochs: number;
  uses: Shards["uses"];
  weights: ArrayLike<number>[];
}

const MIN_ROLE_COUNT = 8;

function firstProgress({ language, lexicon, gold, labelled, rough, from, settings }: StudentTraining): Progress {
  const roles = gold.flatMap(({ frames }) =>
    frames.flatMap(({ heads }) => heads.flatMap(({ roles }) => Object.keys(roles))),
  );
  // A phrasal roleset whose particle is missing is a slip.
  const trusts = (id: string): boolean => lexicon.rolesets.get(id) !== undefined && !id.includes("_");
  const corpusSenses = corpusSensesOf(gold, new Senses(language, lexicon), trusts);
  function* everything(): Generator<LabelledSentence> {
    yield* gold;
    yield* new Shards(rough?.folder ?? labelled).all();
  }
  const counts = countFeatures(everything(), new Senses(language, lexicon, corpusSenses));
  const rowsOf = (kind: FeatureKind): FeatureRows => {
    const known = from && featuresOf(from, kind);
    if (kind === "breaks") return known ?? featureRows(counts.words, settings.features.breaks);
    return featureRows(counts[kind], Math.max(0, settings.features[kind] - (known?.count ?? 0)), known);
  };
  return {
    labels:
      from?.card.labels ??
      chooseLabels(
        roles.filter((role) => role !== PARTICLE),
        Math.min(MIN_ROLE_COUNT, roles.length / 1000),
      ),
    treeLabels: from?.card.treeLabels ?? treeLabelsOf(gold.concat(new Shards(labelled).heldOut())),
    corpusSenses,
    features: { words: rowsOf("words"), senses: rowsOf("senses"), roles: rowsOf("roles"), breaks: rowsOf("breaks") },
    epochs: 0,
    uses: {},
    weights: [],
  };
}

/** A part of the gold sentences, which keeps neighbours together. */
function goldFor(gold: readonly LabelledSentence[], epoch: number, { goldEvery }: StudentSchedule): LabelledSentence[] {
  return gold.filter((_, i) => (Math.floor(i / 20) + epoch) % goldEvery === 0);
}

function trainSentenceBreaks(training: StudentTraining, features: FeatureRows, begin: BeginStep): Arrays {
  const { language, lexicon, gold, settings } = training;
  const { breakShape: shape, breakSchedule: schedule } = settings;
  const shards = new Shards(training.labelled);
  return trainBreaks({
    name: "breaks",
    shape,
    vocabulary: { language, vectors: lexicon.vectors, features },
    schedule,
    passagesFor: (epoch, random) =>
      passagesOf(goldFor(gold, epoch, schedule).concat(shards.next(schedule.shards)), random),
    report: begin("sentence breaks"),
  });
}

function trainStages(training: StudentTraining): TextModelParts {
  const { language, lexicon, gold, rough, from, dev, settings, checkpoint, onProgress } = training;
  const { shape, breakShape, schedule } = settings;
  const run = { shape, schedule, features: settings.features };
  const begin = stepsOf(onProgress);
  begin("counting features");
  const progress = readCheckpoint<Progress>(checkpoint, run) ?? firstProgress(training);
  const { labels, treeLabels, features } = progress;
  const shards = new Shards(training.labelled, progress.uses);
  // Each epoch has its own seed, so that a run that was stopped ends as one that was not.
  let stream = seededRandom(0);
  const random = (): number => stream();
  const weights = new LearnedWeights(random);
  const senses = new Senses(language, lexicon, progress.corpusSenses);
  const network = new TextNetwork(weights, { shape, features, treeLabels, labels, senses });
  if (from) weights.startFrom(from.arrays);
  for (const [i, values] of weights.state().entries()) values.set(progress.weights[i] ?? []);
  weights.pack(0);

  const task = new TextTask(network, hideAtRandom(features.words, random));
  const batches = (epoch: number): LabelledSentence[][] => {
    stream = seededRandom(epoch + 1);
    const source = rough && epoch < rough.epochs ? new Shards(rough.folder, progress.uses) : shards;
    const sentences = goldFor(gold, epoch, schedule).concat(source.next(schedule.shards));
    return batchesOf(withVariations(sentences, random, language.code), schedule.batchWords, random);
  };
  const afterEpoch = (epochs: number): void => {
    writeCheckpoint(checkpoint, run, { ...progress, epochs, weights: weights.state() });
    onProgress?.(`network, at ${greedyScores(network, dev).f1.toFixed(1)} F1 on dev`, epochs / schedule.epochs);
  };
  fit({ batches, loss: task.loss.bind(task), afterEpoch }, schedule, weights, random, progress.epochs);

  const breaks = from ? arraysOf(from, /^breaks\./) : trainSentenceBreaks(training, features.breaks, begin);
  const arrays = { ...weights.toArrays(), ...breaks };
  const card = {
    ...training.about,
    breakShape,
    settings: {
      schedule,
      teacherFiles: Object.keys(shards.uses).length,
      ...(from ? { after: from.card.settings } : { breakSchedule: settings.breakSchedule }),
    },
  };
  const trained = { network, arrays, breaks: features.breaks, card, heldOut: shards.heldOut(), dev, begin };
  return finishedModel(trained, settings.decoder);
}

export function trainStudent(training: StudentTraining): TextModelParts {
  return workspace.scoped(() => trainStages(training));
}
