import { dirname, join } from "node:path";
import type { CorpusSenses } from "../features/senses.js";
import type { StageTemplates } from "../features/stages.js";
import type { Heap } from "../kernel/heap.js";
import type { Calibration } from "../learn/calibration.js";
import type { Centroids } from "../learn/clusters.js";
import type { CrfWeights } from "../learn/crf.js";
import type { NetworkWeights } from "../learn/feed-forward.js";
import type { LinearWeights } from "../learn/linear.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Corpus } from "../syntax/annotation.js";
import type { Decoder } from "../syntax/frame.js";
import type { Scheme } from "../syntax/sentence.js";
import { type Arrays, type Card, ModelError, readModelFolder, type Storage, writeModelFolder } from "./folder.js";
import { lexiconFrom, readLexicon } from "./lexicon.js";

export type Calibrations = Record<Decoder | "predicate" | "roleset", Calibration>;

/** The leads, in log-odds, at which the first pass takes MaxEnt's role, or its lack of one, without asking the network. */
export type SureLeads = Record<"role" | "none", number>;

export interface RoleCard extends Card {
  kind: "roles";
  scheme: Scheme;
  /** What the training corpus marked an argument by. */
  unit: Corpus["unit"];
  /** `folder` names a folder beside the model's; without it the lexicon is in the model's own weights file. */
  lexicon: { checksum: string; folder?: string };
  labels: string[];
  /** What the tagger chooses from. */
  tags: string[];
  templates: StageTemplates;
  /** The least probability at which identification lets a candidate through. */
  keepAbove: number;
  sureAbove: SureLeads;
  calibration: Calibrations;
  /** For the built-in parser's trees, which are wrong more often than those of the development set. */
  parsedCalibration?: Calibrations;
  /** What it was trained with, and how it scored on the development set. */
  settings: object;
  scores: Record<string, number>;
}

export interface FirstPassWeights extends NetworkWeights {
  classifier: LinearWeights;
}

export interface RoleWeights extends FirstPassWeights {
  tagger: LinearWeights;
  predicates: { finder: Int32Array; chooser: Int32Array; corpusSenses: Uint8Array };
  identifier: { barren: Int32Array; table: Int32Array };
  centroids: Centroids;
  crf: CrfWeights;
  maxent: LinearWeights;
}

export interface RoleModel<C extends RoleCard = RoleCard & Storage> {
  card: C;
  weights: RoleWeights;
  lexicon: Lexicon;
  heap: Heap;
}

export function encodeSenses(senses: CorpusSenses): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(senses));
}

export function decodeSenses(bytes: Uint8Array): CorpusSenses {
  return JSON.parse(Buffer.from(bytes).toString());
}

export function writeRoleModel(folder: string, { card, weights, lexicon }: RoleModel<RoleCard>): void {
  const arrays: Arrays = card.lexicon.folder === undefined ? { ...lexicon.arrays } : {};
  for (const [part, partArrays] of Object.entries(weights)) {
    for (const [name, array] of Object.entries(partArrays as Arrays)) arrays[`${part}.${name}`] = array;
  }
  writeModelFolder(folder, card, arrays);
}

/** `lexicons` holds those already in the heap, by checksum, so that models can share one. */
export function readRoleModel(path: string, heap: Heap, lexicons: Map<string, Lexicon>): RoleModel {
  const folder = readModelFolder<RoleCard>(path, "roles", heap);
  const { card } = folder;
  const beside = card.lexicon.folder && join(dirname(path), card.lexicon.folder);
  const lexicon = lexicons.get(card.lexicon.checksum) ?? (beside ? readLexicon(beside, heap) : lexiconFrom(folder));
  if (lexicon.checksum !== card.lexicon.checksum) {
    throw new ModelError(
      `The model in ${path} was trained with another lexicon than the one in ${beside}. Reinstall both.`,
    );
  }
  lexicons.set(lexicon.checksum, lexicon);

  const weights: Record<string, Arrays> = {};
  for (const [section, array] of Object.entries(folder.arrays)) {
    const [part, name] = section.split(".");
    if (name) weights[part] = { ...weights[part], [name]: array };
  }
  return { card, weights: weights as unknown as RoleWeights, lexicon, heap };
}
