import { describe, expect, it } from "vitest";
import { readConllu, scanConllu } from "../../src/formats/conllu.js";
import { CONLLU, conlluOf, outline, SPACY_CONLLU } from "./samples.js";

const read = (text) => [...readConllu(text)];
const WORDS = "Mary opened the door .";
const slices = ({ source }) => source.starts.map((start, index) => source.text.slice(start, source.ends[index]));
const range = (ids, form) => `${ids}\t${form}${"\t_".repeat(8)}\n`;

describe("the CoNLL-U reader", () => {
  it("gives heads from 0, and offsets", () => {
    expect(read(CONLLU)).toEqual([
      {
        scheme: "ud",
        words: WORDS.split(" "),
        tags: ["NNP", "VBD", "DT", "NN", "."],
        universalTags: ["", "", "", "", ""],
        heads: [1, -1, 3, 1, 1],
        relations: ["nsubj", "root", "det", "obj", "punct"],
        source: { text: "Mary opened the door.", starts: [0, 5, 12, 16, 20], ends: [4, 11, 15, 20, 21] },
      },
    ]);
  });

  it.each([
    ["a byte order mark", `\ufeff${CONLLU}`],
    ["CRLF", CONLLU.replaceAll("\n", "\r\n")],
    ["carriage returns alone", CONLLU.replaceAll("\n", "\r")],
    ["extra blank lines", `\n \n${CONLLU}\t\n\n`],
    ["no blank line after it", `${CONLLU.trimEnd()}\n`],
    ["comments", `# newdoc\n\n# text_en = other\n${CONLLU}`],
    ["an empty node", CONLLU.replace("3\tthe", `${range("2.1", "went")}3\tthe`)],
    ["extra columns", CONLLU.replace(/^\d.*$/gm, "$&\tA0\t_")],
    ["spaces for tabs", CONLLU.replaceAll("\t", "   ")],
    ["no text but SpaceAfter", CONLLU.replace(/#.*\n/, "")],
    ["a text that is not its own", CONLLU.replace("= Mary", "= John")],
  ])("reads the same sentence with %s", (_, text) => {
    expect(read(text.trimEnd())).toEqual(read(CONLLU));
    expect(read(text + text)).toEqual(read(CONLLU + CONLLU));
  });

  it("places the words of multiword tokens", () => {
    const rows = conlluOf("do VB 0 root", "n't RB 1 advmod", "de IN 4 case", "le DT 1 obj");
    const [sentence] = read(
      `# text = don't  du\n${range("1-2", "don't")}${rows.replace("3\tde", `${range("3-4", "du")}3\tde`)}`,
    );
    expect(sentence.words).toEqual(["do", "n't", "de", "le"]);
    expect(slices(sentence)).toEqual(["do", "n't", "du", "du"]);
  });

  it("keeps spaces inside forms, whitespace tokens and several roots", () => {
    const rows = conlluOf("1~000 CD 0 root", "~ _SP 1 dep", "_ SYM 0 root").replaceAll("~", " ");
    const [sentence] = read(`# text = 1 000  _\n${rows}`);
    expect(slices(sentence)).toEqual(["1 000", " ", "_"]);
    expect(sentence.heads).toEqual([-1, 0, -1]);
  });

  it("reads entities as spaCy and Stanza write them", () => {
    const [{ entities }] = read(
      conlluOf("a X 0 root ner=O", "b X 1 dep x=1|ner=S-PERSON", "c X 1 dep NER=B-ORG", "d X 1 dep"),
    );
    expect(entities).toEqual(["", "PERSON", "ORG", ""]);
  });

  it("tells the scheme once for the whole input", () => {
    const either = conlluOf("Go VB 0 root");
    expect(read(either + SPACY_CONLLU).map(({ scheme }) => scheme)).toEqual(["spacy", "spacy"]);
    expect(read(conlluOf("Go VB 0 ROOT"))[0].scheme).toBe("spacy");
    expect(read(CONLLU.replace("root", "ROOT"))[0].scheme).toBe("ud");
    expect(read(conlluOf("prep NN 0 root"))[0].scheme).toBe("ud");
  });

  it.each([
    ["missing_head:4", "4\tdet", "_\tdet"],
    ["missing_relation:4", "4\tdet", "4\t_"],
    ["head_out_of_range:4", "4\tdet", "6\tdet"],
    ["head_out_of_range:4", "4\tdet", "-1\tdet"],
    ["cycle:4", "2\tobj", "3\tobj"],
    ["cycle:3", "0\troot", "2\troot"],
    ["invalid_conllu:4", "3\tthe", "4\tthe"],
    ["invalid_conllu:4", "3\tthe", "three\tthe"],
    ["invalid_conllu:4", "\t_\t4\tdet\t_\t_", ""],
  ])("reports %s and goes on", (error, good, bad) => {
    expect(outline(scanConllu(CONLLU.replace(good, bad) + CONLLU))).toEqual([error, WORDS]);
  });

  it("holds to its limit exactly", () => {
    expect(outline(scanConllu(CONLLU, { tokens: 5, depth: 1 }))).toEqual([WORDS]);
    expect(outline(scanConllu(CONLLU, { tokens: 4, depth: 1 }))).toEqual(["sentence_too_long:2"]);
  });
});
