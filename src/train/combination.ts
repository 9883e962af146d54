import type { Corpus } from "../core/annotation.js";
import { marginalise, spansBefore, Transitions } from "../decode/lattice.js";
import { minimise } from "../linear/lbfgs.js";
import { combinedModelOf } from "../model/combined-model.js";
import type { Combination, TextCard, TextModel } from "../model/text-model.js";
import type { TreeModel } from "../model/tree-model.js";
import type { Vector } from "../runtime/vector.js";
import { workspace } from "../runtime/workspace.js";
import { type CombinedScorer, logitsOf } from "../scorers/combined/combined-scorer.js";
import { type Choice, FEATURE_COUNT } from "../scorers/combined/evidence.js";
import { calibrateOn, RAW_CONFIDENCES } from "./calibration.js";

const BATCH_SENTENCES = 30;
const VARIANCE = 1;

interface Example {
  before: number[];
  choices: Choice[];
  /** For each choice. */
  isRight: boolean[];
}

function examplesOf(scorer: CombinedScorer, labels: readonly string[], { sentences }: Corpus): Example[] {
  const examples: Example[] = [];
  for (let from = 0; from < sentences.length; from += BATCH_SENTENCES) {
    const batch = sentences.slice(from, from + BATCH_SENTENCES);
    const inputs = batch.map(({ sentence, frames }) => ({
      sentence,
      predicates: frames.map(({ predicate }) => predicate),
    }));
    for (const [k, { predicates }] of workspace.scoped(() => scorer.weigh(inputs)).entries()) {
      for (const [i, { proposals, choices }] of predicates.entries()) {
        const spans = proposals.map(({ span }) => span);
        const isRight = choices.map(({ span, label }) =>
          batch[k].frames[i].arguments.some(
            ({ role, start, end }) => role === labels[label] && start === spans[span].start && end === spans[span].end,
          ),
        );
        if (choices.length > 0) examples.push({ before: spansBefore(spans), choices, isRight });
      }
    }
  }
  return examples;
}

/** The weights under which the right spans are likeliest, on the lattice that the decoder will search. */
function fitWeights(examples: readonly Example[], labelCount: number): number[] {
  const transitions = new Transitions(labelCount);
  const objective = (point: Vector, slopes: Vector): number => {
    const [weights, gradient] = [point.values, slopes.setScaled(1 / VARIANCE, point).values];
    const lossOf = ({ before, choices, isRight }: Example): number => {
      const scores = logitsOf(before.length, labelCount, choices, weights);
      const { marginals, logPartition } = marginalise({ scores, before, optional: true }, transitions);
      return choices.reduce((loss, { span, label, features }, i) => {
        const slope = marginals.get(span, label) - Number(isRight[i]);
        for (let k = 0; k < FEATURE_COUNT; k++) gradient[k] += slope * features[k];
        return isRight[i] ? loss - scores.get(span, label) : loss;
      }, logPartition);
    };
    return examples.reduce(
      (loss, example) => loss + workspace.scoped(() => lossOf(example)),
      point.dot(point) / (2 * VARIANCE),
    );
  };
  const weights = workspace.vector(FEATURE_COUNT);
  minimise(objective, weights, { iterations: 60, tolerance: 1e-5 });
  return Array.from(weights.values, (weight) => Number(weight.toFixed(4)));
}

/** Learns from a corpus that neither model was trained on. */
export function trainCombination(tree: TreeModel, text: TextModel<TextCard>, heldOut: Corpus): Combination {
  return workspace.scoped(() => {
    const { labels } = text.card;
    const unfitted = { weights: [], calibration: RAW_CONFIDENCES, scores: {} };
    const { scorer } = combinedModelOf(tree, text, unfitted);
    const weights = fitWeights(examplesOf(scorer, labels, heldOut), labels.length);
    return { weights, ...calibrateOn(combinedModelOf(tree, text, { ...unfitted, weights }), heldOut) };
  });
}
