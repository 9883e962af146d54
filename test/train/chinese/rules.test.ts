import { describe, expect, it } from "vitest";
import { readLexicon } from "../../../src/model/lexicon.js";
import { labelledBy } from "../../../src/train/chinese/first-labels.js";
import { RuleLabeller } from "../../../src/train/chinese/rules.js";
import { voted } from "../../../src/train/chinese/vote.js";
import { likeliestFrames } from "../../../src/train/teacher/likeliest.js";
import { parse } from "../../languages/chinese/parses.js";

const USES = [
  "工人/NN/2/nsubj 修/VV/0/root 房子/NN/2/dobj",
  "学生/NN/2/nsubj 修/VV/0/root 椅子/NN/2/dobj",
  "雨/NN/2/nsubj 停/VV/0/root",
];
const rules = new RuleLabeller(readLexicon("models/zh-lexicon"), USES.map(parse));

const described = (words, frames) =>
  frames.map(({ predicate, arguments: found }) =>
    [words[predicate], ...found.map(({ role, start, end }) => `${role}=${words.slice(start, end).join("")}`)].join(" "),
  );

describe("the rules", () => {
  it.each([
    [
      "他/PRP/5/nsubj 不/RB/5/neg 去/VV/5/acl 商店/NN/3/dobj 買/VV/0/root 菜/NN/5/dobj",
      "去 ARG0=他 ARGM-NEG=不 ARG1=商店",
      "買 ARG0=他 ARGM-NEG=不 ARG1=菜",
    ],
    ["桌子/NN/2/nsubj 修/VV/0/root 好/VA/2/advmod:rcomp", "修 ARG1=桌子", "好"],
    ["被/SB/2/auxpass 送往/VV/0/ROOT 医院/NN/2/dobj", "送往 ARG2=医院"],
    ["在/P/2/case 五/CD/5/nmod:prep 年/M/2/mark:clf 内/LC/2/case 完工/VV/0/ROOT", "完工 ARGM-TMP=在五年内"],
    ["雨/NN/2/nsubj 停/VV/0/root", "停 ARG0=雨"],
    ["昨天/NT/2/nmod:tmod 修/VV/4/acl 的/DEC/2/mark 桌子/NN/0/ROOT", "修 ARGM-TMP=昨天 ARG1=桌子"],
    ["他/PN/3/nsubj 是/VC/3/cop 木匠/NN/0/ROOT", "是 ARG0=他 ARG1=木匠"],
    ["他/PN/3/nsubj 要/VV/3/xcomp 走/VV/4/dep 。/PU/0/ROOT", "走 ARG0=他 ARGM-MOD=要"],
    ["他/PN/3/nsubj 开始/VV/3/xcomp 咳嗽/VV/0/ROOT", "开始 ARG0=他 ARG1=咳嗽", "咳嗽 ARG0=他"],
    ["很/AD/2/advmod 旧/JJ/4/amod 的/DEG/2/case 桌子/NN/0/ROOT", "旧 ARGM-ADV=很 ARG0=桌子"],
    [
      "他/PN/4/nsubj 把/BA/4/aux:ba 信/NN/4/dep 寄/VV/0/ROOT 给/VV/4/advmod:rcomp 我/PN/4/dobj",
      "寄 ARG0=他 ARG1=信 ARG2=给我",
      "给",
    ],
  ])("read %s", (tokens, ...frames) => {
    const sentence = parse(tokens);
    expect(described(sentence.words, rules.label(sentence).frames)).toEqual(frames);
  });

  it("give a bare adjective its noun, without making it a predicate", () => {
    const labelled = labelledBy(rules, parse("旧/JJ/2/amod 桌子/NN/0/ROOT"));
    expect(labelled.predicateProbabilities).toEqual([0, 0]);
    expect(labelled.frames).toMatchObject([{ predicate: 0, heads: [{ head: 1, roles: { ARG0: 1 } }] }]);
  });
});

it("the vote follows the teacher where spaCy's tree is broken, and is less sure there", () => {
  const taught = labelledBy(rules, parse("工人/NN/2/nsubj 修/VV/0/root 房子/NN/2/obj"));
  const result = voted(taught, labelledBy(rules, parse("工人/NN/2/nsubj 修/VV/0/ROOT 房子/NN/2/appos")));
  expect(described(result.words, likeliestFrames(result))).toEqual(["修 ARG0=工人 ARG1=房子"]);
  const [subject, object] = result.frames[0].heads.map(({ roles }) => roles.ARG0 ?? roles.ARG1);
  expect(subject).toBe(1);
  expect(object).toBeLessThan(1);
});
