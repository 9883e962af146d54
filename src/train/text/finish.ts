// From a trained network to a whole model: its decoder, its calibration and its card.

import type { Corpus } from "../../core/annotation.js";
import type { Tokens } from "../../core/sentence.js";
import { RoleSet } from "../../decode/role-set.js";
import { type Evaluation, evaluate, framesBy } from "../../evaluate/evaluate.js";
import type { FitOptions } from "../../linear/prior.js";
import { type Arrays, namedArrays } from "../../model/folder.js";
import { encodeSenses, type RoleCard } from "../../model/role-model.js";
import { type FeatureKind, type TextCard, type TextModelParts, textModelOf } from "../../model/text-model.js";
import type { FeatureRows } from "../../nn/feature-embeddings.js";
import { NetworkScorer } from "../../scorers/network/network-scorer.js";
import type { TextNetwork } from "../../scorers/network/text-network.js";
import { DEFAULT_TEMPLATES } from "../../scorers/tree/features/default-templates.js";
import { calibrateOn, RAW_CONFIDENCES } from "../calibration.js";
import type { BeginStep } from "../progress.js";
import type { LabelledSentence } from "../teacher/sentences.js";
import { greedyDecoder } from "./greedy.js";
import { trainTextDecoder } from "./text-decoder.js";

export type TextAbout = Pick<
  TextCard,
  "name" | "description" | "licence" | "sources" | "lexicon" | "breakShape" | "segmenter" | "settings"
>;

export interface TrainedNetwork {
  network: TextNetwork;
  /** Its weights and those of the network that finds sentence breaks, with that one's features. */
  arrays: Arrays;
  breaks: FeatureRows;
  card: TextAbout;
}

/** With no decoder, from a network that may still be learning. */
export function greedyScores(network: TextNetwork, dev: Corpus<Tokens>): Evaluation {
  const { labels, senses } = network.design;
  const card = { calibration: RAW_CONFIDENCES } as RoleCard;
  return evaluate(
    framesBy({ card, senses, scorer: new NetworkScorer(network), decoder: greedyDecoder(new RoleSet(labels)) }),
    dev,
  );
}

/** Uncalibrated. `decoder` has the arrays that go with the templates. */
export function partsOf(
  { network, arrays, breaks, card }: TrainedNetwork,
  templates: string[],
  decoder: Arrays,
): TextModelParts {
  const { shape, features, treeLabels, labels, senses } = network.design;
  const rows = Object.entries({ ...features, breaks });
  return {
    lexicon: senses.lexicon,
    card: {
      kind: "text",
      ...card,
      language: senses.language.code,
      unit: "span",
      scores: {},
      calibration: RAW_CONFIDENCES,
      shape,
      features: Object.fromEntries(rows.map(([kind, { count }]) => [kind, count])) as Record<FeatureKind, number>,
      labels: [...labels],
      treeLabels,
      templates: { decoder: templates },
    },
    arrays: {
      ...arrays,
      ...decoder,
      ...Object.fromEntries(rows.map(([kind, { index }]) => [`index.${kind}`, index])),
      corpusSenses: encodeSenses(senses.corpusSenses),
    },
  };
}

/** The decoder learns from `heldOut`. The card's scores say what each part of it adds. */
export function finishedModel(
  trained: TrainedNetwork & { heldOut: readonly LabelledSentence[]; dev: Corpus<Tokens>; begin: BeginStep },
  fit?: FitOptions,
): TextModelParts {
  const { network, heldOut, dev, begin } = trained;
  const withDecoder = (templates: string[]): TextModelParts =>
    partsOf(trained, templates, namedArrays(trainTextDecoder(network, heldOut, templates, begin, fit)));
  const parts = withDecoder(DEFAULT_TEMPLATES.decoder);
  const unclustered = withDecoder(DEFAULT_TEMPLATES.decoder.filter((template) => template !== "cluster"));
  begin("calibration");
  const { calibration, scores } = calibrateOn(textModelOf(parts), dev);
  const ablations = {
    devArgumentsWithoutClusters: evaluate(framesBy(textModelOf(unclustered)), dev).f1,
    devArgumentsWithoutDecoder: greedyScores(network, dev).f1,
  };
  return { ...parts, card: { ...parts.card, calibration, scores: { ...scores, ...ablations } } };
}
