import { Command, Option } from "commander";
import { DECODERS, QUALITIES, TREE_SOURCES } from "../core/choices.js";
import type { Evaluation } from "../evaluate/evaluate.js";
import type { CorpusEvaluation } from "../evaluate/evaluate-file.js";
import type { Score } from "../evaluate/score.js";
import { CORPUS_LAYOUTS } from "../formats/corpus/layouts.js";
import { errorReport } from "./evaluate/error-report.js";
import { printable } from "./failure.js";
import { print } from "./output.js";

function tableOf(evaluation: Evaluation): string {
  const row = (name: string, cells: string[]): string =>
    printable(name).padEnd(24) + cells.map((cell) => cell.padStart(10)).join("");
  const scored = (name: string, { precision, recall, f1 }: Score, gold?: number): string =>
    row(name, [...[precision, recall, f1].map((percent) => percent.toFixed(2)), String(gold ?? "")]).trimEnd();
  return [
    row("", ["Precision", "Recall", "F1", "Gold"]),
    ...Object.entries(evaluation.roles).map(([role, score]) => scored(role, score, score.gold)),
    "",
    scored(`Arguments, by ${evaluation.unit}`, evaluation),
    ...(evaluation.labelled ? [scored("Arguments and senses", evaluation.labelled)] : []),
    scored("Predicates", evaluation.predicates),
    scored("Rolesets", evaluation.rolesets),
    `Expected calibration error ${evaluation.calibrationError}`,
  ].join("\n");
}

export const evaluateCommand = new Command("evaluate")
  .description("score a model against a corpus of gold roles")
  .argument("<file>", "the corpus")
  .option("--model <name or folder>", "by default, the shipped one for the corpus's language and input")
  .addOption(
    new Option("--input <input>", "what the model is given (default: the trees, if there are any)").choices([
      "tree",
      "tokens",
    ]),
  )
  .option("--parses <file>", "CoNLL-U or Penn trees of the same tokens, in place of the corpus's own")
  .addOption(
    new Option("--layout <name>", "the corpus's layout (default: detected from the file)").choices(CORPUS_LAYOUTS),
  )
  .addOption(new Option("--quality <quality>", "best uses the large network (default: fast)").choices(QUALITIES))
  .addOption(new Option("--tree-source <source>", "who made the trees; by default, detected").choices(TREE_SOURCES))
  .addOption(new Option("--decoder <name>", "the final model").choices(DECODERS).default("crf"))
  .option("--find-predicates", "let the model find the predicates; by default the gold ones are given")
  .option("--errors", "also list each wrong argument in its sentence, the commonest confusions first")
  .option("--json", "print JSON")
  .action(async (file: string, flags: CorpusEvaluation & { json?: boolean }): Promise<void> => {
    const { evaluateFile } = await import("../evaluate/evaluate-file.js");
    const evaluation = evaluateFile(file, flags);
    if (flags.json) return print(JSON.stringify(evaluation, null, 2));
    await print(tableOf(evaluation));
    if (evaluation.errors) await print(`\n${errorReport(evaluation.errors)}`);
  });
