// The labels that rules read off GSD's trees and off spaCy's parses of raw text.

import { join } from "node:path";
import type { DependencySentence } from "../../core/sentence.js";
import { readCorpus } from "../../formats/corpus/read.js";
import { chinese } from "../../languages/chinese/index.js";
import { universalTagOf } from "../../languages/chinese/tags.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type LabelledSentence, type TeacherSentence, treeOf, writeLines } from "../teacher/sentences.js";
import { goldFrame } from "../text/gold.js";
import { Shards } from "../text/shards.js";
import { RuleLabeller } from "./rules.js";

/** How many files show how words are used. */
const SAMPLE_FILES = 20;
const TEACHER_FILES = 6;

export function gsdTrees(data: string, set: string): DependencySentence[] {
  const { sentences } = readCorpus(join(data, "zh", `gsd.${set}.conllup.gz`));
  return sentences.map(({ sentence }) => sentence as DependencySentence);
}

export function ruleLabeller(data: string, lexicon: Lexicon): RuleLabeller {
  return new RuleLabeller(lexicon, new Shards(join(data, "teacher", "zh", "parsed")).next(SAMPLE_FILES).map(treeOf));
}

/** With the tags and tree that every parser's are brought to. */
function regularised(parse: DependencySentence): Pick<LabelledSentence, "words" | "tags" | "heads" | "relations"> {
  const { words, tags, heads, relations } = chinese.regularise?.(parse, parse.words.map(chinese.normalise)) ?? parse;
  const plain = tags.map((tag) => tag.split("-")[0]);
  return { words, tags: plain.map((tag) => `${tag} ${universalTagOf(tag)}`), heads, relations };
}

/** In the form of a teacher's labels. */
export function labelledBy(rules: RuleLabeller, parse: DependencySentence): LabelledSentence {
  const { frames, optional } = rules.label(parse);
  const tree = regularised(parse);
  return {
    ...tree,
    predicateProbabilities: tree.words.map((_, token) => Number(frames.some(({ predicate }) => predicate === token))),
    frames: [...frames, ...optional].sort((a, b) => a.predicate - b.predicate).map((frame) => goldFrame(frame, tree)),
  };
}

/** Writes what the Chinese teacher learns from, beside English gold data, into the data folder's `teacher/zh`. */
export function writeFirstLabels(data: string, lexicon: Lexicon): void {
  const folder = join(data, "teacher", "zh");
  const rules = ruleLabeller(data, lexicon);
  const sets = {
    "gsd.train": gsdTrees(data, "train"),
    "gsd.dev": gsdTrees(data, "dev"),
    parses: new Shards(join(folder, "parsed")).next(TEACHER_FILES).map(treeOf),
  };
  for (const [name, trees] of Object.entries(sets)) {
    const sentences = trees.map(
      (tree): TeacherSentence => ({ ...regularised(tree), frames: rules.label(tree).frames }),
    );
    writeLines(join(folder, `${name}.jsonl.gz`), sentences);
  }
}
