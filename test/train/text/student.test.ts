import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/core/random.js";
import { readAnyCorpus } from "../../../src/formats/corpus/read.js";
import { loadLabeler } from "../../../src/index.js";
import { english } from "../../../src/languages/english/index.js";
import { readCard } from "../../../src/model/folder.js";
import { readLexicon } from "../../../src/model/lexicon.js";
import { readTextParts, writeTextModel } from "../../../src/model/text-model.js";
import { writeLines } from "../../../src/train/teacher/sentences.js";
import { withWordMoved } from "../../../src/train/text/edits.js";
import { goldSentence } from "../../../src/train/text/gold.js";
import { trainStudent } from "../../../src/train/text/student.js";
import { withPronounObject, withVariations } from "../../../src/train/text/variation.js";
import { scratchFiles } from "../../scratch-files.js";
import { tinySet, writeTinyLexicon } from "../../tiny-corpus.js";

const { folder, write } = scratchFiles();
await writeTinyLexicon(join(folder, "lexicon"));
const lexicon = readLexicon(join(folder, "lexicon"));

function corpusOf(seed, size) {
  const { spans, trees } = tinySet(seed, size);
  return readAnyCorpus(write(`${seed}.spans`, spans), { parses: write(`${seed}.trees`, trees) });
}

const labelled = (seed, size) =>
  corpusOf(seed, size).sentences.map(({ sentence, frames }) =>
    goldSentence({ ...sentence, tags: sentence.tags.map((tag) => `${tag} X`), frames }),
  );

/** A teacher is never quite sure. */
function asTeacher(sentence) {
  for (const head of sentence.frames[0].heads) head.roles = { "ARGM-LOC": 0.05, [Object.keys(head.roles)[0]]: 0.9 };
  return sentence;
}
for (const seed of [10, 11, 12])
  writeLines(join(folder, "labelled", `${seed}.jsonl.gz`), labelled(seed, 60).map(asTeacher));

const schedule = {
  epochs: 6,
  batchWords: 30,
  shards: 1,
  goldEvery: 1,
  rate: 0.02,
  weightDecay: 0,
  dropout: 0.05,
  recurrentDropout: 0,
};
const encoder = { embedding: 16, hidden: 16, layers: 2 };
const settings = {
  shape: { ...encoder, arc: 16, relation: 16, head: 16, pair: 32, sense: 16, edge: 16 },
  breakShape: encoder,
  features: { words: 500, senses: 10, roles: 10, breaks: 100 },
  schedule,
  breakSchedule: schedule,
};

function train(name, onProgress?, changes = {}) {
  const model = trainStudent({
    language: english,
    lexicon,
    gold: labelled(1, 40),
    labelled: join(folder, "labelled"),
    dev: corpusOf(2, 30),
    settings,
    checkpoint: join(folder, `${name}.bin`),
    about: { name: "tiny-text", description: "", licence: "MIT", sources: [], lexicon: { checksum: lexicon.checksum } },
    onProgress,
    ...changes,
  });
  writeTextModel(join(folder, name), model);
  return readCard(join(folder, name));
}

const card = train("whole");

test("a student learns roles, tags and trees from probabilities, and serves raw text alone", async () => {
  expect(card.scores).toMatchObject({ devArguments: 100, devArgumentsByMaxEnt: 100, devPredicates: 100 });
  const labeler = await loadLabeler({ models: [join(folder, "whole")], shippedModels: false });
  const [entry] = labeler.label({ text: "Dara mended the ladder in winter", language: "en", details: true }).sentences;
  expect(entry).toMatchObject({
    model: "tiny-text",
    tags: ["NNP", "VBD", "DT", "NN", "IN", "NN"],
    heads: [1, -1, 3, 1, 5, 1],
  });
  expect(entry.frames[0].arguments.map(({ role, text }) => `${role} ${text}`)).toEqual([
    "ARG0 Dara",
    "ARG1 the ladder",
    "ARGM-TMP in winter",
  ]);
});

test("a run that is stopped goes on from its last epoch, and ends with the same model", () => {
  const stopHalfway = (step, share) => {
    if (step.startsWith("network") && share >= 0.5) throw new Error("stopped");
  };
  expect(() => train("stopped", stopHalfway)).toThrow("stopped");
  const epochs = [];
  expect(train("stopped", (step, share) => step.startsWith("network") && epochs.push(6 * share)).checksum).toBe(
    card.checksum,
  );
  expect(epochs).toEqual([4, 5, 6]);
});

