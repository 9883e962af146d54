// Goes on training a text model on a small corpus.

import type { Corpus } from "../../core/annotation.js";
import { seededRandom } from "../../core/random.js";
import type { Sentence, Unparsed } from "../../core/sentence.js";
import { chooseLabels, RoleSet } from "../../decode/role-set.js";
import { Senses } from "../../lexicon/senses.js";
import { namedArrays } from "../../model/folder.js";
import { arraysOf, featuresOf, type TextModel, type TextModelParts, textModelOf } from "../../model/text-model.js";
import { batchesOf, fit } from "../../nn/fit.js";
import { LearnedWeights } from "../../nn/learned-weights.js";
import { type TextDesign, TextNetwork } from "../../scorers/network/text-network.js";
import { calibrateOn } from "../calibration.js";
import type { BeginStep } from "../progress.js";
import type { LabelledSentence } from "../teacher/sentences.js";
import { greedyScores, partsOf, type TextAbout } from "../text/finish.js";
import { corpusSensesOf, countFeatures, featureRows } from "../text/inventory.js";
import { trainTextDecoder } from "../text/text-decoder.js";
import { hideAtRandom, TextTask } from "../text/text-task.js";
import { examplesOf } from "./examples.js";

export interface Adaptation {
  base: TextModelParts;
  train: Corpus<Sentence | Unparsed>;
  dev: Corpus<Sentence | Unparsed>;
  about: Omit<TextAbout, "breakShape" | "settings">;
  seed: number;
  begin: BeginStep;
}

const SCHEDULE = { epochs: 8, rate: 0.0007, weightDecay: 0, dropout: 0.1, recurrentDropout: 0 };
/** Training stops after so many epochs with no gain on the development set. */
const PATIENCE = 3;
/**
 * The model that is kept lies this far from the old weights to the new. It keeps most of the gain, and forgets
 * less (Wortsman et al., 2022).
 */
const BLEND = 0.9;
/** A small corpus is cut into smaller batches and read several times, so that an epoch still has about this many. */
const MIN_BATCHES = 40;
const MAX_BATCH_WORDS = 400;
const MAX_NEW_FEATURES = 10_000;

/** The old design, with the corpus's roles, rolesets and words added after its own. */
function widened({ design }: TextNetwork, { train }: Adaptation, examples: readonly LabelledSentence[]): TextDesign {
  const { language, lexicon } = design.senses;
  const roles = train.sentences.flatMap(({ frames }) =>
    frames.flatMap((frame) => frame.arguments.map(({ role }) => role)),
  );
  const labels = [...new Set([...design.labels, ...chooseLabels([...design.labels.slice(1), ...roles], 1)])];
  const trusts = (id: string): boolean => !id.includes("_") || lexicon.rolesets.get(id) === undefined;
  const senses = new Senses(language, lexicon, corpusSensesOf(examples, design.senses, trusts));
  const counts = countFeatures(examples, senses);
  const [words, choices, frames] = (["words", "senses", "roles"] as const).map((kind) =>
    featureRows(counts[kind], MAX_NEW_FEATURES, design.features[kind]),
  );
  return {
    ...design,
    labels: [...new RoleSet(labels).names],
    senses,
    features: { words, senses: choices, roles: frames },
  };
}

/** Leaves in the network the blend that scored best on the development set. */
function fineTune(
  network: TextNetwork,
  weights: LearnedWeights,
  examples: readonly LabelledSentence[],
  { dev, seed, begin }: Adaptation,
): void {
  const random = seededRandom(seed);
  const task = new TextTask(network, hideAtRandom(network.design.features.words, random));
  const words = examples.reduce((sum, example) => sum + example.words.length, 0);
  const batchWords = Math.min(MAX_BATCH_WORDS, words / MIN_BATCHES);
  const repeated = Array.from({ length: Math.ceil(MIN_BATCHES / examples.length) }, () => examples).flat();
  const values = weights.values();
  const copy = (): Float32Array[] => values.map((each) => each.slice());
  const restore = (saved: readonly Float32Array[]): void => {
    for (const [i, each] of values.entries()) each.set(saved[i]);
    weights.pack(0);
  };
  const old = copy();
  let best = { score: -1, epoch: 0, values: old };
  const afterEpoch = (epoch: number): boolean => {
    const trained = copy();
    const blended = trained.map((each, i) => each.map((value, k) => old[i][k] + BLEND * (value - old[i][k])));
    restore(blended);
    const { f1, rolesets } = greedyScores(network, dev);
    restore(trained);
    begin(`epoch ${epoch}, at ${f1.toFixed(2)} F1 on dev`)(epoch / SCHEDULE.epochs);
    const score = f1 + rolesets.f1 / 4;
    if (score > best.score) best = { score, epoch, values: blended };
    return epoch - best.epoch >= PATIENCE;
  };
  fit(
    { batches: () => batchesOf(repeated, batchWords, random), loss: task.loss.bind(task), afterEpoch },
    SCHEDULE,
    weights,
    random,
  );
  restore(best.values);
}

/** Call it within `workspace.scoped`. */
export function adapt(model: TextModel, adaptation: Adaptation): TextModelParts {
  const { base, train, dev, about, seed, begin } = adaptation;
  begin("reading the corpus with the old model");
  const examples = examplesOf(model, train, seededRandom(seed));
  const weights = new LearnedWeights(seededRandom(seed));
  const network = new TextNetwork(weights, widened(model.network, adaptation, examples));
  weights.startFrom(base.arrays);
  const hasNewRoles = network.design.labels.length > base.card.labels.length;
  fineTune(network, weights, examples, adaptation);

  const { breakShape, segmenter, templates } = base.card;
  // The decoder has weights for each role, so a new role needs a new one.
  const decoder = hasNewRoles
    ? namedArrays(trainTextDecoder(network, examplesOf(model, dev, seededRandom(seed)), templates.decoder, begin))
    : arraysOf(base, /^(?:centroids|crf|maxent)\./);
  const card = {
    ...about,
    breakShape,
    segmenter,
    settings: { from: base.card.name, seed, schedule: SCHEDULE, blend: BLEND },
  };
  const arrays = { ...weights.toArrays(), ...arraysOf(base, /^(?:breaks|segmenter)\./) };
  const parts = partsOf({ network, arrays, breaks: featuresOf(base, "breaks"), card }, templates.decoder, decoder);
  begin("calibration");
  return { ...parts, card: { ...parts.card, ...calibrateOn(textModelOf(parts), dev) } };
}
