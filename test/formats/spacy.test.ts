import { describe, expect, it } from "vitest";
import { scanSpacy } from "../../src/formats/spacy.js";
import { documentsIn } from "../../src/formats/spacy-json.js";
import { outline, spacyDoc } from "./samples.js";

const scan = (value) => [...scanSpacy([{ value }])];

describe("the spaCy reader", () => {
  it.each(["sm", "md"])("places every sentence and token of the %s model in the Doc", (size) => {
    const doc = spacyDoc(size);
    const slice = ({ start, end }) => [...doc.text].slice(start, end).join("");
    const sentences = scan(doc).map(({ sentence }) => sentence);
    expect(sentences.flatMap(({ words }) => words)).toEqual(doc.tokens.map(slice));
    expect(sentences.map(({ source }) => [source.charStart, source.text])).toEqual(
      doc.sents.map((span) => [span.start, slice(span)]),
    );
    for (const { words, heads, source, tokenStart } of sentences) {
      expect(words.map((_, i) => source.text.slice(source.starts[i], source.ends[i]))).toEqual(words);
      const tokens = doc.tokens.slice(tokenStart, tokenStart + words.length);
      expect(heads.map((head, i) => tokenStart + (head < 0 ? i : head))).toEqual(tokens.map(({ head }) => head));
    }
  });

  it("refuses a text whose accents were decomposed after its offsets were counted", () => {
    const docOf = (text, end) => ({ text, tokens: [{ start: 0, end, head: 0, dep: "ROOT" }] });
    expect(scan(docOf("cafe\u0301", 4))).toMatchObject([{ code: "invalid_spacy" }]);
    expect(scan(docOf("cafe\u0301", 5))).toMatchObject([{ sentence: { words: ["cafe\u0301"] } }]);
  });

  it("reads entities", () => {
    const { words, entities } = scan(spacyDoc())[1].sentence;
    expect(words.filter((_, i) => entities[i] === "GPE")).toEqual(["New", "York"]);
  });

  it("finds the sentences from the trees when there are no sents", () => {
    expect(scan({ ...spacyDoc(), sents: undefined })).toEqual(scan(spacyDoc()));
  });

  it.each([
    ["head_out_of_range", { head: 99 }],
    ["cycle", { head: 5 }],
    ["missing_relation", { dep: "" }],
  ])("reports %s in the sentence's place", (code, change) => {
    const doc = spacyDoc();
    Object.assign(doc.tokens[6], change);
    expect(outline(scan(doc))).toEqual([code, ...outline(scan(spacyDoc())).slice(1)]);
  });

  it("says when the pipeline had no parser, or the value is no Doc", () => {
    expect(outline(scan({ text: "a", tokens: [{ id: 0, start: 0, end: 1 }] }))).toEqual(["missing_head"]);
    expect(outline(scan({ text: "a" }))).toEqual(["invalid_spacy"]);
    expect(outline(scan({ text: "", tokens: [{ start: 0, end: 1, head: 0 }] }))).toEqual(["invalid_spacy"]);
  });
});

describe("a file of spaCy JSON", () => {
  const docs = [spacyDoc("sm"), { text: '"}\\', tokens: [] }, spacyDoc("md")];
  const lines = docs.map((doc) => JSON.stringify(doc));

  it.each([
    ["an array", JSON.stringify(docs)],
    ["an indented array", JSON.stringify(docs, null, 2)],
    ["an array with a document a line", `[\n${lines.join(",\n")}\n]\n`],
    ["JSON lines", `\ufeff${lines.join("\r\n\r\n")}`],
    ["indented documents in a row", docs.map((doc) => JSON.stringify(doc, null, 1)).join("\n")],
  ])("may be %s", (_, text) => {
    expect([...documentsIn(text)].map(({ value }) => value)).toEqual(docs);
  });

  it("loses only a line that is cut short", () => {
    const found = outline(scanSpacy(documentsIn([lines[1], lines[0].slice(0, 50), lines[2]].join("\n"))));
    expect(found).toEqual(["invalid_json:2", ...outline(scan(docs[2]))]);
  });
});
