import { join } from "node:path";
import { Command, Option } from "commander";
import { type Item, scoreOf, Tally } from "../dist/evaluate/score.js";
import { readText } from "../dist/formats/corpus/blocks.js";
import { readCorpus } from "../dist/formats/corpus/read.js";
import { loadLabeler, type SentenceEntry } from "../dist/index.js";
import { printTable } from "./load/harness.ts";
import { bestSeconds, documentsOf, spacySeconds } from "./spacy.ts";

interface Frame {
  predicate: { index: number };
  arguments: { role: string; start: number; end: number }[];
}

interface Labelled {
  tokens: string[];
  frames: Frame[];
}

/** What two predicates must share to be the same, from their characters' offsets. */
type GroupOf = (start: number, end: number) => string;
const BY_START: GroupOf = (start) => `${start}`;
const BY_WORD: GroupOf = (start, end) => `${start}-${end}`;

const program = new Command("node bench/chinese.ts")
  .description("Scores the Chinese models on srl4il.dev, and times text to frames beside spaCy. Build first.")
  .argument("<data>", "the data folder")
  .addOption(new Option("--parts <parts...>").choices(["accuracy", "speed"]).default(["accuracy", "speed"]))
  .addOption(new Option("--python <program>", "a Python with spaCy's zh_core_web_sm").env("PYTHON").default("python3"))
  .parse();
const { parts, python } = program.opts<{ parts: string[]; python: string }>();
const file = (name: string): string => join(program.args[0], "zh", name);
const labeler = await loadLabeler();

/** The corpus has a bracket that closes nothing, which `rolecall evaluate` refuses. Here it extends its span. */
function goldOf(block: string): Labelled {
  const rows = block.split("\n").map((line) => line.split("\t"));
  const predicates = [...rows.keys()].filter((index) => rows[index][7] !== "-");
  const frames = predicates.map((index, k): Frame => {
    const spans: Frame["arguments"] = [];
    for (const [token, { [8 + k]: cell }] of rows.entries()) {
      if (cell.startsWith("(")) spans.push({ role: cell.slice(1, cell.indexOf("*")), start: token, end: token });
      if (cell.endsWith(")")) spans[spans.length - 1].end = token + 1;
    }
    return { predicate: { index }, arguments: spans.filter(({ role }) => role !== "V") };
  });
  return { tokens: rows.map((row) => row[3]), frames };
}

/** By characters, so that any segmentation can be scored. An item's group is its predicate. */
function itemsOf(entries: Labelled[], groupOf: GroupOf): Item[] {
  let before = 0;
  return entries.flatMap(({ tokens, frames }) => {
    const offsets = [before, ...tokens.map(({ length }) => (before += length))];
    return frames.flatMap(({ predicate: { index }, arguments: spans }) => {
      const group = groupOf(offsets[index], offsets[index + 1]);
      return spans.map(({ role, start, end }) => ({
        group,
        key: `${group} ${role.replace(/^ARGM.*/, "ARGM")} ${offsets[start]}-${offsets[end]}`,
      }));
    });
  });
}

function printAccuracy(): void {
  const gold = readText(file("srl4il.dev.gold_conll.gz")).trim().split("\n\n").map(goldOf);
  const parses = readText(file("srl4il.dev.spacy.conllu.gz")).trim().split("\n\n");
  const given = (i: number): number[][] => [gold[i].frames.map(({ predicate }) => predicate.index)];
  const fromText = (i: number): SentenceEntry[] => labeler.label({ text: gold[i].tokens.join("") }).sentences;
  const inputs: [string, (i: number) => SentenceEntry[], GroupOf?][] = [
    ["Raw text", fromText, BY_START],
    ["Raw text, whole predicates", fromText],
    ["Tokens", (i) => labeler.label({ tokens: [gold[i].tokens], predicates: given(i) }).sentences],
    ["spaCy's `md` parses", (i) => labeler.label({ conllu: parses[i], predicates: given(i) }).sentences],
  ];
  const rows = inputs.map(([name, label, groupOf = BY_WORD]) => {
    const tally = new Tally();
    for (const [i, { tokens, frames }] of gold.entries()) {
      const offsetOf = (index: number): number => tokens.slice(0, index).join("").length;
      const marked = given(i)[0].map((index) => groupOf(offsetOf(index), offsetOf(index + 1)));
      const found = itemsOf(label(i), groupOf).filter(({ group }) => marked.includes(group));
      tally.add(itemsOf([{ tokens, frames }], groupOf), found);
    }
    return [name, ...Object.values(scoreOf(tally.total)).map((figure) => figure.toFixed(1))];
  });
  printTable(["srl4il.dev", "Precision", "Recall", "F1"], rows);
}

function printSpeed(): void {
  const texts = readCorpus(file("gsd.test.conllup.gz")).sentences.map(({ sentence }) => sentence.words.join(""));
  const documents = documentsOf(texts, "");
  const spacy = spacySeconds(python, "zh_core_web_sm", documents);
  const times: [string, number][] = [
    ["spaCy `zh_core_web_sm`: words, tags and trees", spacy],
    ["Rolecall: text to frames", bestSeconds(documents, (text) => labeler.label({ text }))],
  ];
  const rows = times.map(([name, seconds]) => [name, texts.length / seconds, `${(spacy / seconds).toFixed(2)}×`]);
  printTable(["From the raw text of gsd.test", "Sentences per CPU second", "Against spaCy"], rows);
}

if (parts.includes("accuracy")) printAccuracy();
if (parts.includes("speed")) printSpeed();
