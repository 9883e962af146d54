import { join } from "node:path";
import { expect, test } from "vitest";
import { loadLabeler } from "../../../src/index.js";
import { adaptOwnModel } from "../../../src/train/adapt/own-text-model.js";
import { scratchFiles } from "../../scratch-files.js";

const { folder, write } = scratchFiles();

/** As in Chinese PropBank, the verb has a roleset, and its seller a numbered role. */
function corpus(buyers) {
  const sentences = buyers.flatMap((buyer) =>
    ["设备", "原料", "药品", "粮食"].map((goods) => [
      [buyer, "(ARG0*)"],
      ["从", "(ARG2*"],
      ["国外", "*)"],
      ["购买", "(V*)"],
      [goods, "(ARG1*)"],
      ["。", "*"],
    ]),
  );
  const row = ([word, role], i) => ["doc", 0, i, word, "-", "-", ...(i === 3 ? [word, "购买.01"] : ["-", "-"]), role];
  return sentences.map((tokens) => `${tokens.map((token, i) => row(token, i).join("\t")).join("\n")}\n\n`).join("");
}

test("zh-text learns a corpus's rolesets and roles, and still segments raw text", async () => {
  const train = write("train.conll", corpus(["工厂", "医院", "政府", "学校"]));
  const out = join(folder, "mine");
  expect(adaptOwnModel({ from: "zh-text", train, dev: write("dev.conll", corpus(["农民"])), out }).isWritten).toBe(
    true,
  );
  const [entry] = (await loadLabeler({ models: [out] })).label({ text: "公司从国外购买机器。" }).sentences;
  expect(entry).toMatchObject({ model: "mine", tokens: ["公司", "从", "国外", "购买", "机器", "。"] });
  expect(entry.frames).toMatchObject([
    {
      predicate: { roleset: "购买.01" },
      arguments: [{ role: "ARG0" }, { role: "ARG2", text: "从国外" }, { role: "ARG1" }],
    },
  ]);
}, 120_000);
