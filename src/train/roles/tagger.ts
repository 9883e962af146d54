import { chooseLabels } from "../../features/role-set.js";
import { TAG_ATOM_ROW, TagAtom, TagContext } from "../../features/tag-atoms.js";
import { hashText } from "../../learn/hash.js";
import type { LinearWeights } from "../../learn/linear.js";
import { trainMaxEnt } from "../../learn/maxent.js";
import { Table } from "../../learn/table.js";
import type { Sentence } from "../../syntax/sentence.js";
import { type Course, fitOptions } from "./course.js";

const MOST_TOKENS = 200_000;
const NO_TAG = hashText("");

/** Learns treebank tags from the dependency parses that have them, half the time without their universal tags. */
export function trainTagger(
  course: Course,
  sentences: readonly Sentence[],
): { tags: string[]; weights: LinearWeights } {
  const { heap, stages, analysis } = course.bench;
  const { language } = analysis;
  const parses = sentences.filter((sentence) => sentence.scheme !== "penn");
  const tags = chooseLabels(
    parses.flatMap((parse) => parse.tags.filter((tag) => language.tagClasses.has(tag))),
    1,
  ).slice(1);
  const features = new Table(Int32Array, stages.tagger.count);
  const labels: number[] = [];
  const atoms = heap.allocate(Int32Array, TAG_ATOM_ROW);
  for (const [number, parse] of parses.entries()) {
    if (labels.length >= MOST_TOKENS) break;
    const context = new TagContext(parse, language);
    for (const [token, tag] of parse.tags.entries()) {
      if (!language.tagClasses.has(tag)) continue;
      context.describe(token, atoms);
      if (number % 2 === 1) atoms[TagAtom.universalTag] = NO_TAG;
      features.push(stages.tagger.keysOf(atoms.byteOffset));
      labels.push(tags.indexOf(tag));
    }
  }
  const options = fitOptions(course, "tags", course.settings.tagger);
  return { tags, weights: trainMaxEnt(heap, { features, labels, labelCount: tags.length }, options) };
}
