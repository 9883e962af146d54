import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { loadLabeler } from "../../../src/index.js";
import { scratchFiles } from "../../scratch-files.js";
import { HELD_OUT_WORDS, TRAINING_WORDS, treebank } from "./treebank.js";

const MAIN = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));
const { folder, write } = scratchFiles();
const rolecall = (...args) => execFileSync(process.execPath, [MAIN, ...args], { encoding: "utf8", stdio: "pipe" });

const lines = Object.values(TRAINING_WORDS).flatMap((words, kind) =>
  words.map((word, i) => `${word} ${[0, 1, 2].map((axis) => Number(axis === kind)).join(" ")} ${i / 10}`),
);
const vectors = write("vectors.txt", `${lines.length} 4\n${lines.join("\n")}\n`);

function trained(layout) {
  const out = join(folder, layout);
  const train = write(`${layout}.train`, treebank(layout, TRAINING_WORDS, 180));
  const dev = write(`${layout}.dev`, treebank(layout, TRAINING_WORDS, 12));
  rolecall("train", "--language", "zh", "--train", train, "--dev", dev, "--vectors", vectors, "--out", out);
  const heldOut = write(`${layout}.test`, treebank(layout, HELD_OUT_WORDS, 18));
  return { out, score: JSON.parse(rolecall("evaluate", heldOut, "--model", out, "--json")) };
}

describe("rolecall train --language zh", { timeout: 60_000 }, () => {
  it("learns from constituency trees, and the model then serves them", async () => {
    const { out, score } = trained("conll2005");
    expect(score).toMatchObject({ unit: "span", f1: 100 });
    const labeler = await loadLabeler({ models: [out] });
    const tree = "(IP (NP (ADJP (JJ 舊)) (NP (NN 電腦))) (VP (LB 被) (IP (NP (NN 學生)) (VP (VV 賣掉)))))";
    const [{ model, frames }] = labeler.label({ tree }).sentences;
    expect(model).toBe("conll2005");
    expect(frames.map((frame) => frame.arguments.map(({ role, text }) => `${role}=${text}`))).toEqual([
      ["ARG1=舊電腦", "ARG0=學生"],
    ]);
  });

  it("learns from dependency trees", () => {
    expect(trained("conll2009").score).toMatchObject({ unit: "head", f1: 100 });
  });
});
