import type { DependencySentence } from "../../core/sentence.js";
import type { Language } from "../language.js";
import { alignConstructions } from "./constructions.js";
import { normalise } from "./normalise.js";
import { phraseRules } from "./phrase-rules.js";
import { renameRelations } from "./relations.js";
import { redrawStanford } from "./stanford.js";
import { tagClasses, treebankTag } from "./tags.js";
import { Tree } from "./tree.js";
import { voiceByTags, voiceOf } from "./voice.js";
import { AGENT_MARKERS, OBJECT_MARKERS } from "./words.js";

function regularise(sentence: DependencySentence, normalised: readonly string[]): DependencySentence {
  const tags = sentence.tags.map((tag, token) => treebankTag(normalised[token], tag, sentence.universalTags[token]));
  const tree = new Tree(sentence, normalised, tags);
  redrawStanford(tree);
  renameRelations(tree);
  alignConstructions(tree);
  return { ...sentence, tags, heads: tree.heads, relations: tree.relations };
}

export const chinese: Language = {
  code: "zh",
  wordSeparator: "",
  tagClasses,
  phraseRules,
  auxiliaryRolesets: new Set(),
  agentMarkers: AGENT_MARKERS,
  objectMarkers: OBJECT_MARKERS,
  markersStandApart: true,
  // Adverbs of the clause come before the copula, so the tree tells them without a list.
  clauseAdverbs: [],
  inflectedTags: [],
  lemmaTags: [],
  treebankSpelling: (word: string): string => word,
  normalise,
  prepositionLength: (_, tags, start, head): number => Number(head > start && ["P", "IN"].includes(tags[start])),
  lemmaOf: (normalised: string): string => normalised,
  regularise,
  voiceOf,
  voiceByTags,
};
