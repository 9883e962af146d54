import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../../src/core/random.js";
import { readTextParts, textModelOf } from "../../../src/model/text-model.js";
import { trainSegmenter } from "../../../src/train/chinese/segmenter.js";
import { writeLines } from "../../../src/train/teacher/sentences.js";
import { scratchFiles } from "../../scratch-files.js";

const { folder } = scratchFiles();

test("a segmenter learns its corpus's words, even those that no dictionary has", () => {
  const words = ["我们买", "书", "2024年的", "新", "GDP数", "据"];
  const random = seededRandom(1);
  for (const file of ["0", "1"]) {
    const sentences = Array.from({ length: 300 }, () => ({ words: shuffled(words, random) }));
    writeLines(join(folder, `${file}.jsonl.gz`), sentences);
  }
  const shipped = readTextParts("models/zh-text");
  const { segmenter, arrays } = trainSegmenter(shipped.lexicon, folder, () => {});
  const { parser } = textModelOf({
    ...shipped,
    card: { ...shipped.card, segmenter },
    arrays: { ...shipped.arrays, ...arrays },
  });
  expect(parser.segment(parser.tokenise(words.join(""))).words).toEqual(words);
});
