import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parsedCorpora, teacherCorpora } from "../../../src/train/teacher/corpora.js";
import { writeLines } from "../../../src/train/teacher/sentences.js";
import { scratchFiles } from "../../scratch-files.js";

const { folder, write } = scratchFiles();

const SENTENCE = {
  words: ["Old", "bells", "rang"],
  tags: ["JJ ADJ", "NNS NOUN", "VBD VERB"],
  heads: [1, 2, -1],
  relations: ["amod", "nsubj", "root"],
  predicateProbabilities: [0, 0.2, 1],
  frames: [
    { predicate: 1, rolesets: {}, heads: [] },
    {
      predicate: 2,
      rolesets: { "ring.04": 0.3, "ring.01": 0.7 },
      heads: [{ head: 1, roles: { ARG0: 0.25, ARG1: 0.75 }, spans: [[0, 2, 1]] }],
    },
  ],
};

/** Two files of labels, the second of which has a parse with these words. */
function writeFiles(words) {
  for (const name of ["a", "b"]) writeLines(join(folder, `${name}.jsonl.gz`), [SENTENCE]);
  const rows = words.map((word, i) => `${i + 1}\t${word}\t_\tNOUN\tNN\t_\t${i}\t${i ? "dobj" : "ROOT"}\t_\t_\n`);
  write("b.conllu.gz", gzipSync(`${rows.join("")}\n`));
}

test("a corpus has the likely predicates, each with its likeliest answer and all the possible ones", () => {
  writeFiles(SENTENCE.words);
  const [{ sentence, frames }] = teacherCorpora(folder)[0]().sentences;
  expect(sentence.heads).toEqual(SENTENCE.heads);
  expect(frames).toMatchObject([
    {
      predicate: 2,
      roleset: "ring.01",
      arguments: [{ role: "ARG1", start: 0, end: 2 }],
      possible: [
        { role: "ARG1", probability: 0.75 },
        { role: "ARG0", probability: 0.25 },
      ],
    },
  ]);
});

test("a parser's trees replace the teacher's, in the files that it has parsed", () => {
  writeFiles(SENTENCE.words);
  const corpora = parsedCorpora(folder, folder).map((read) => read());
  expect(corpora).toMatchObject([{ sentences: [{ sentence: { heads: [-1, 0, 1] }, frames: [{ predicate: 2 }] }] }]);
});

test("trees over other tokens are refused", () => {
  writeFiles(["Bells", "rang"]);
  expect(parsedCorpora(folder, folder)[0]).toThrow(/b\.conllu\.gz has other tokens than b\.jsonl\.gz/);
});
