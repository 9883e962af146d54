import { join } from "node:path";
import { Command } from "commander";
import { evaluate } from "../dist/evaluate/evaluate.js";
import { Analysis } from "../dist/features/analysis.js";
import { readCorpus } from "../dist/formats/corpus/read.js";
import { Heap } from "../dist/kernel/heap.js";
import { RoleLabeler } from "../dist/label/role-labeler.js";
import { english } from "../dist/languages/english/index.js";
import type { Lexicon } from "../dist/lexicon/lexicon.js";
import { readRoleModel } from "../dist/model/role-model.js";
import { shippedFolder } from "../dist/model/shipped.js";
import { readParser } from "../dist/parse/parser.js";
import type { Corpus } from "../dist/syntax/annotation.js";
import type { DependencySentence, Sentence } from "../dist/syntax/sentence.js";
import { printTable } from "./load/harness.js";

const program = new Command("npm run bench:accuracy --")
  .description("Scores the shipped English models on each kind of input. Build first.")
  .argument("<data>", "the data folder")
  .option("--test", "ewt.test and masc.test, in place of ewt.dev")
  .parse();

const heap = new Heap();
const lexicons = new Map<string, Lexicon>();
const parser = readParser(shippedFolder("en-parser"), heap, lexicons);

function read(set: string, ending?: string, change = (sentence: Sentence): Sentence => sentence): Corpus {
  const file = (name: string): string => join(program.args[0], "en", `${set}.${name}`);
  const { unit, sentences } = readCorpus(file("gold_conll.gz"), { parses: ending && file(ending) });
  return { unit, sentences: sentences.map(({ sentence, frames }) => ({ sentence: change(sentence), frames })) };
}

function withoutTags(sentence: Sentence): Sentence {
  const blanks = sentence.words.map(() => "");
  return { ...(sentence as DependencySentence), tags: blanks, universalTags: blanks };
}

/** The percentage of gold spans that are candidates, when the roleset is right. */
function reachable({ sentences }: Corpus, lexicon: Lexicon): number {
  const analysis = new Analysis(english, lexicon, {});
  const found = sentences.flatMap(({ sentence, frames }) => {
    analysis.read(sentence);
    return frames.flatMap(({ predicate, roleset, arguments: spans }) => {
      const readings = analysis.senses.readingsOf(analysis.skeleton, predicate);
      analysis.findCandidates(predicate, readings.find(({ sense }) => sense.id === roleset) ?? readings[0]);
      const { count, starts, ends } = analysis.candidates;
      return spans.map(({ start, end }) => starts.some((from, i) => i < count && from === start && ends[i] === end));
    });
  });
  return (100 * found.filter(Boolean).length) / found.length;
}

for (const set of program.opts().test ? ["ewt.test", "masc.test"] : ["ewt.dev"]) {
  // MASC has no UD trees, and marks little but verbs.
  const isEwt = set.startsWith("ewt");
  const inputs: [string, Corpus | false][] = [
    ["Gold Penn trees", read(set)],
    ["Gold UD trees", isEwt && read(set, "conllu.gz")],
    ["Gold UD trees with no tags", isEwt && read(set, "conllu.gz", withoutTags)],
    ["spaCy `md` parses", read(set, "spacy.conllu.gz")],
    ["Tokens, by the built-in parser", read(set, undefined, ({ words }) => parser.parse({ words }))],
  ];
  const rows = inputs.flatMap(([name, corpus]) => {
    if (!corpus) return [];
    const { scheme, tags } = corpus.sentences[0].sentence;
    const model = readRoleModel(shippedFolder(`en-${scheme}`), heap, lexicons);
    const labeler = new RoleLabeler(model);
    const given = evaluate(labeler, corpus);
    const found = isEwt ? evaluate(labeler, corpus, { findPredicates: true }) : undefined;
    const figures = [
      ...[given.precision, given.recall, given.f1, evaluate(labeler, corpus, { decoder: "maxent" }).f1],
      ...[given.rolesets.f1, found?.predicates.f1, found?.f1, tags[0] ? reachable(corpus, model.lexicon) : undefined],
    ];
    return [[name, ...figures.map((figure) => figure?.toFixed(2) ?? "–"), given.calibrationError.toFixed(3)]];
  });
  const columns = ["Precision", "Recall", "F1", "F1 by `maxent`", "Rolesets", "Finding predicates", "F1 with those"];
  printTable([set, ...columns, "Among candidates", "Calibration error"], rows);
  console.log();
}
