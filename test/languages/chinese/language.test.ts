import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ATOM_ROW, Atom } from "../../../src/core/atoms.js";
import { Voice } from "../../../src/core/dependency-tree.js";
import { FlatTrees } from "../../../src/decode/flat-tree.js";
import { findCycle } from "../../../src/formats/heads.js";
import { readPenn } from "../../../src/formats/penn.js";
import { chinese } from "../../../src/languages/chinese/index.js";
import { Lexicon } from "../../../src/lexicon/lexicon.js";
import { Senses } from "../../../src/lexicon/senses.js";
import { detailCandidate, outlineCandidate } from "../../../src/scorers/tree/features/candidate-atoms.js";
import { FeatureExtractor } from "../../../src/scorers/tree/features/extractor.js";
import { describePredicate } from "../../../src/scorers/tree/features/predicate-atoms.js";
import { buildLexicon } from "../../../src/train/lexicon.js";
import { parse } from "./parses.js";

const { normalise } = chinese;
const vectors = ["他", "门"].map((word, i) => ({ word, values: Float32Array.of(i, 1) }));
const lexicon = new Lexicon(await buildLexicon({ vectors, trainingWords: [], normalise }));
const extractor = new FeatureExtractor(new Senses(chinese, lexicon));
const tree = (brackets) => [...readPenn(brackets)][0];

function candidatesOf(sentence, verb) {
  const predicate = sentence.words.indexOf(verb);
  extractor.read(sentence);
  const candidates = extractor.candidatesOf(predicate, extractor.sensesOf(predicate)[0]);
  const { count, starts, ends, heads } = candidates;
  return Array.from({ length: count }, (_, i) => {
    const atoms = new Int32Array(ATOM_ROW);
    describePredicate(extractor, predicate, atoms);
    outlineCandidate(extractor, candidates, i, atoms);
    detailCandidate(extractor, candidates, i, atoms);
    return { text: sentence.words.slice(starts[i], ends[i]).join(""), head: sentence.words[heads[i]], atoms };
  });
}

describe("normalise", () => {
  it.each([
    ["發現", "发现"],
    ["裡", "里"],
    ["爲", "为"],
    ["著", "着"],
    ["隨著", "随着"],
    ["顯著", "显著"],
    ["著名", "著名"],
    ["甚麼", "什么"],
    ["牠們", "它们"],
    ["「", "“"],
    ["ＧＤＰ", "gdp"],
    ["１９９８年", "2024年"],
  ])("reads %s as %s", (one, other) => expect(normalise(one)).toBe(normalise(other)));

  it.each(["显著", "著作", "什么", "了解"])("leaves the simplified %s", (word) => expect(normalise(word)).toBe(word));
});

const CLAUSES = [
  [Voice.Active, parse("他/PRP/2/nsubj 打开/VV/0/root 门/NN/2/obj")],
  [Voice.Disposal, parse("他/PRP/4/nsubj 把/BB/3/case 门/NN/4/obl:patient 打开/VV/0/root")],
  [Voice.Disposal, parse("他/PRP/4/nsubj 將/BB/4/aux:caus 门/NN/4/dobj 打开/VV/0/root")],
  [Voice.Disposal, parse("他/PN/4/nsubj 把/BA/4/aux:ba 门/NN/4/dep 打开/VV/0/ROOT")],
  [Voice.Disposal, parse("他/PN/2/SBJ 把/BA/0/ROOT 门/NN/4/SBJ 打开/VV/2/COMP")],
  [Voice.Passive, parse("门/NN/4/nsubj:pass 被/BB/4/aux:pass 他/PRP/4/nsubj 打开/VV/0/root")],
  [Voice.Passive, parse("门/NN/4/nsubjpass 被/BB/4/auxpass 他/PRP/4/nsubj 打开/VV/0/root")],
  [Voice.Passive, parse("门/NN/4/nsubj:pass 被/IN/3/case 他/PRP/4/obl:agent 打开/VV/0/root")],
  [Voice.Passive, parse("门/NN/2/SBJ 被/LB/0/ROOT 他/PN/4/SBJ 打开/VV/2/COMP")],
  [Voice.Active, tree("(IP (NP (PN 他)) (VP (VV 打开) (NP (NN 门))))")],
  [Voice.Disposal, tree("(IP (NP (PN 他)) (VP (BA 把) (IP (NP (NN 门)) (VP (VV 打开)))))")],
  [Voice.Passive, tree("(IP (NP (NN 门)) (VP (LB 被) (IP (NP (PN 他)) (VP (VV 打开)))))")],
].map(([voice, sentence]) => ({ voice, sentence, name: sentence.relations?.join(" ") ?? sentence.tags.join(" ") }));

