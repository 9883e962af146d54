import { readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readTextModel } from "../../../src/model/text-model.js";
import { writeRawSentences } from "../../../src/train/teacher/raw-text.js";
import { senseLister } from "../../../src/train/teacher/senses.js";
import { readLines } from "../../../src/train/teacher/sentences.js";
import { scratchFiles } from "../../scratch-files.js";

const { folder, write } = scratchFiles();
const { parser, senses } = readTextModel("models/en-text");
const text = { language: "en", split: parser.split.bind(parser), sensesIn: senseLister(senses) };

test("the teacher gets each sentence of every file once, without markup, and with the rolesets that its words can have", () => {
  write("raw/en/notes.txt", "She gave the plan **up**. Yes.\n\nThe kettle boiled over.\n");
  write("raw/en/more.txt.gz", gzipSync("The kettle boiled over.\nWe left early.\n"));
  expect(writeRawSentences(folder, { ...text, examples: [["Ada", "stacked", "crates"]] }, Infinity)).toBe(18);
  expect(readdirSync(join(folder, "teacher/en/text"))).toEqual(["0000.jsonl.gz"]);
  const found = new Map(
    readLines(join(folder, "teacher/en/text/0000.jsonl.gz")).map((each) => [each.words.join(" "), each.senses]),
  );
  expect([...found.keys()].sort()).toEqual([
    "Ada stacked crates",
    "She gave the plan up .",
    "The kettle boiled over .",
    "We left early .",
  ]);
  const gave = found.get("She gave the plan up .")[1];
  expect(gave).toEqual(expect.arrayContaining(["give.01", "give_up.07"]));
  expect(gave.filter((id) => id.startsWith("give_away"))).toEqual([]);
});

test("a data folder with no text is refused", () => {
  expect(() => writeRawSentences(join(folder, "none"), text, Infinity)).toThrow(/has no .txt/);
});
