import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_LIMITS, DEPENDENCY_SCHEMES, ERROR_MODES, FORMATS } from "../label/request.js";
import { DECODERS, PREDICATE_KINDS, type PredicateKind } from "../syntax/frame.js";
import type { Shard } from "./label/input.js";
import { OUTPUTS } from "./label/outputs.js";
import type { LabelFlags } from "./label/run.js";

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1.");
}

function items(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())].filter(Boolean);
}

function kinds(text: string): PredicateKind[] {
  const named = items(text) as PredicateKind[];
  if (named.length > 0 && named.every((kind) => PREDICATE_KINDS.includes(kind))) return named;
  throw new InvalidArgumentError(`Give some of ${PREDICATE_KINDS.join(", ")}, with commas between.`);
}

function shard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < count) return { index, count };
  throw new InvalidArgumentError("Give i/n with i from 0 to n - 1, such as 0/4.");
}

function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`ROLECALL_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export const labelCommand = new Command("label")
  .description("label files, or standard input, and write an entry for each sentence")
  .argument("[files...]", "plain or gzipped; - is standard input")
  .addOption(new Option("-f, --format <format>", "input format (default: told from each file)").choices(FORMATS))
  .addOption(
    new Option("-o, --output <output>", "(default: table on a terminal, else jsonl)").choices(Object.keys(OUTPUTS)),
  )
  .option("--out <file>", "write to a file, which appears only when it is whole; .gz compresses it")
  .option("--kinds <kinds>", "predicates to return (default: verb,noun,adjective)", kinds)
  .addOption(new Option("--decoder <decoder>", "(default: crf)").choices(DECODERS))
  .option("--language <code>", "(default: told from the words)")
  .addOption(
    new Option("--scheme <scheme>", "dependency labels (default: told from each file)").choices(DEPENDENCY_SCHEMES),
  )
  .option("--model <name or folder>", "label every sentence with this model")
  .addOption(
    setting("--models <folders>", "more models, preferred to the shipped ones").argParser(items).default([], "none"),
  )
  .addOption(new Option("--on-error <mode>", "at a bad sentence").choices(ERROR_MODES).default("report"))
  .option("--shard <i/n>", "label only every nth sentence, document or paragraph, from the ith; i counts from 0", shard)
  .addOption(setting("--workers <n>", "threads that label (default: one for each usable core)").argParser(count))
  .addOption(setting("--max-tokens <n>", "tokens in a sentence").argParser(count).default(DEFAULT_LIMITS.tokens))
  .addOption(setting("--max-depth <n>", "nesting of brackets").argParser(count).default(DEFAULT_LIMITS.depth))
  .addHelpText(
    "after",
    "\nExit status: 0 if every sentence was labelled, 2 if some have error entries, 1 if it stopped early.",
  )
  .action(async (files: string[], flags: LabelFlags): Promise<void> => {
    const { labelFiles } = await import("./label/run.js");
    await labelFiles(files.length > 0 ? files : ["-"], flags);
  });
