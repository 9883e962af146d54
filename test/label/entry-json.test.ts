import fc from "fast-check";
import { expect, it } from "vitest";
import { JsonWriter } from "../../src/formats/json-writer.js";
import { loadLabeler } from "../../src/index.js";
import { writeEntry } from "../../src/label/entry-json.js";

const labeler = await loadLabeler();

function written(write) {
  const out = new JsonWriter(0);
  write(out);
  return out.written().toString();
}

it("writes any string, count and probability as JSON.stringify does", () => {
  const codeUnit = fc.oneof(fc.nat(0x7f), fc.nat(0xffff)).map((code) => String.fromCharCode(code));
  const anyString = fc.oneof(fc.string({ unit: codeUnit }), fc.string({ size: "large" }), fc.constant(null));
  const property = fc.property(anyString, fc.oneof(fc.nat(1100), fc.nat()), fc.nat(1e4), (text, count, share) => {
    expect(
      written((out) =>
        out
          .string(text)
          .count(count)
          .raw(" ")
          .probability(share / 1e4),
      ),
    ).toBe(`${JSON.stringify(text)}${count} ${share / 1e4}`);
  });
  fc.assert(property, { seed: 8, numRuns: 2000 });
});

it("writes every field of every kind of entry as JSON.stringify does", () => {
  const doc = {
    text: "Zoë left",
    tokens: [
      { start: 0, end: 3, tag: "NNP", dep: "nsubj", head: 1 },
      { start: 4, end: 8, tag: "VBD", dep: "ROOT", head: 1 },
    ],
  };
  const entries = [
    { text: 'The cook who gave the "café" up 😀 snorfled it. Well.' },
    { tokens: [[], ["They", "called", "it", "off"]], predicates: [[], [1]] },
    { tree: "(S (NP (PRP I)) (VP (VBD ran)))\n(S (NP", onError: "report" },
    { spacy: [doc, doc] },
  ].flatMap((request) => labeler.label(request).sentences);
  const json = entries.map((entry) => written((out) => writeEntry(out, entry)));
  expect(json).toEqual(entries.map((entry) => JSON.stringify(entry)));
  for (const field of ['"of"', '"particles"', '"roleset":null', '"error"', '"document"', '"tokenStart"']) {
    expect(json.join()).toContain(field);
  }
});
