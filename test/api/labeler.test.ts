import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { InputError, loadLabeler, ModelError, problemOf, requestForFile } from "../../src/index.js";
import { CONLLU, conlluOf, SPACY_CONLLU, spacyDoc, TREE } from "../formats/samples.js";
import { scratchFiles } from "../scratch-files.js";
import { copyModel } from "./copy-model.js";

const labeler = await loadLabeler();
const scratch = scratchFiles().folder;

const roles = ({ frames }) =>
  frames.map((frame) => [frame.predicate.roleset, ...frame.arguments.map(({ role, text }) => `${role} ${text}`)]);
const WORDS = ["Mary", "opened", "the", "door", "."];
const CHINESE_TREE = "(IP (NP (PN 他)) (VP (VV 来) (AS 了)))";

function problem(request, by = labeler) {
  try {
    by.label(request);
  } catch (error) {
    if (error instanceof InputError) return problemOf(error);
    throw error;
  }
}

describe("inputs", () => {
  it.each([
    ["en-penn", { tree: TREE }],
    ["en-ud", { conllu: CONLLU }],
    ["en-spacy", { conllu: CONLLU.replace("root", "ROOT").replace("obj", "dobj") }],
    ["en-text", { tokens: [WORDS] }],
    ["en-text", { text: "Mary opened the door." }],
    ["en-penn", requestForFile("penn", Buffer.from(`\ufeff${TREE}\r\n`))],
  ])("labels with %s", (model, request) => {
    const { sentences } = labeler.label(request);
    expect(sentences).toMatchObject([{ model, tokens: WORDS }]);
    expect(roles(sentences[0])).toEqual([["open.01", "ARG0 Mary", "ARG1 the door"]]);
  });

  it.each([
    ["spacy", spacyDoc()],
    ["text", spacyDoc().text],
  ])("gives offsets in code points for %s", (field, input) => {
    const points = [...spacyDoc().text];
    const spans = labeler
      .label({ [field]: input })
      .sentences.flatMap(({ charStart, frames }) =>
        frames
          .flatMap((frame) => [frame.predicate, ...frame.arguments])
          .map((span) => [span.text, points.slice(charStart + span.charStart, charStart + span.charEnd).join("")]),
      );
    expect(spans).toContainEqual(["the door", "the door"]);
    for (const [text, slice] of spans) expect(text).toBe(slice);
  });

  it("places each sentence in its spaCy document", () => {
    const { sentences } = labeler.label({ spacy: [spacyDoc(), spacyDoc()] });
    expect(sentences.map(({ document, tokenStart }) => `${document}:${tokenStart}`)).toEqual([
      "0:0",
      "0:9",
      "0:20",
      "1:0",
      "1:9",
      "1:20",
    ]);
  });

  it("gives the same roles with curly quotes", () => {
    const labelled = (word) =>
      labeler.label({ conllu: conlluOf("She PRP 4 nsubj", "did VBD 4 aux", `${word} RB 4 advmod`, "go VB 0 root") });
    expect(JSON.stringify(labelled("n’t")).replaceAll("’", "'")).toBe(JSON.stringify(labelled("n't")));
  });

  it("answers empty input with nothing, and keeps empty sentences", () => {
    for (const field of ["tree", "conllu", "text", "spacy"])
      expect(labeler.label({ [field]: " \n" })).toEqual({ sentences: [] });
    expect(labeler.label({ tree: "(())" }).sentences).toEqual([{ model: "en-penn", tokens: [], frames: [] }]);
    expect(labeler.label({ tokens: [[], ["", " "]] }).sentences.map(({ tokens }) => tokens)).toEqual([[], ["", " "]]);
  });

  it("labels every verb of one unsplit sentence", () => {
    const { frames } = labeler.labelVerbs("She can swim. He has left.");
    expect(frames.map(({ predicate }) => predicate.text)).toEqual(["can", "swim", "has", "left"]);
  });
});

describe("options", () => {
  const found = (request) =>
    labeler.label(request).sentences.map(({ frames }) => frames.map(({ predicate }) => predicate.index));

  it("gives each stated predicate one frame, in order", () => {
    expect(found({ tree: TREE + TREE, predicates: [[3, 1, 3], []], kinds: [] })).toEqual([[1, 3], []]);
  });

  it("leaves out auxiliaries unless asked", () => {
    const tree = "(S (NP (PRP She)) (VP (VBZ has) (VP (VBN left))))";
    expect([found({ tree }), found({ tree, kinds: ["auxiliary"] })]).toEqual([[[2]], [[1]]]);
  });

  it("lets a stated scheme or model win, and takes null as absent", () => {
    const model = (request) => labeler.label(request).sentences[0].model;
    expect(model({ conllu: SPACY_CONLLU, scheme: "ud" })).toBe("en-ud");
    expect(model({ conllu: conlluOf("Go VB 0 root"), model: "en-spacy" })).toBe("en-spacy");
    expect(model({ conllu: SPACY_CONLLU, tree: null, model: null, decoder: "maxent" })).toBe("en-spacy");
  });

  it("fails at the first bad sentence, or reports each in its place", () => {
    const request = { tree: `${TREE}\n${TREE}\n(S`, predicates: [[1], [5], []] };
    expect(problem(request)).toMatchObject({ status: 400, code: "predicate_out_of_range", sentence: 1, line: 2 });
    expect(labeler.label({ ...request, onError: "report" }).sentences).toMatchObject([
      { tokens: WORDS },
      { error: problem(request) },
      { error: { code: "unbalanced_brackets", sentence: 2, line: 3, column: 1 } },
    ]);
  });

  it.each([
    ["invalid_request", "must be an object", null],
    ["invalid_request", "no input", {}],
    ["invalid_request", "more than one", { tree: TREE, text: "a" }],
    ["invalid_request", '"trees"', { trees: TREE }],
    ["invalid_request", '"spacy" field', { text: "a", ents: [], tokens: [] }],
    ["invalid_request", '"tree" must', { tree: [TREE] }],
    ["invalid_request", '"tokens" must', { tokens: WORDS }],
    ["invalid_request", '"kinds" must', { tree: TREE, kinds: ["verbs"] }],
    ["invalid_request", '"predicates" must', { tree: TREE, predicates: [[0.5]] }],
    ["invalid_request", "2 lists for 1", { tree: TREE, predicates: [[], []] }],
    ["invalid_request", "cannot go with", { text: "a", predicates: [[0]] }],
    ["unknown_model", "en-penn", { tree: TREE, model: "mine" }],
    ["no_model", "labels Penn trees", { conllu: CONLLU, model: "en-penn" }],
    ["no_model", '"tlh"', { tree: TREE, language: "tlh" }],
    ["wrong_format", '"conllu" field', { tree: CONLLU, onError: "report" }],
  ])("refuses with %s: %s", (code, words, request) => {
    expect(problem(request)).toMatchObject({ code, detail: expect.stringContaining(words) });
  });
});

