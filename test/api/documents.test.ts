import { describe, expect, it } from "vitest";
import { loadLabeler } from "../../src/index.js";
import { CONLLU } from "../formats/samples.js";

const labeler = await loadLabeler();
const label = (request) => labeler.label(request).sentences;
const rolesets = (request) => label(request).flatMap(({ frames }) => frames.map(({ predicate }) => predicate.roleset));

describe("documents", () => {
  it("give each sentence its document, and a place within it", () => {
    const documents = [{ id: "a", text: "Olga left. Piet slept." }, { text: "" }, { id: 7, text: " It rained." }];
    expect(
      label({ documents }).map(({ document, documentId, charStart }) => [document, documentId, charStart]),
    ).toEqual([
      [0, "a", 0],
      [0, "a", 11],
      [2, "7", 1],
    ]);
  });

  it("are read from CoNLL-U's comments", () => {
    const conllu = `# newdoc id = d1\n# sent_id = s1\n${CONLLU}${CONLLU}# newdoc id = d2\n${CONLLU}`;
    expect(label({ conllu }).map(({ document, documentId, sentenceId }) => [document, documentId, sentenceId])).toEqual(
      [
        [0, "d1", "s1"],
        [0, "d1", undefined],
        [1, "d2", undefined],
      ],
    );
  });

  it.each(["Nous ne sommes pas allés à la mer avec eux.", "Мама читает книгу.", "(╯°□°)╯︵ ┻━┻"])(
    "are not refused for %s",
    (foreign) => {
      const [first, odd, last] = label({ text: `Olga fed the goats.\n\n${foreign}\n\nPiet opened the gate.` });
      expect([first.frames.length, odd.frames, last.frames.length]).toEqual([1, [], 1]);
    },
  );
});

it.each(["Мама читает книгу.", "Nous ne sommes pas allés à la mer."])(
  "a short English sentence is labelled beside %s",
  (foreign) => {
    expect(label({ text: `${foreign}\n\nOlga slept.` }).map(({ skipped, frames }) => skipped ?? frames.length)).toEqual(
      ["language", 1],
    );
  },
);

it("a bad document is named", () => {
  expect(() => label({ documents: [{ id: null, text: "" }, { text: 7 }] })).toThrow("documents/1/text");
});

it("a sentence that had to be cut says where", () => {
  const words = `The farmer sold ${"ripe figs , ".repeat(150)}and honey to the inn .`.split(" ");
  const [{ cuts, tokens }] = label({ tokens: [words], model: "en-ud" });
  expect(tokens).toEqual(words);
  expect(cuts.length).toBeGreaterThan(0);
  expect(cuts.every((at) => at > 0 && at < words.length)).toBe(true);
  expect(label({ text: "The farmer sold figs." })[0]).not.toHaveProperty("cuts");
});

describe("only", () => {
  const text = "Olga bought a goat and sold a cow. Piet slept. They are buying hay.";

  it.each([["buy"], ["buy.01"]])("%s keeps those frames, just as they are without it", (name) => {
    const frames = (request) => label(request).flatMap((entry) => entry.frames);
    const wanted = frames({ text }).filter(({ predicate }) => predicate.lemma === "buy");
    expect(wanted).toHaveLength(2);
    expect(frames({ text, only: [name] })).toEqual(wanted);
  });

  it("finds every frame by its lemma and by its roleset, however the word is spelt", () => {
    const text =
      "Olga WENT home. It's late. They ate it. The loss hurt. Prices were better. He gave up. We took a nap.";
    const all = label({ text }).flatMap((entry) => entry.frames);
    expect(all.length).toBeGreaterThan(7);
    for (const field of ["lemma", "roleset"]) {
      for (const name of all.map(({ predicate }) => predicate[field]).filter(Boolean)) {
        const found = label({ text, only: [name] }).flatMap((entry) => entry.frames);
        expect(found).toEqual(all.filter(({ predicate }) => predicate[field] === name));
      }
    }
  });

  it("takes several", () => expect(rolesets({ text, only: ["sell", "sleep"] })).toEqual(["sell.01", "sleep.01"]));
});

it.each([
  ["auto", ["Olga left.", "Piet slept\nall day."]],
  ["lines", ["Olga left. Piet slept", "all day."]],
  ["none", ["Olga left. Piet slept\nall day."]],
])("split %s", (split, texts) => {
  expect(label({ text: "Olga left. Piet slept\nall day.", split }).map(({ text }) => text)).toEqual(texts);
});

it("details add lemmas, tags, prepositions, thematic roles and conjuncts", () => {
  const [entry] = label({ text: "Olga and Piet gave the goats to a neighbour.", details: true });
  expect([entry.lemmas[3], entry.tags[3]]).toEqual(["give", "VBD"]);
  expect(entry.frames[0].arguments).toMatchObject([
    { thematicRole: "Agent", conjuncts: [{ text: "Olga" }, { text: "Piet" }] },
    { lemma: "goat" },
    { lemma: "neighbour", preposition: "to" },
  ]);
});

it("details find the conjuncts of a very deep tree", () => {
  const relationOf = (i) => (i === 0 ? "root" : i < 300 ? "ccomp" : "conj");
  const rows = Array.from({ length: 1000 }, (_, i) => `${i + 1}\tsay\t_\tVERB\tVB\t_\t${i}\t${relationOf(i)}\t_\t_`);
  const [{ frames }] = label({ conllu: rows.join("\n"), details: true, predicates: [[...rows.keys()].slice(0, 299)] });
  expect(frames.at(-1).arguments.at(-1).conjuncts).toHaveLength(701);
});

it.each([
  ["codepoints", (text, start, end) => [...text].slice(start, end).join("")],
  ["utf16", (text, start, end) => text.slice(start, end)],
])("offsets in %s find each sentence and argument", (offsets, slice) => {
  const text = "I love 🐐 farms. The 🐐 owner opened the gate.";
  const entries = label({ text, offsets });
  expect(entries).toHaveLength(2);
  for (const entry of entries) {
    expect(slice(text, entry.charStart).startsWith(entry.text)).toBe(true);
    for (const span of entry.frames[0].arguments)
      expect(slice(entry.text, span.charStart, span.charEnd)).toBe(span.text);
  }
});
