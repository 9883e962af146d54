import { join } from "node:path";
import { simplified } from "../../languages/chinese/normalise.js";
import { Senses } from "../../lexicon/senses.js";
import { readLexicon } from "../../model/lexicon.js";
import { shippedFolder } from "../../model/shipped.js";
import { readTextModel } from "../../model/text-model.js";
import { writeFirstLabels } from "../chinese/first-labels.js";
import { LEXICON } from "../chinese/sources.js";
import { writeGoldSentences } from "./gold.js";
import { writeRawSentences } from "./raw-text.js";
import { senseLister } from "./senses.js";
import { readLines, type TeacherSentence } from "./sentences.js";

/** Fills the data folder's `teacher/`, and returns how many words there are to label: for Chinese, characters. */
export function writeTeacherInput(data: string, language: "en" | "zh", maxWords: number): number {
  const { parser, senses: learnt } = readTextModel(shippedFolder("en-text"));
  if (language === "zh") {
    return writeRawSentences(
      data,
      { language, split: (text, limit) => parser.split(simplified(text), limit) },
      maxWords,
    );
  }
  const senses = new Senses(learnt.language, learnt.lexicon);
  writeGoldSentences(data, senses);
  // The frame files' examples hold nearly every roleset.
  const examples = readLines<TeacherSentence>(join(data, "teacher", "frame-examples.jsonl.gz")).map(
    ({ words }) => words,
  );
  const split = parser.split.bind(parser);
  return writeRawSentences(data, { language, split, examples, sensesIn: senseLister(senses) }, maxWords);
}

/** For Chinese, once spaCy has parsed the text. */
export function writeChineseTeacherInput(data: string): void {
  writeFirstLabels(data, readLexicon(shippedFolder(LEXICON)));
}