test("a run that goes on from a model keeps what that knew, where a fresh one learns nothing", async () => {
  const crawling = { settings: { ...settings, schedule: { ...schedule, epochs: 1, rate: 1e-6 } } };
  const warm = train("warm", undefined, { ...crawling, from: readTextParts(join(folder, "whole")) });
  expect(warm.scores.devArguments).toBe(100);
  expect(train("cold", undefined, crawling).scores.devArguments).toBeLessThan(50);
  const text = "Dara mended the ladder in winter Dara mended the ladder\nDara mended the ladder";
  const tokensBy = async (name) =>
    (await loadLabeler({ models: [join(folder, name)], shippedModels: false }))
      .label({ text, language: "en" })
      .sentences.map(({ tokens }) => tokens);
  expect(await tokensBy("warm")).toEqual(await tokensBy("whole"));
});

test("a varied sentence keeps each role on the same word, within its span", async () => {
  const sentences = labelled(3, 200);
  const rolesIn = (all) =>
    all.flatMap(({ words, frames }) =>
      frames.flatMap(({ predicate, heads }) =>
        heads.map(({ head, roles, spans: [[start, end]] }) =>
          [
            words[predicate],
            words[head],
            Object.keys(roles),
            start <= head && head < end && !words.slice(start, end).includes(words[predicate]),
          ]
            .join()
            .toLowerCase(),
        ),
      ),
    );
  await fc.assert(
    fc.property(fc.integer(), (seed) => {
      const varied = withVariations(sentences, seededRandom(seed));
      expect(varied.map(({ words }) => words)).not.toEqual(sentences.map(({ words }) => words));
      expect([...new Set(rolesIn(sentences))]).toEqual(expect.arrayContaining(rolesIn(varied)));
      expect(rolesIn(varied).length).toBeGreaterThan(0.9 * rolesIn(sentences).length);
      for (const { words, heads, tags } of varied)
        expect([heads.length, tags.length, Math.max(...heads) < words.length]).toEqual([
          words.length,
          words.length,
          true,
        ]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a particle that moves past the object takes its labels along", () => {
  const sentence = goldSentence({
    words: ["Ada", "put", "out", "the", "fire", "today"],
    tags: ["NNP", "VBD", "RP", "DT", "NN", "NN"],
    heads: [1, -1, 1, 4, 1, 1],
    relations: ["nsubj", "root", "compound:prt", "det", "obj", "obl"],
    frames: [
      {
        predicate: 1,
        roleset: null,
        arguments: [
          { role: "ARG1", start: 3, end: 5 },
          { role: "ARGM-TMP", start: 5, end: 6 },
        ],
      },
    ],
  });
  expect(withWordMoved(sentence, 2, 4)).toMatchObject({
    words: ["Ada", "put", "the", "fire", "out", "today"],
    heads: [1, -1, 3, 1, 1, 1],
    frames: [
      {
        heads: [
          { head: 3, spans: [[2, 4, 1]] },
          { head: 5, spans: [[5, 6, 1]] },
        ],
      },
    ],
  });
});

test("a plain object becomes a pronoun with the same role, and one that is a predicate or a particle stays", () => {
  const frame = (predicate, ...spans) => ({
    predicate,
    roleset: null,
    arguments: spans.map(([role, start, end]) => ({ role, start, end })),
  });
  const sentenceWith = (...frames) =>
    goldSentence({
      words: ["Ada", "took", "the", "long", "walks", "today"],
      tags: ["NNP PROPN", "VBD VERB", "DT DET", "JJ ADJ", "NNS NOUN", "NN NOUN"],
      heads: [1, -1, 4, 4, 1, 1],
      relations: ["nsubj", "root", "det", "amod", "obj", "obl"],
      frames,
    });
  const plain = frame(1, ["ARG1", 2, 5], ["ARGM-TMP", 5, 6]);
  expect(withPronounObject(sentenceWith(plain), () => 0)).toMatchObject({
    words: ["Ada", "took", "them", "today"],
    tags: ["NNP PROPN", "VBD VERB", "PRP PRON", "NN NOUN"],
    frames: [
      {
        heads: [
          { head: 2, roles: { ARG1: 1 }, spans: [[2, 3, 1]] },
          { head: 3, spans: [[3, 4, 1]] },
        ],
      },
    ],
  });
  for (const fixed of [sentenceWith(plain, frame(4, ["ARG0", 0, 1])), sentenceWith(frame(1, ["C-V", 4, 5]))])
    expect(withPronounObject(fixed, () => 0)).toEqual(fixed);
});
