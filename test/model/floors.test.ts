import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { evaluate, framesBy } from "../../src/evaluate/evaluate.js";
import { readCorpus } from "../../src/formats/corpus/read.js";
import { shippedFolder } from "../../src/model/shipped.js";
import { readTextModel } from "../../src/model/text-model.js";
import { readTreeModel } from "../../src/model/tree-model.js";
import { scoreTrees } from "../../src/train/parse-scores.js";
import { floorCorpus } from "./floor-sentences.js";

const f1Of = (name, corpus) => evaluate(framesBy(readTreeModel(shippedFolder(name))), corpus).f1;

/** Short sentences written for this test, with model-labelled trees and roles. */
const chinese = readCorpus("test/fixtures/chinese/floor.props", { parses: "test/fixtures/chinese/floor.conllu" });

function parsed() {
  const corpus = floorCorpus("ud");
  const gold = corpus.sentences.map(({ sentence }) => sentence);
  const trees = readTextModel(shippedFolder("en-text")).parser.parse(gold.map(({ words }) => ({ words })));
  const sentences = corpus.sentences.map(({ frames }, i) => ({ sentence: trees[i], frames }));
  return { scores: scoreTrees(gold, trees), corpus: { ...corpus, sentences } };
}

// Each floor is two or three points under the model's score. The lexicons are measured through the models that read them.
const FLOORS = [
  ["en-penn", "F1", 91, () => f1Of("en-penn", floorCorpus("penn"))],
  ["en-ud", "F1", 94, () => f1Of("en-ud", floorCorpus("ud"))],
  ["en-spacy", "F1", 94, () => f1Of("en-spacy", floorCorpus("spacy"))],
  ["en-text", "F1", 93, () => evaluate(framesBy(readTextModel(shippedFolder("en-text"))), floorCorpus("ud")).f1],
  [
    "en-text-large",
    "F1",
    93,
    () => evaluate(framesBy(readTextModel(shippedFolder("en-text-large"))), floorCorpus("ud")).f1,
  ],
  ["en-text", "tags", 96, () => parsed().scores.tags],
  ["en-text", "LAS", 96, () => parsed().scores.las],
  ["en-text", "F1 with en-ud", 93, () => f1Of("en-ud", parsed().corpus)],
  ["zh-ud", "F1", 91, () => f1Of("zh-ud", chinese)],
  ["zh-text", "F1", 83, () => evaluate(framesBy(readTextModel(shippedFolder("zh-text"))), chinese).f1],
];

it.each(FLOORS)("%s keeps its %s at %d or more", (_name, _measure, floor, measure) => {
  const score = measure();
  expect(score).toBeGreaterThanOrEqual(floor);
  expect(score - 5, "Raise the floor, which would miss a loss of five points").toBeLessThan(floor);
});

it("has a floor for every shipped model", () => {
  expect(new Set(readdirSync(shippedFolder("")))).toEqual(
    new Set(["en-lexicon", "zh-lexicon", ...FLOORS.map(([name]) => name)]),
  );
});
