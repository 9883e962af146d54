import type { Scheme, Sentence } from "../core/sentence.js";
import { Decoder, type DecoderWeights } from "../decode/decoder.js";
import { RoleSet } from "../decode/role-set.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { TreeScorer, type TreeScorerSettings, type TreeScorerWeights } from "../scorers/tree/tree-scorer.js";
import { groupedArrays, loadOnce, namedArrays, type Storage, writeModelFolder } from "./folder.js";
import { lexiconOf } from "./lexicon.js";
import { type RoleCard, type RoleModel, sensesOf } from "./role-model.js";

export interface TreeCard extends RoleCard, TreeScorerSettings {
  kind: "roles";
  scheme: Scheme;
}

/** A model as training makes it, and as a folder holds it. */
export interface TreeModelParts<C extends TreeCard = TreeCard> {
  card: C;
  weights: TreeScorerWeights & DecoderWeights;
  lexicon: Lexicon;
}

export interface TreeModel<C extends TreeCard = TreeCard & Storage> extends RoleModel<Sentence, C> {
  readonly scorer: TreeScorer;
}

export function treeModelOf<C extends TreeCard>({ card, weights, lexicon }: TreeModelParts<C>): TreeModel<C> {
  const senses = sensesOf(card, lexicon, weights.predicates.corpusSenses);
  const roles = new RoleSet(card.labels);
  return {
    card,
    senses,
    scorer: new TreeScorer(card, weights, senses, roles),
    decoder: new Decoder(roles, senses.language, card.templates.decoder, weights),
  };
}

export function writeTreeModel(folder: string, { card, weights, lexicon }: TreeModelParts): void {
  writeModelFolder(folder, card, { ...(card.lexicon.folder === undefined && lexicon.arrays), ...namedArrays(weights) });
}

export const readTreeModel = loadOnce<TreeCard, TreeModel>("roles", (folder) =>
  treeModelOf({
    card: folder.card,
    weights: groupedArrays(folder.arrays),
    lexicon: lexiconOf(folder, folder.card.lexicon),
  }),
);
