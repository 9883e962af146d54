import { dirname } from "node:path";
import { expect, test } from "vitest";
import { readFrameExamples } from "../../src/formats/propbank-examples.js";
import { readRolesets } from "../../src/formats/propbank-frames.js";
import { scratchFiles } from "../scratch-files.js";

const FRAMES = "test/fixtures/frames";
const { write } = scratchFiles();

test("a roleset has its aliases, its roles and the newest VerbNet's classes", () => {
  expect(readRolesets(FRAMES).find(({ id }) => id === "stack.01")).toEqual({
    id: "stack.01",
    description: "pile & arrange",
    aliases: [
      { lemma: "stack", wordClass: "verb" },
      { lemma: "stacking", wordClass: "noun" },
      { lemma: "do_stacking", wordClass: "light" },
    ],
    roles: [
      { role: "ARG0", description: "piler", function: "PAG", verbnet: [{ class: "pile-9.7", role: "agent" }] },
      { role: "ARG1", description: "things piled", function: "", verbnet: [] },
      { role: "ARGM-LOC", description: "place", function: "LOC", verbnet: [] },
    ],
    verbnetClasses: ["pile-9.7"],
  });
});

test("what follows an ill-formed element is still read", () => {
  expect(readRolesets(FRAMES).map(({ id }) => id)).toEqual(["do.02", "stack.01", "stack_up.02"]);
});

test("a folder without frames, or with other XML, is refused", () => {
  expect(() => readRolesets("test/fixtures/corpora")).toThrow(/no PropBank frame files/);
  expect(() => readRolesets(dirname(write("other.xml", "<note/>")))).toThrow(/other\.xml is not a PropBank frame file/);
});

test("examples lose their traces, and those with unsound spans are left out", () => {
  const examples = readFrameExamples(FRAMES);
  expect(examples.map(({ words }) => words.join(" "))).toEqual([
    "The baker stacked the trays ( twice ) .",
    "Try stacking plates",
    "Bricks were stacked",
    "Stack chairs",
    "Mara stacks debts up",
  ]);
  expect(examples[0].frame.arguments).toEqual([
    { role: "ARG0", start: 0, end: 2 },
    { role: "ARG1", start: 3, end: 5 },
  ]);
  expect(examples[1].frame).toMatchObject({ predicate: 1, arguments: [{ role: "ARG1", start: 2, end: 3 }] });
  expect(examples[4].frame).toMatchObject({ predicate: 1, roleset: "stack_up.02", particles: [3] });
});