describe("languages", () => {
  it("gives each sentence the model for its own", () => {
    const conllu = conlluOf("他 PRP 2 nsubj", "来 VV 0 root") + CONLLU;
    expect(labeler.label({ conllu }).sentences.map(({ model }) => model)).toEqual(["zh-ud", "en-ud"]);
  });

  it("says what to send in place of a Chinese phrase tree", () => {
    expect(problem({ tree: CHINESE_TREE, language: "zh" }).detail).toContain(
      'Send Universal Dependencies trees ("conllu")',
    );
  });

  it.each([
    ["Chinese", { tree: CHINESE_TREE }],
    ["Japanese", { text: "彼は昨日来ました。" }],
    ["Cyrillic", { tokens: [["Мама", "читает"]] }],
    ["German", { conllu: conlluOf("Ich _ 2 nsubj", "schlafe _ 0 root", "nicht _ 2 advmod") }],
  ])("refuses %s unless a language is stated", (name, request) => {
    expect(problem(request)).toMatchObject({
      status: 422,
      code: "no_model",
      sentence: 0,
      detail: expect.stringContaining(name),
    });
    expect(labeler.label({ ...request, language: "en" }).sentences[0].model).toMatch(/^en-/);
  });
});

describe("limits", () => {
  it("refuses what passes each, and nothing less", async () => {
    const small = await loadLabeler({
      limits: { bodyBytes: 400, sentences: 3, tokens: 5, depth: 4, replyBytes: 1000 },
    });
    const refusals = [
      { tree: "é".repeat(201) },
      { tree: "(())".repeat(4), onError: "report" },
      { text: "Go.\n\n".repeat(4) },
      { tokens: [[...WORDS, "!"]] },
      { tree: `(ROOT ${TREE})` },
      { tree: TREE.repeat(3) },
    ].map((request) => problem(request, small));
    expect(refusals.map(({ status, code }) => `${status} ${code}`)).toEqual([
      "413 body_too_large",
      "413 too_many_sentences",
      "413 too_many_sentences",
      "413 sentence_too_long",
      "413 tree_too_deep",
      "413 reply_too_large",
    ]);
    expect(small.label({ tree: `${TREE}(())(())` }).sentences).toHaveLength(3);
    expect(small.label({ text: "we ran and ran and ran" }).sentences.flatMap(({ tokens }) => tokens)).toHaveLength(6);
  });

  it("refuse a huge span that hundreds of frames share, without a copy for each", () => {
    const tree = `(S (NP (DT a) (NN ${"a".repeat(8e6)})) (VP ${"(VP (VB go))".repeat(998)}))`;
    expect(problem({ tree }).code).toBe("reply_too_large");
  });

  it("must be known and positive", async () => {
    await expect(loadLabeler({ limits: { token: 5 } })).rejects.toThrow('no limit "token"');
    await expect(loadLabeler({ limits: { tokens: 0 } })).rejects.toThrow("1 or more");
  });
});

describe("a user's models", () => {
  it("take precedence for their own language and scheme", async () => {
    const models = [
      copyModel("en-penn", scratch, { name: "mine" }),
      copyModel("zh-ud", scratch, { name: "ctb", scheme: "penn" }),
    ];
    const own = await loadLabeler({ models });
    const used = (request) => own.label(request).sentences.map(({ model }) => model);
    expect(used({ tree: TREE + CHINESE_TREE })).toEqual(["mine", "ctb"]);
    expect(used({ tree: TREE, model: "en-penn" })).toEqual(["en-penn"]);
    expect(used({ conllu: CONLLU })).toEqual(["en-ud"]);
    const alone = await loadLabeler({ models, shippedModels: false });
    expect([problem({ conllu: CONLLU }, alone).code, problem({ text: "Go." }, alone).code]).toEqual([
      "no_model",
      "no_model",
    ]);
  });

  it("stop the load when missing", async () => {
    await expect(loadLabeler({ models: [join(scratch, "none")] })).rejects.toThrow(ModelError);
  });
});
