import type { Analysis } from "../../parse/tree-network.js";
import type { DependencySentence } from "../../syntax/sentence.js";

/** In percent, over every token, punctuation included. */
export interface TreeScores {
  tags: number;
  universalTags: number;
  uas: number;
  /** On universal relations, without subtypes, as the CoNLL 2018 shared task counts it. */
  las: number;
  lasWithSubtypes: number;
}

export function percent(part: number, whole: number): number {
  return Math.round((10_000 * part) / whole) / 100;
}

export function scoreTrees(gold: readonly DependencySentence[], analyse: (words: string[]) => Analysis): TreeScores {
  const right: TreeScores = { tags: 0, universalTags: 0, uas: 0, las: 0, lasWithSubtypes: 0 };
  let total = 0;
  for (const sentence of gold) {
    const found = analyse(sentence.words);
    for (let i = 0; i < sentence.words.length; i++, total++) {
      if (found.tags[i] === sentence.tags[i]) right.tags++;
      if (found.universalTags[i] === sentence.universalTags[i]) right.universalTags++;
      if (found.heads[i] !== sentence.heads[i]) continue;
      right.uas++;
      if (found.relations[i].split(":")[0] === sentence.relations[i].split(":")[0]) right.las++;
      if (found.relations[i] === sentence.relations[i]) right.lasWithSubtypes++;
    }
  }
  for (const name of Object.keys(right) as (keyof TreeScores)[]) right[name] = percent(right[name], total);
  return right;
}
