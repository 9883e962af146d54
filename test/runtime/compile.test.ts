import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";

const LABEL = `
  import("${new URL("../../dist/index.js", import.meta.url)}").then(async ({ loadLabeler }) => {
    const labeler = await loadLabeler();
    const text = "The miller, who had hoped for rain, sold his last sacks to a baker in May. Nobody thanked him.";
    const tree = "(S (NP (PRP We)) (VP (VBD lent) (NP (PRP her)) (NP (DT a) (NN ladder))))";
    console.log(JSON.stringify([{ text }, { text, quality: "best" }, { tree }].map((each) => labeler.label(each))));
  });`;

async function outputOf(script) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ["--eval", script]);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

it("gives the same results on a host's own worker, where the kernels are not widened", async () => {
  const onMain = await outputOf(LABEL);
  expect(onMain[0].sentences[0].frames.length).toBeGreaterThan(1);
  expect(await outputOf(`new worker_threads.Worker(${JSON.stringify(LABEL)}, { eval: true })`)).toEqual(onMain);
});
