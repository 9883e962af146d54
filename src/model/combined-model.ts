import type { Sentence } from "../core/sentence.js";
import { workspace } from "../runtime/workspace.js";
import { CombinedScorer } from "../scorers/combined/combined-scorer.js";
import type { RoleModel } from "./role-model.js";
import type { Combination, TextCard, TextModel } from "./text-model.js";
import type { TreeCard, TreeModel } from "./tree-model.js";

export interface CombinedModel extends RoleModel<Sentence, TreeCard> {
  readonly scorer: CombinedScorer;
}

export function combinedModelOf(
  tree: TreeModel<TreeCard>,
  text: TextModel<TextCard>,
  { weights, calibration }: Combination,
): CombinedModel {
  const byTree = { scorer: tree.scorer.thorough(), labels: tree.card.labels };
  const byNetwork = { scorer: text.scorer, labels: text.card.labels };
  return {
    card: {
      ...tree.card,
      name: `${tree.card.name}+${text.card.name}`,
      labels: text.card.labels,
      calibration,
      parsedCalibration: undefined,
    },
    senses: text.senses,
    scorer: new CombinedScorer(byTree, byNetwork, text.senses.lexicon.vectors.stride, weights),
    decoder: text.decoder,
  };
}

const combined = new WeakMap<TreeModel, WeakMap<Combination, CombinedModel>>();

/** The two together, set up once for the thread; undefined if the text model has no weights for this tree model. */
export function combinedWith(tree: TreeModel, text: TextModel, isTreebank: boolean): CombinedModel | undefined {
  const general = text.card.combinations?.[tree.card.name];
  const combination = (isTreebank && general?.treebank) || general;
  if (combination === undefined) return undefined;
  const ofTree = combined.getOrInsertComputed(tree, () => new WeakMap());
  return ofTree.getOrInsertComputed(combination, () =>
    workspace.lasting(() => combinedModelOf(tree, text, combination)),
  );
}
