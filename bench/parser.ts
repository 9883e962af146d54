import { cpus } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { DependencySentence } from "../dist/core/sentence.js";
import { readParses } from "../dist/formats/corpus/parses.js";
import { loadLabeler } from "../dist/index.js";
import type { LocatedTokens } from "../dist/text/token-reader.js";
import { scoreSplitting, scoreTrees } from "../dist/train/parse-scores.js";
import { printTable } from "./load/harness.ts";
import { bestSeconds, documentsOf, spacySeconds } from "./spacy.ts";

const program = new Command("npm run bench:parser --")
  .description(
    "Scores en-text's sentences, tags and trees, and times text to frames beside spaCy on one core. Build first.",
  )
  .argument("<data>", "the data folder")
  .addOption(new Option("--set <set>").choices(["dev", "test"]).default("test"))
  .addOption(new Option("--parts <parts...>").choices(["accuracy", "speed"]).default(["accuracy", "speed"]))
  .addOption(new Option("--python <program>", "a Python with spaCy's en_core_web_sm").env("PYTHON").default("python3"))
  .parse();
const options = program.opts<{ set: string; parts: string[]; python: string }>();
const gold = readParses(join(program.args[0], "en", `ewt.${options.set}.conllu.gz`)) as DependencySentence[];
const labeler = await loadLabeler();

/** The sentences of a text, with the place of each token. */
function* split(text: string): Generator<LocatedTokens> {
  for (const entry of labeler.label({ text, language: "en", offsets: "utf16" }).sentences) {
    const source: LocatedTokens["source"] = {
      text: entry.text ?? "",
      starts: [],
      ends: [],
      unitStart: entry.charStart ?? 0,
    };
    for (const token of entry.tokens) {
      const start = source.text.indexOf(token, source.ends.at(-1));
      source.starts.push(start);
      source.ends.push(start + token.length);
    }
    yield { words: entry.tokens, source };
  }
}

function printAccuracy(): void {
  const cases: Record<string, (word: string) => string> = {
    "As written": (word: string): string => word,
    "All lower case": (word: string): string => word.toLowerCase(),
    "All capitals": (word: string): string => word.toUpperCase(),
  };
  const rows = Object.entries(cases).map(([name, recase]) => {
    const request = { tokens: gold.map(({ words }) => words.map(recase)), language: "en", details: true };
    const parses = labeler
      .label(request)
      .sentences.map(({ tags = [], universalTags = [], heads = [], relations = [] }) => ({
        tags,
        universalTags,
        heads,
        relations,
      }));
    const trees = scoreTrees(gold, parses);
    const recased = gold.flatMap(({ source }) => (source ? { ...source, text: recase(source.text) } : []));
    const { tokens, sentences } = scoreSplitting(recased, { split });
    const figures = [tokens, sentences, trees.tags, trees.universalTags, trees.uas, trees.las];
    return [name, ...figures.map((figure) => figure.toFixed(1))];
  });
  printTable([`ewt.${options.set}`, "Token F1", "Sentence F1", "Penn tags", "UPOS", "UAS", "LAS"], rows);
}

function printSpeed(): void {
  const texts = gold.map(({ source, words }) => source?.text ?? words.join(" "));
  const documents = documentsOf(texts, " ");
  const spacy = spacySeconds(options.python, "en_core_web_sm", documents);
  const times: [string, number][] = [
    ["spaCy `en_core_web_sm`: tags and trees", spacy],
    ["Rolecall: text to frames", bestSeconds(documents, (text) => labeler.label({ text }))],
    ['The same at `quality: "best"`', bestSeconds(documents, (text) => labeler.label({ text, quality: "best" }))],
  ];
  const rows = times.map(([name, seconds]) => [name, gold.length / seconds, `${(spacy / seconds).toFixed(2)}×`]);
  console.log(`\nNode ${process.version}, ${cpus()[0].model}; each one's best pass over ewt.${options.set}.\n`);
  printTable(["From raw text", "Sentences per CPU second", "Against spaCy"], rows);
}

if (options.parts.includes("accuracy")) printAccuracy();
if (options.parts.includes("speed")) printSpeed();
