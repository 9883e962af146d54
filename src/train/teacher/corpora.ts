// The teacher's labels as corpora for the tree models. Each is read when it is needed, since together they are too large to hold.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Corpus } from "../../core/annotation.js";
import { InputError } from "../../core/input-error.js";
import type { Sentence } from "../../core/sentence.js";
import { readParses } from "../../formats/corpus/parses.js";
import { likeliestFrames } from "./likeliest.js";
import { type LabelledSentence, labelledFiles, readLines, treeOf } from "./sentences.js";

function corpusOf(labels: readonly LabelledSentence[], trees: readonly Sentence[]): Corpus {
  return { sentences: labels.map((each, i) => ({ sentence: trees[i], frames: likeliestFrames(each) })), unit: "span" };
}

/** One for each file of the folder, with the teacher's own trees. */
export function teacherCorpora(labelled: string): (() => Corpus)[] {
  return labelledFiles(labelled).map((file) => (): Corpus => {
    const labels = readLines<LabelledSentence>(join(labelled, file));
    return corpusOf(labels, labels.map(treeOf));
  });
}

/** One for each `NAME.jsonl.gz` in `labelled` that has a parser's trees in a `NAME.conllu.gz` in `parses`. */
export function parsedCorpora(labelled: string, parses: string): (() => Corpus)[] {
  return labelledFiles(labelled).flatMap((file) => {
    const path = join(parses, file.replace(".jsonl", ".conllu"));
    const read = (): Corpus => {
      const [labels, trees] = [readLines<LabelledSentence>(join(labelled, file)), readParses(path)];
      if (trees.length !== labels.length || labels.some(({ words }, i) => words.length !== trees[i].words.length))
        throw new InputError("bad_corpus", `${path} has other tokens than ${file}. Parse that file again.`);
      return corpusOf(labels, trees);
    };
    return existsSync(path) ? [read] : [];
  });
}
