import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadLabeler } from "../../dist/index.js";
import { printTable } from "../load/harness.js";
import { type Input, LONG } from "./inputs.js";
import { cpuSecondsOf, quantile, ratio } from "./measure.js";

/** CRFsuite's sentences a CPU second, or undefined if it cannot be run. */
export function crfsuiteRate(data: string, python: string): number | undefined {
  const script = fileURLToPath(new URL("crfsuite_baseline.py", import.meta.url));
  const cache = fileURLToPath(new URL("../../node_modules/.cache/rolecall", import.meta.url));
  mkdirSync(cache, { recursive: true });
  try {
    const output = execFileSync(python, [script, data, cache], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
    const { rate, convertedRate, candidates, features, labels, weights } = JSON.parse(output);
    console.log(
      `CRFsuite tags ${Math.round(rate).toLocaleString("en")} sentences/s: ${candidates.toFixed(1)} candidates a ` +
        `predicate, ${features} ready-made features each, ${labels} labels, ${weights.toLocaleString("en")} weights. ` +
        `The ratios are to that rate. With its features already copied out of Python it tags ${Math.round(convertedRate).toLocaleString("en")}.\n`,
    );
    return rate;
  } catch {
    console.log(`CRFsuite did not run. Give --python a Python that has python-crfsuite; "${python}" was tried.\n`);
    return undefined;
  }
}

export async function benchLibrary(inputs: Input[], baseline: number | undefined): Promise<void> {
  const labeler = await loadLabeler();
  let first: number | undefined;
  const rows = inputs.map(({ name, singles, batch, long }) => {
    const seconds = cpuSecondsOf(() => labeler.label(batch.request), 1.5);
    const longSeconds = cpuSecondsOf(() => labeler.label(long.request), 0.4);
    let micros: number[] = [];
    const singleSeconds = cpuSecondsOf(() => {
      micros = singles.map(({ request }) => {
        const start = performance.now();
        labeler.label(request);
        return (performance.now() - start) * 1000;
      });
    }, 0.4);
    const rate = batch.sentences / seconds;
    first ??= rate;
    const rates = [batch.tokens / seconds, long.tokens / longSeconds, singles.length / singleSeconds];
    return [
      name,
      rate,
      ratio(rate, baseline),
      ratio(rate, first),
      ...rates,
      quantile(micros, 0.5),
      quantile(micros, 0.99),
    ];
  });
  printTable(
    [
      "Input",
      "Sentences/s",
      "To CRFsuite",
      `To ${inputs[0].name}`,
      "Tokens/s",
      `Tokens/s, ${LONG} a sentence`,
      "One a call, /s",
      "p50 µs",
      "p99 µs",
    ],
    rows,
  );
}
