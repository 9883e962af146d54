import type { Heap } from "../kernel/heap.js";
import { Lexicon } from "../lexicon/lexicon.js";
import { type Card, type ModelFolder, readModelFolder } from "./folder.js";

export interface LexiconCard extends Card {
  kind: "lexicon";
  words: number;
  dimensions: number;
  rolesets: number;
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
