import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadLabeler } from "../../src/index.js";
import { writeModelFolder } from "../../src/model/folder.js";
import { scratchFiles } from "../scratch-files.js";

const { folder } = scratchFiles();
const labeler = await loadLabeler();
const TEXT = "Lena planted a pear tree.";
const ROLES = [
  {
    arguments: [
      { role: "ARG0", text: "Lena" },
      { role: "ARG1", text: "a pear tree" },
    ],
  },
];
const TREE = "(S (NP (NNP Lena)) (VP (VBD planted) (NP (DT a) (NN pear) (NN tree))))";

test.each([
  [{ text: TEXT }, "en-text"],
  [{ tokens: [["Lena", "planted", "a", "pear", "tree"]] }, "en-text"],
  [{ text: TEXT, model: "en-ud" }, "en-ud"],
  [{ text: TEXT, model: "en-ud", quality: "best" }, "en-ud"],
  [{ text: TEXT, model: "en-text", quality: "best" }, "en-text"],
  [{ text: TEXT, quality: "best" }, "en-text-large"],
  [{ tree: TREE, quality: "best" }, "en-penn+en-text-large"],
  [{ tree: TREE, model: "en-penn", quality: "best" }, "en-penn"],
  [{ tree: TREE, model: "en-text" }, "en-text"],
])("%j is labelled by %s", (request, model) => {
  expect(labeler.label(request).sentences).toMatchObject([{ model, frames: ROLES }]);
});

test.each(["fast", "best"])("the user's own UD model gets the parse of raw text, at %s quality", async (quality) => {
  for (const name of ["en-ud", "en-lexicon"]) cpSync(join("models", name), join(folder, name), { recursive: true });
  const own = await loadLabeler({ models: [join(folder, "en-ud")] });
  expect(own.label({ text: TEXT, quality }).sentences).toMatchObject([{ model: "en-ud", frames: ROLES }]);
});

test("a parser's folder is refused, with what to use in its place", async () => {
  writeModelFolder(join(folder, "old"), { kind: "parser", name: "old", language: "en" }, {});
  await expect(loadLabeler({ models: [join(folder, "old")] })).rejects.toThrow(
    /holds a parser, which en-text has replaced/,
  );
});

test("a sentence of hundreds of tokens is read whole", () => {
  const goods = Array(45).fill("two chairs, a red lamp").join(", ");
  const [entry, ...rest] = labeler.label({ text: `The dealer sold ${goods} and a rug to the museum.` }).sentences;
  expect(rest).toEqual([]);
  expect(entry.cuts).toBeUndefined();
  const [seller, thing] = entry.frames[0].arguments;
  expect([seller.text, thing.role]).toEqual(["The dealer", "ARG1"]);
  expect(thing.end).toBeGreaterThan(250);
});

/** Each row is a word, its tag, its head and its relation. */
function conlluOf(rows, isEnhanced = false) {
  return rows
    .map((row) => row.split(" "))
    .map(([word, tag, head, relation], i) =>
      [i + 1, word, "_", "_", tag, "_", head, relation, isEnhanced ? `${head}:${relation}` : "_", "_"].join("\t"),
    )
    .join("\n");
}

const textsOf = (request) => labeler.label(request).sentences[0].frames[0].arguments.map(({ text }) => text);

test.each(["fast", "best"])("at %s quality, a span that spaCy has broken comes back whole", (quality) => {
  // "old" hangs from the subject.
  const rows = [
    "The DT 2 det",
    "plumber NN 3 nsubj",
    "replaced VBD 0 ROOT",
    "the DT 6 det",
    "old JJ 2 amod",
    "boiler NN 3 dobj",
  ];
  expect(textsOf({ conllu: conlluOf(rows), quality })).toEqual(["The plumber", "the old boiler"]);
});

describe("at best quality", () => {
  // In both, "with a torn sail" belongs to the verb.
  const tree = (wrapper, subject = "NP", trace = "") =>
    `(${wrapper} (S (${subject} (NNP Ida)) (VP (VBD sold) (NP (DT a) (NN boat)) ` +
    `(PP (IN with) (NP (DT a) (JJ torn) (NN sail)))${trace})))`;
  const rows = [
    "Ida NNP 2 nsubj",
    "sold VBD 0 root",
    "a DT 4 det",
    "boat NN 2 obj",
    "with IN 8 case",
    "a DT 8 det",
    "torn JJ 8 amod",
    "sail NN 2 obl",
  ];

  test.each([
    [{ tree: tree("ROOT") }],
    [{ tree: tree("") }],
    [{ tree: tree("TOP"), treeSource: "parser" }],
    [{ conllu: conlluOf(rows) }],
    [{ conllu: conlluOf(rows, true), treeSource: "parser" }],
  ])("the network mends a parser's tree: %j", (request) => {
    expect(textsOf({ ...request, quality: "best" })).toEqual(["Ida", "a boat with a torn sail"]);
    expect(textsOf(request)).toContain("a boat");
  });

  test.each([
    [{ tree: tree("TOP") }],
    [{ tree: tree("", "NP-SBJ") }],
    [{ tree: tree("", "NP", " (NP (-NONE- *))") }],
    [{ tree: tree("ROOT"), treeSource: "treebank" }],
    [{ conllu: conlluOf(rows, true) }],
    [{ conllu: conlluOf(rows), treeSource: "treebank" }],
  ])("a treebank's tree is believed: %j", (request) => {
    expect(textsOf({ ...request, quality: "best" })).toContain("a boat");
  });
});

test("best quality gives the fast result where no network serves the language", () => {
  const conllu =
    "1\t猫\t_\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n2\t吃\t_\tVERB\tVV\t_\t0\troot\t_\t_\n3\t鱼\t_\tNOUN\tNN\t_\t2\tobj\t_\t_\n";
  expect(labeler.label({ conllu, quality: "best" })).toEqual(labeler.label({ conllu }));
});

test("details gives the same tree whether the text model or a tree model labels it", async () => {
  const labeler = await loadLabeler();
  const long = "The crew loaded the ferry, and ".repeat(30);
  const requests = [
    { text: `The **harbour** closed.[3] ${long}it sailed.` },
    { tokens: [["Ada", " ", "rowed"], [" "], ["Tom", " ", "swam", "home"]], predicates: [[1, 2], [], [2]] },
  ];
  for (const request of requests) {
    const treesBy = (model) =>
      labeler.label({ ...request, model, details: true }).sentences.map(({ heads, relations }) => [heads, relations]);
    expect(treesBy("en-text")).toEqual(treesBy("en-ud"));
  }
});
