import { expect, it } from "vitest";
import { PassageCutter } from "../../src/formats/passages.js";
import { TREE } from "./samples.js";

it("gives each passage its place in the file", () => {
  const cutter = new PassageCutter("penn");
  const passages = [...cutter.push(`# one\n${TREE}\n\n  (ROOT ${TREE}) (ROOT ${TREE})`), ...cutter.end()];
  expect(passages.map(({ index, line, column }) => [index, line, column])).toEqual([
    [0, 2, 1],
    [1, 4, 3],
    [2, 4, TREE.length + 11],
  ]);
});

it.each([
  ["text", "It rained all morning.\n", /morning\.\n$/],
  ["text", "word ", /word $/],
  ["text", "é", /^(?:\xc3\xa9)+$/],
  ["penn", `${TREE} `, /\(\. \.\)\) $/],
])("cuts %s made of %j with no blank line, and loses nothing", (format, unit, ending) => {
  const bytes = Buffer.from(unit.repeat(400_000 / unit.length)).toString("latin1");
  const cutter = new PassageCutter(format);
  const early = cutter.push(bytes);
  expect(early.length).toBeGreaterThan(2);
  for (const passage of early) expect(passage.bytes).toMatch(ending);
  expect([...early, ...cutter.end()].map((passage) => passage.bytes).join("")).toBe(bytes);
});
