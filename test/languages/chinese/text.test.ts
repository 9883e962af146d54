import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { Converter } from "opencc-js/cn2t";
import { describe, expect, it } from "vitest";
import { loadLabeler } from "../../../src/index.js";
import { shippedFolder } from "../../../src/model/shipped.js";

const labeler = await loadLabeler();
const traditional = Converter({ from: "cn", to: "tw" });
const label = (text, options) => labeler.label({ text, ...options }).sentences;
const textsOf = (text, options) => label(text, options).map((entry) => entry.text);
const framesIn = (entries) =>
  entries
    .flatMap(({ frames }) => frames)
    .map(({ predicate, arguments: found }) =>
      [predicate.text, ...found.map(({ role, text }) => `${role}=${text}`)].join(" "),
    );

describe("frames", () => {
  it.each([
    ["两名记者采访了市长。", "采访 ARG0=两名记者 ARG1=市长"],
    ["妹妹昨天把窗户打开了。", "打开 ARG0=妹妹 ARGM-TMP=昨天 ARG1=窗户"],
    ["这座桥被洪水冲毁了。", "冲毁 ARG1=这座桥 ARG0=洪水"],
    ["这是他写的信。", "是 ARG0=这 ARG1=他写的信", "写 ARG0=他 ARG1=信"],
    ["经理让秘书预订机票。", "让 ARG0=经理 ARG1=秘书 ARG2=预订机票", "预订 ARG0=秘书 ARG1=机票"],
    ["Norden公司在2019年收购了3家工厂。", "收购 ARG0=Norden公司 ARGM-TMP=在2019年 ARG1=3家工厂"],
  ])("of %s are the same in both scripts", (text, ...frames) => {
    expect(framesIn(label(text))).toEqual(frames);
    expect(framesIn(label(traditional(text)))).toEqual(frames.map((frame) => traditional(frame)));
  });

  it("come from tokens too, which are kept as given", () => {
    const tokens = ["两名", "记者", "采访", "了", "市长"];
    const { sentences } = labeler.label({ tokens: [tokens] });
    expect(sentences).toMatchObject([{ model: "zh-text", tokens }]);
    expect(framesIn(sentences)).toEqual(["采访 ARG0=两名记者 ARG1=市长"]);
  });

  it("come from zh-ud, over the text model's tree, if it is named", () => {
    const entries = label("两名记者采访了市长。", { model: "zh-ud" });
    expect([entries[0].model, ...framesIn(entries)]).toEqual(["zh-ud", "采访 ARG0=两名记者 ARG1=市长"]);
  });

  it("are not changed by the number of an item, emphasis, a footnote mark or a line break inside a word", () => {
    const roles = (text) => framesIn(label(text)).map((frame) => frame.replace(/[*\r\n]/g, ""));
    const plain = "这家历史悠久的出版社在去年秋天举办的书展上介绍了三位来自南方的年轻作家。";
    expect(roles(`${plain.replace("介绍", "**介绍**")}[2]`)).toEqual(roles(plain));
    expect(roles("2. 打开窗户。")).toEqual(["打开 ARG1=窗户"]);
    expect(roles(plain.replace("介绍", "介\r\n绍"))).toEqual(roles(plain));
  });

  it("are selected by a lemma in either script", () => {
    expect(framesIn(label("他笑了。記者採訪了市長。", { only: ["采访"] }))).toEqual(["採訪 ARG0=記者 ARG1=市長"]);
  });
});

describe("sentences", () => {
  it.each([
    ["下雨了。你带伞了吗？！快走吧！", "下雨了。", "你带伞了吗？！", "快走吧！"],
    ['他回了"好"字。"走吧。"她说：‘等等。’', '他回了"好"字。', '"走吧。"', "她说：‘等等。’"],
    ["他说：“我明天再来。”大家都笑了。", "他说：“我明天再来。”", "大家都笑了。"],
    ["“你去哪儿？”他问。我读过《怎么办？》这本书。", "“你去哪儿？”他问。", "我读过《怎么办？》这本书。"],
    ["价格涨了3.5%.我们不买了.", "价格涨了3.5%.", "我们不买了."],
    ["会议通知\n请大家准时到场，\n不要迟到。", "会议通知", "请大家准时到场，\n不要迟到。"],
    ["详情见https://example.org/a。谢谢。", "详情见https://example.org/a。", "谢谢。"],
  ])("end in %s where a reader would end them", (text, ...sentences) => {
    expect(textsOf(text)).toEqual(sentences);
  });

  it("each go to the model of their language, and English keeps a quoted word whole", () => {
    const entries = label(
      "The ferry left at noon. 我们没有赶上。She wrote 一路平安 on the card. 他喜欢The Beatles的歌。",
    );
    expect(entries.map(({ model }) => model)).toEqual(["en-text", "zh-text", "en-text", "zh-text"]);
    expect(entries[2].tokens).toContain("一路平安");
    expect(entries[3].tokens).toEqual(["他", "喜欢", "The", "Beatles", "的", "歌", "。"]);
  });

  it("that pass the limit are cut, or refused where they must stay whole", () => {
    const text = "我们去公园看花，".repeat(200);
    const entries = label(text);
    expect(entries.map((entry) => entry.text).join("")).toBe(text);
    expect(entries[0].tokens.at(-1)).toBe("，");
    expect(entries[0].cuts).toEqual([entries[0].tokens.length]);
    expect(() => label(text, { split: "none" })).toThrow(/more than 1000 tokens/);
  });

  it("lose no character, and their offsets point into the text", async () => {
    const piece = fc.constantFrom(
      ..."我们|學習|買了|書|，|。|？|“|”|\n|\n\n| |３|2.5|GDP|𠮷|😀|**|[1]|We left. ".split("|"),
    );
    const property = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const text = `他说${pieces.join("")}`;
      const characters = [...text];
      const entries = label(text, { onError: "report" }).filter((entry) => !entry.error);
      for (const { text: own, charStart, frames } of entries) {
        for (const span of frames.flatMap((frame) => [frame.predicate, ...frame.arguments])) {
          expect(characters.slice(charStart + span.charStart, charStart + span.charEnd).join("")).toBe(span.text);
        }
        expect(characters.slice(charStart, charStart + [...own].length).join("")).toBe(own);
      }
      const withoutSpace = (all) => all.replace(/\s/g, "");
      expect(withoutSpace(entries.flatMap(({ tokens }) => tokens).join(""))).toBe(withoutSpace(text));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it("zh-text takes at most 12 MB", () => {
  const folder = shippedFolder("zh-text");
  expect(readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0)).toBeLessThan(12e6);
});
