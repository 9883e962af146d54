import type { Tokens } from "../core/sentence.js";
import { Decoder, type DecoderWeights } from "../decode/decoder.js";
import { RoleSet } from "../decode/role-set.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { FeatureRows } from "../nn/feature-embeddings.js";
import { savedWeights } from "../nn/saved-weights.js";
import { BreakNetwork } from "../scorers/network/break-network.js";
import { describeCharacters } from "../scorers/network/character-features.js";
import type { EncoderShape } from "../scorers/network/encoder.js";
import { NetworkScorer } from "../scorers/network/network-scorer.js";
import { type TextFeatures, TextNetwork, type TextShape } from "../scorers/network/text-network.js";
import type { TreeLabels } from "../scorers/network/tree-network.js";
import {
  type Arrays,
  groupedArrays,
  loadOnce,
  type ModelFolder,
  readModelFolder,
  type Storage,
  writeModelFolder,
} from "./folder.js";
import { lexiconOf } from "./lexicon.js";
import { Parser } from "./parser.js";
import { type RoleCard, type RoleModel, sensesOf } from "./role-model.js";

export type FeatureKind = keyof TextFeatures | "breaks";

/** How far to trust a tree model's spans beside the network's. */
export interface Combination extends Pick<RoleCard, "calibration" | "scores"> {
  weights: number[];
  /** For a treebank's trees, which deserve more trust than a parser's. */
  treebank?: Combination;
}

export interface TextCard extends RoleCard {
  kind: "text";
  shape: TextShape;
  breakShape: EncoderShape;
  /** For a language that is written without spaces. */
  segmenter?: { shape: EncoderShape; features: number };
  /** How many features of each kind have a vector. */
  features: Record<FeatureKind, number>;
  treeLabels: TreeLabels;
  templates: { decoder: string[] };
  /** By the tree model's name. */
  combinations?: Record<string, Combination>;
}

/** A model as training makes it, and as a folder holds it. */
export interface TextModelParts<C extends TextCard = TextCard> {
  card: C;
  arrays: Arrays;
  lexicon: Lexicon;
}

/** A model that needs no tree. */
export interface TextModel<C extends TextCard = TextCard & Storage> extends RoleModel<Tokens, C> {
  readonly network: TextNetwork;
  readonly parser: Parser;
}

export function featuresOf({ card, arrays }: TextModelParts, kind: FeatureKind): FeatureRows {
  return { index: arrays[`index.${kind}`] as Int32Array, count: card.features[kind] };
}

/** Those whose names match. */
export function arraysOf({ arrays }: TextModelParts, groups: RegExp): Arrays {
  return Object.fromEntries(Object.entries(arrays).filter(([name]) => groups.test(name)));
}

export function textModelOf<C extends TextCard>(parts: TextModelParts<C>): TextModel<C> {
  const { card, arrays, lexicon } = parts;
  const { shape, treeLabels, labels } = card;
  const senses = sensesOf(card, lexicon, arrays.corpusSenses as Uint8Array);
  const weights = savedWeights(arrays);
  const [words, choices, roles, breaks] = (["words", "senses", "roles", "breaks"] as const).map((kind) =>
    featuresOf(parts, kind),
  );
  const network = new TextNetwork(weights, {
    shape,
    features: { words, senses: choices, roles },
    treeLabels,
    labels,
    senses,
  });
  const vocabulary = { language: senses.language, vectors: lexicon.vectors, features: breaks };
  const segmenter =
    card.segmenter &&
    new BreakNetwork(weights, "segmenter", card.segmenter.shape, {
      ...vocabulary,
      features: { index: arrays["segmenter.index"] as Int32Array, count: card.segmenter.features },
      describe: describeCharacters(lexicon.vectors),
    });
  return {
    card,
    senses,
    network,
    scorer: new NetworkScorer(network),
    decoder: new Decoder(
      new RoleSet(labels),
      senses.language,
      card.templates.decoder,
      groupedArrays<DecoderWeights>(arrays),
    ),
    parser: new Parser(network, new BreakNetwork(weights, "breaks", card.breakShape, vocabulary), segmenter),
  };
}

export function writeTextModel(folder: string, { card, arrays, lexicon }: TextModelParts): void {
  writeModelFolder(folder, card, { ...(card.lexicon.folder === undefined && lexicon.arrays), ...arrays });
}

function partsIn(folder: ModelFolder<TextCard>): TextModelParts<TextCard & Storage> {
  return { card: folder.card, arrays: folder.arrays, lexicon: lexiconOf(folder, folder.card.lexicon) };
}

export function readTextParts(path: string): TextModelParts {
  return partsIn(readModelFolder<TextCard>(path, "text"));
}

export const readTextModel = loadOnce<TextCard, TextModel>("text", (folder) => textModelOf(partsIn(folder)));