describe("把 and 被", () => {
  const flatTrees = (sentence) => {
    const found = candidatesOf(sentence, "打开");
    const rows = (words) => words.map((word) => found.find(({ text }) => text === word).atoms);
    new FlatTrees(chinese).describe(rows(sentence.words.filter((word) => word === "他" || word === "门")));
    return rows(["他", "门"]).map((atoms) => atoms[Atom.flatTree]);
  };

  it.each(CLAUSES)("give the voice, and the active clause's flat tree: $name", ({ voice, sentence }) => {
    expect(candidatesOf(sentence, "打开")[0].atoms[Atom.voice]).toBe(voice);
    const [agent, patient] = flatTrees(CLAUSES[0].sentence);
    expect(agent).not.toBe(patient);
    expect(flatTrees(sentence)).toEqual([agent, patient]);
  });
});

describe("Treebank trees", () => {
  it("offer the phrases beside the verb's ancestors, by their content words", () => {
    const sentence = tree(`(IP (NP (DNP (NP (PN 我)) (DEG 的)) (NP (NN 朋友))) (PU ，)
      (VP (PP (P 在) (LCP (NP (NN 家)) (LC 里))) (VP (VV 写) (AS 了) (NP (QP (CD 一) (CLP (M 封))) (NP (NN 信))))))`);
    const found = candidatesOf(sentence, "写").map(({ text, head }) => `${text}:${head}`);
    expect(found).toEqual(expect.arrayContaining(["我的朋友:朋友", "在家里:家", "一封信:信"]));
    expect(found.join(" ")).not.toMatch(/，|一封:/);
  });

  it("offer the noun that a relative clause modifies, and not a conjoined verb phrase", () => {
    const sentence = tree("(NP (CP (IP (NP (PN 他)) (VP (VP (VV 写)) (CC 并) (VP (VV 寄)))) (DEC 的)) (NP (NN 信)))");
    const found = candidatesOf(sentence, "寄").map(({ text }) => text);
    expect(found).toEqual(expect.arrayContaining(["他", "信"]));
    expect(found).not.toContain("写");
  });
});

describe("regularise", () => {
  const regular = (sentence) => chinese.regularise(sentence, sentence.words.map(normalise));

  it.each([
    ["写/VV/3/acl:relcl 的/DEC/1/acl:relcl 信/NN/0/root", "写/VV/3/acl:relcl 的/DEC/1/mark:rel 信/NN/0/root"],
    [
      "在/VV/4/acl 家/NN/1/dobj 里/IN/2/acl 写/VV/0/root 了/AS/4/case:aspect",
      "在/IN/2/case 家/NN/4/obl 里/IN/2/case 写/VV/0/root 了/AS/4/aux",
    ],
    ["放/VV/0/root 在/VV/1/mark 家/NN/1/obj", "放/VV/0/root 在/IN/3/case 家/NN/1/obl"],
    ["让/VV/0/root 他/PRP/3/nsubj 写/VV/1/ccomp", "让/VV/0/root 他/PRP/1/obj 写/VV/1/xcomp"],
    ["他/PRP/2/nsubj 没有/VV/0/root 写/VV/2/xcomp", "他/PRP/3/nsubj 没有/RB/3/advmod 写/VV/0/root"],
    [
      "信/NN/2/nsubj 由/VV/0/root 他/PRP/4/nsubj 写/VV/2/ccomp",
      "信/NN/4/nsubj 由/IN/3/case 他/PRP/4/obl:agent 写/VV/0/root",
    ],
    ["在/P/4/obl 家/NN/3/COMP 里/LC/1/COMP 写/VV/0/root", "在/IN/2/case 家/NN/4/obl 里/IN/2/case 写/VV/0/root"],
  ])("gives %s the shape of its other spelling", (one, other) => {
    const { heads, relations } = regular(parse(other));
    expect(regular(parse(one))).toMatchObject({ heads, relations });
  });

  it.each([
    [
      "UD's and CoNLL-2009's",
      "把 被 由 在 给 没有 让 告诉 地 得 的 上 写 他",
      "VV VV VV BB LB IN LC DEC DEV AS NN JJ RB",
      "nsubj obj obl case mark advcl acl ccomp xcomp aux:pass COMP dislocated",
    ],
    [
      "spaCy's",
      "把 因为 要 开始 到 得 的 有 吗 写 他",
      "VV VV VV VE BA P DER DEG PU NN JJ SP",
      "nsubj dobj dep dep conj ccomp xcomp amod advmod:rcomp nmod:prep aux:prtmod",
    ],
  ])("keeps any tree in %s relations a tree, and leaves its input alone", async (_, words, tags, relations) => {
    const token = fc.record({
      word: fc.constantFrom(...words.split(" ")),
      tag: fc.constantFrom(...tags.split(" ")),
      relation: fc.constantFrom(...relations.split(" ")),
      rank: fc.nat(),
      head: fc.nat(),
    });
    const property = fc.property(fc.array(token, { minLength: 1, maxLength: 9 }), (tokens) => {
      const rows = tokens.map(({ word, tag, relation, rank, head }) => {
        const higher = [...tokens.keys()].filter((other) => tokens[other].rank < rank);
        return [word, tag, (higher[head % higher.length] ?? -1) + 1, relation].join("/");
      });
      const sentence = parse(rows.join(" "));
      expect(findCycle(regular(sentence).heads)).toBe(-1);
      expect(sentence).toEqual(parse(rows.join(" ")));
    });
    await fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
