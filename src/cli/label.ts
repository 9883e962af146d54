import { Command, Option } from "commander";
import {
  DECODERS,
  DEPENDENCY_SCHEMES,
  ERROR_MODES,
  OFFSET_UNITS,
  PREDICATE_KINDS,
  type PredicateKind,
  QUALITIES,
  SPLITS,
  TREE_SOURCES,
} from "../core/choices.js";
import { DEFAULT_LIMITS } from "../core/limits.js";
import { FORMATS } from "../formats/format.js";
import type { Shard } from "../formats/passages.js";
import { OUTPUTS } from "./label/outputs.js";
import type { LabelFlags } from "./label/run.js";
import { expect, items, setting, whole } from "./settings.js";

function kinds(text: string): PredicateKind[] {
  const named = items(text) as PredicateKind[];
  const valid = named.length > 0 && named.every((kind) => PREDICATE_KINDS.includes(kind));
  expect(valid, `some of ${PREDICATE_KINDS.join(", ")}, with commas between`);
  return named;
}

function shard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  expect(index < count, "i/n with i from 0 to n - 1, such as 0/4");
  return { index, count };
}

const OPTIONS = [
  new Option("-f, --format <format>", "input format; by default, detected from each file").choices([
    ...FORMATS,
    "csv",
    "jsonl",
  ]),
  new Option("--text-field <name>", "the column or field of a row's text (default: text)"),
  new Option("--id-field <name>", "the column or field of a row's id (default: id)"),
  new Option("--split <split>", "sentences of raw text: found, one a line, or one a document").choices(SPLITS),
  new Option("-o, --output <output>", "by default, table on a terminal and else jsonl").choices(Object.keys(OUTPUTS)),
  new Option("--out <file>", "write to a file, which appears only when it is whole; .gz compresses it"),
  new Option("--bom", "start with a byte order mark, by which Excel knows that a CSV is UTF-8"),
  new Option("--quality <quality>", "best is slower and more accurate (default: fast)").choices(QUALITIES),
  new Option("--tree-source <source>", "who made the trees, for best; by default, detected").choices(TREE_SOURCES),
  new Option("--only <lemmas>", "only these lemmas or rolesets, with commas between").argParser(items),
  new Option("--details", "add lemmas, tags, the tree, and more about each argument"),
  new Option("--offsets <unit>", "what character offsets count (default: codepoints)").choices(OFFSET_UNITS),
  new Option("--kinds <kinds>", "predicates to return (default: verb,noun,adjective)").argParser(kinds),
  new Option("--decoder <decoder>", "how roles are chosen").choices(DECODERS).default("crf"),
  new Option("--language <code>", "by default, detected from the words"),
  new Option("--scheme <scheme>", "dependency labels; by default, detected from each sentence").choices(
    DEPENDENCY_SCHEMES,
  ),
  new Option("--model <name or folder>", "label every sentence with this model"),
  setting("--models <folders>", "more model folders, preferred to the shipped ones", items, []),
  new Option("--on-error <mode>", "what to do at a bad sentence").choices(ERROR_MODES).default("report"),
  new Option("--shard <i/n>", "label every nth sentence, document or paragraph, from i (0 to n - 1)").argParser(shard),
  setting("--workers <n>", "threads that label (default: one for each usable core)", whole(1, 1024)),
  setting("--max-tokens <n>", "tokens in a sentence", whole(1), DEFAULT_LIMITS.tokens),
  setting("--max-depth <n>", "nesting of brackets", whole(1), DEFAULT_LIMITS.depth),
];

export const labelCommand = new Command("label")
  .description("label files, folders or standard input, and write an entry for each sentence")
  .argument("[files...]", "files, plain or gzipped, or folders; - is standard input")
  .addHelpText(
    "after",
    "\nExit status: 0 if every sentence was labelled, 2 if some have error entries, 1 if it stopped early.",
  )
  .action(async (files: string[], flags: LabelFlags): Promise<void> => {
    const { labelFiles } = await import("./label/run.js");
    await labelFiles(files.length > 0 ? files : ["-"], flags);
  });

for (const option of OPTIONS) labelCommand.addOption(option);
