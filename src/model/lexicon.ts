import { createHash } from "node:crypto";
import type { Heap } from "../kernel/heap.js";
import type { KnownWords, OpenClass } from "../languages/known-words.js";
import { hashText } from "../learn/hash.js";
import { type Card, type ModelFolder, readModelFolder } from "./folder.js";
import { type InventoryArrays, RolesetInventory } from "./roleset-inventory.js";
import { type VectorArrays, WordVectors } from "./word-vectors.js";

export type { RolesetCandidate, RolesetInventory } from "./roleset-inventory.js";
export { CLUSTER_SIZES, type WordVectors } from "./word-vectors.js";

export interface LexiconCard extends Card {
  kind: "lexicon";
  words: number;
  dimensions: number;
  rolesets: number;
}

export type LexiconArrays = VectorArrays & InventoryArrays & { lexiconChecksum: Uint8Array };

/** What is known of a language's words apart from any one model: their vectors and their rolesets. */
export class Lexicon implements KnownWords {
  /** Of the arrays alone, so it is the same in whichever folder they lie. */
  readonly checksum: string;
  readonly vectors: WordVectors;
  readonly rolesets: RolesetInventory;

  constructor(readonly arrays: LexiconArrays) {
    this.checksum = Buffer.from(arrays.lexiconChecksum).toString("hex");
    this.vectors = new WordVectors(arrays);
    this.rolesets = new RolesetInventory(arrays);
  }

  isAlias(word: string, wordClass: OpenClass): boolean {
    return this.rolesets.isAlias(word, wordClass);
  }

  rankOf(word: string): number {
    return this.vectors.rowOf(hashText(word));
  }
}

export function withChecksum(arrays: VectorArrays & InventoryArrays): LexiconArrays {
  const hash = createHash("sha256");
  for (const array of Object.values(arrays)) hash.update(array);
  return { ...arrays, lexiconChecksum: new Uint8Array(hash.digest()) };
}

/** From any model folder that holds a lexicon's arrays. */
export function lexiconFrom(folder: ModelFolder<Card>): Lexicon {
  return new Lexicon({
    vectorShape: folder.array("vectorShape", Float64Array),
    vectorValues: folder.array("vectorValues", Int8Array),
    vectorClusters: folder.array("vectorClusters", Uint16Array),
    vectorIndex: folder.array("vectorIndex", Int32Array),
    rolesetIndex: folder.array("rolesetIndex", Int32Array),
    rolesetLines: folder.array("rolesetLines", Uint8Array),
    aliasIndex: folder.array("aliasIndex", Int32Array),
    aliasLines: folder.array("aliasLines", Uint8Array),
    aliasClasses: folder.array("aliasClasses", Int32Array),
    lexiconChecksum: folder.array("lexiconChecksum", Uint8Array),
  });
}

export function readLexicon(folder: string, heap: Heap): Lexicon {
  return lexiconFrom(readModelFolder<LexiconCard>(folder, "lexicon", heap));
}
