import { expect, test } from "vitest";
import { readRolesets } from "../../src/formats/propbank-frames.js";
import { normalise } from "../../src/languages/english/normalise.js";
import { Lexicon } from "../../src/lexicon/lexicon.js";
import { trainingExamples } from "../../src/train/frame-examples.js";
import { HeldOutSentences } from "../../src/train/held-out.js";
import { buildLexicon } from "../../src/train/lexicon.js";

const FRAMES = "test/fixtures/frames";
const heldOut = new HeldOutSentences(
  ["Thank you !", "The old ferry did n't leave the harbour until the fog had lifted at noon ."].map((text) =>
    text.split(" "),
  ),
);

test.each([
  ["THANK YOU", true],
  ["the old ferry didn't leave the harbour, until the fog had lifted at noon", true],
  ["The old ferry did not leave the harbour until the fog had lifted .", true],
  ["until the fog had lifted at noon", true],
  ["Thank you for the eggs", false],
  ["Our new bus can not leave the harbour without a driver and a full tank", false],
])("%s is held out: %s", (text, expected) => expect(heldOut.has(text.split(" "))).toBe(expected));

test("training examples leave out held-out sentences, MASC and predicates that start with another word", async () => {
  const vectors = [{ word: "stack", values: Float32Array.of(1, 2) }];
  const lexicon = new Lexicon(
    await buildLexicon({ vectors, rolesets: readRolesets(FRAMES), trainingWords: [], normalise }),
  );
  const corpus = { unit: "span", sentences: [{ sentence: { words: ["try", "stacking", "plates", "!"] }, frames: [] }] };
  expect(trainingExamples(FRAMES, lexicon, [corpus]).map(({ words }) => words[1])).toEqual(["baker", "stacks"]);
});
