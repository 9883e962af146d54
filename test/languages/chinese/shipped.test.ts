import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Converter } from "opencc-js/cn2t";
import { describe, expect, it } from "vitest";
import { loadLabeler } from "../../../src/index.js";
import { shippedFolder } from "../../../src/model/shipped.js";
import { conllu } from "./parses.js";

const labeler = await loadLabeler();
const traditional = Converter({ from: "cn", to: "tw" });
const label = (tokens) => labeler.label({ conllu: conllu(tokens) }).sentences[0];
const framesOf = (tokens) =>
  label(tokens).frames.map(({ predicate, arguments: found }) =>
    [predicate.text, ...found.map(({ role, text }) => `${role}=${text}`)].join(" "),
  );

const SENTENCES = [
  [
    "两/CD/2/nummod 名/NNB/3/clf 记者/NN/4/nsubj 采访/VV/0/root 了/AS/4/aux 市长/NN/4/obj",
    "采访 ARG0=两名记者 ARG1=市长",
  ],
  ["猫/NN/4/nsubj 把/BB/3/case 鱼/NN/4/obl:patient 吃/VV/0/root 了/UH/4/discourse", "吃 ARG0=猫 ARG1=鱼"],
  ["鱼/NN/4/nsubj:pass 被/BB/4/aux:pass 猫/NN/4/nsubj 吃/VV/0/root 了/AS/4/aux", "吃 ARG1=鱼 ARG0=猫"],
  ["鱼/NN/4/nsubj:pass 被/IN/3/case 猫/NN/4/obl:agent 吃/VV/0/root 了/AS/4/aux", "吃 ARG1=鱼 ARG0=猫"],
  [
    "这/PRD/6/nsubj 是/VC/6/cop 他/PRP/4/nsubj 写/VV/6/acl:relcl 的/DEC/4/mark:rel 信/NN/0/root",
    "是 ARG0=这 ARG1=他写的信",
    "写 ARG0=他 ARG1=信",
  ],
  [
    "他们/PRP/4/nsubj 去/VV/4/advcl 书店/NN/2/obj 买/VV/0/root 词典/NN/4/obj",
    "去 ARG0=他们 ARG1=书店",
    "买 ARG0=他们 ARG1=词典",
  ],
  [
    "经理/NN/2/nsubj 让/VV/0/root 秘书/NN/4/nsubj 订/VV/2/ccomp 机票/NN/4/obj",
    "让 ARG0=经理 ARG1=秘书 ARG2=订机票",
    "订 ARG0=秘书 ARG1=机票",
  ],
  ["老板/NN/2/nsubj 给/VV/0/root 了/AS/2/aux 他/PRP/2/iobj 奖金/NN/2/obj", "给 ARG0=老板 ARG2=他 ARG1=奖金"],
  ["尚未/RB/2/advmod 收到/VV/0/root 回信/NN/2/obj", "收到 ARGM-NEG=尚未 ARG1=回信"],
  [
    "我/PRP/6/nsubj 今天/NN/6/obl 在/IN/4/case 学校/NN/6/obl 里/IN/4/acl 读/VV/0/root 书/NN/6/obj",
    "读 ARG0=我 ARGM-TMP=今天 ARGM-LOC=在学校里 ARG1=书",
  ],
];

describe("zh-ud", () => {
  it.each(SENTENCES)("labels %s in both scripts", (tokens, ...frames) => {
    expect(framesOf(tokens)).toEqual(frames);
    expect(framesOf(traditional(tokens))).toEqual(frames.map((frame) => traditional(frame)));
  });

  it("gives a frame with no roleset to a verb that it has never seen", () => {
    const { model, frames } = label("他/PRP/2/nsubj 龘靐/VV/0/root 它/PRP/2/obj");
    expect(model).toBe("zh-ud");
    expect(frames).toMatchObject([{ predicate: { index: 1, kind: "verb", roleset: null, description: null } }]);
  });

  it("takes at most 12 MB", () => {
    const folder = shippedFolder("zh-ud");
    expect(readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0)).toBeLessThan(12e6);
  });
});
