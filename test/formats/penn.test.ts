import { describe, expect, it } from "vitest";
import { readPenn, scanPenn } from "../../src/formats/penn.js";
import { outline, TREE } from "./samples.js";

const read = (text) => [...readPenn(text)].map(({ isTreebank: _, ...tree }) => tree);
const WORDS = "Mary opened the door .";
const INDENTED = "(S\n  (NP (NNP Mary))\n  (VP (VBD opened)\n    (NP (DT the) (NN door)))\n  (. .)\n)";

describe("the Penn reader", () => {
  it("gives phrases in preorder", () => {
    expect(read(TREE)).toEqual([
      {
        scheme: "penn",
        words: WORDS.split(" "),
        tags: ["NNP", "VBD", "DT", "NN", "."],
        phrases: {
          labels: ["S", "NP", "VP", "NP"],
          parents: [-1, 0, 0, 2],
          starts: [0, 0, 1, 2],
          ends: [5, 1, 4, 4],
          tokenParents: [1, 2, 3, 3, 0],
        },
      },
    ]);
  });

  it.each([
    ["ROOT", `(ROOT ${TREE})`],
    ["TOP", `(TOP${TREE})`],
    ["S1", `(S1 ${TREE})`],
    ["an unlabelled root", `( ${TREE} )`],
    ["two wrappers", `((ROOT ${TREE}))`],
    ["indentation", INDENTED],
    ["line breaks without indentation", `(ROOT\n${INDENTED.replace(/\n +/g, "\n")})`],
    ["a byte order mark, CRLF and blank lines", `\ufeff\r\n${INDENTED.replaceAll("\n", "\r\n\r\n")}\r\n\r\n`],
    ["carriage returns alone", `# one\r${INDENTED.replaceAll("\n", "\r")}`],
    ["comments", `*x* banner (c) *x*\n# one (\n${TREE}\n`],
    ["space around labels", TREE.replaceAll("(", "( ").replaceAll(")", " )")],
    ["function tags and indices", TREE.replace("(NP", "(NP-SBJ-1").replace("(VP", "(VP=2")],
    ["traces", TREE.replace("(. .)", "(SBAR (-NONE- 0) (S (NP (-NONE- *T*-1)))) (. .)")],
  ])("reads the same tree with %s", (_, text) => {
    expect(read(text)).toEqual(read(TREE));
    expect(read(`${text}${text.includes("\n") || !text.includes("\r") ? "\n" : "\r"}${text}`)).toEqual(
      read(TREE + TREE),
    );
  });

  it("undoes escapes", () => {
    const [{ words }] = read(
      String.raw`(X (-LRB- -LRB-) (CD 1\/2) (NFP :-RRB-) (SYM \*) (X -LCB-) (X -RSB-) (JJ e-mail))`,
    );
    expect(words).toEqual(["(", "1/2", ":)", "*", "{", "]", "e-mail"]);
  });

  it("takes bare brackets under their own tags", () => {
    expect(read("(NP (-LRB- () (NN a) (-RRB- )))")[0].words).toEqual(["(", "a", ")"]);
  });

  it("puts X over a tree with no top phrase", () => {
    const [{ phrases }] = read("(ROOT (NP (NN a)) (. .))");
    expect(phrases).toMatchObject({ labels: ["X", "NP"], parents: [-1, 0], ends: [2, 1], tokenParents: [1, 0] });
  });

  it("keeps a failed parse in its place", () => {
    expect(outline(scanPenn(`${TREE}\n(())\n(ROOT)\n${TREE}`))).toEqual([WORDS, "", "", WORDS]);
  });

  it.each([
    ["one a line", TREE, 1, "1:1"],
    ["wrapped", `(ROOT ${TREE})`, 1, "1:1"],
    ["indented", INDENTED, 6, "2:16"],
  ])("loses only the unbalanced trees when they are %s", (_, tree, lines, unclosed) => {
    const text = [tree.replace("Mary)", "Mary"), tree, tree.replace("opened)", "opened))"), tree].join("\n");
    const found = outline(scanPenn(text));
    expect(found).toEqual([
      `unbalanced_brackets:${unclosed}`,
      WORDS,
      expect.stringMatching(`^unbalanced_brackets:${3 * lines}:`),
      WORDS,
    ]);
  });

  it("points at a word with no tag, counting columns in code points", () => {
    expect(outline(scanPenn(`\n(S (SYM 😀) (NP the door))\nhello\n${TREE}`))).toEqual([
      "invalid_tree:2:20",
      "invalid_tree:3:1",
      WORDS,
    ]);
  });

  it("throws the first error with its sentence", () => {
    expect(() => read(`${TREE}\n(S`)).toThrow(expect.objectContaining({ place: { sentence: 1, line: 2, column: 1 } }));
  });

  it("holds to its limits exactly", () => {
    expect(outline(scanPenn(TREE, { tokens: 5, depth: 4 }))).toEqual([WORDS]);
    expect(outline(scanPenn(TREE, { tokens: 4, depth: 4 }))).toEqual(["sentence_too_long:1:1"]);
    expect(outline(scanPenn(TREE, { tokens: 5, depth: 3 }))).toEqual(["tree_too_deep:1:41"]);
  });

  it("needs no stack for depth", () => {
    const [{ phrases }] = read(`${"(S ".repeat(100_000)}(NN a)${")".repeat(100_000)}`);
    expect(phrases.labels).toHaveLength(100_000);
  });
});
