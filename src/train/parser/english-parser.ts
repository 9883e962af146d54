import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readParses } from "../../formats/corpus/parses.js";
import { Heap } from "../../kernel/heap.js";
import { readParser } from "../../parse/parser.js";
import { InputError } from "../../syntax/input-error.js";
import type { DependencySentence } from "../../syntax/sentence.js";
import { crossValidatedParses, type ParserTraining, trainParser } from "./train-parser.js";

export function readTreebank(path: string): DependencySentence[] {
  return readParses(path).map((sentence) => {
    if (sentence.scheme === "ud") return sentence;
    throw new InputError("wrong_format", `${path} does not hold Universal Dependencies trees. Give a UD treebank.`);
  });
}

export function writeTreebank(path: string, sentences: readonly DependencySentence[]): void {
  const blocks = sentences.map(({ words, tags, universalTags, heads, relations, source }) => {
    const rows = words.map((word, i) =>
      [i + 1, word, "_", universalTags[i], tags[i], "_", heads[i] + 1, relations[i], "_", "_"].join("\t"),
    );
    return `${source ? `# text = ${source.text}\n` : ""}${rows.join("\n")}\n\n`;
  });
  writeFileSync(path, blocks.join(""));
}

/**
 * Trains `en-parser` in the folder `models`, which already holds `en-lexicon`. Then writes, beside the treebank in the
 * folder `data`, the parses that `en-ud` is trained and tuned on: `en/ewt.{train,dev}.parser.conllu`.
 */
export function writeEnglishParser(
  data: string,
  models: string,
  options: Pick<ParserTraining, "settings" | "onProgress"> = {},
): void {
  const file = (name: string): string => join(data, "en", `ewt.${name}`);
  const training = { ...options, train: readTreebank(file("train.conllu.gz")), lexicon: join(models, "en-lexicon") };
  const dev = readTreebank(file("dev.conllu.gz"));
  const folder = join(models, "en-parser");
  trainParser(folder, training, dev);
  const parser = readParser(folder, new Heap(), new Map());
  const devParses = dev.map((sentence) => parser.parse(sentence));
  writeTreebank(file("dev.parser.conllu"), devParses);
  writeTreebank(file("train.parser.conllu"), crossValidatedParses(training));
}
