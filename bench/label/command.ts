import { printTable } from "../load/harness.js";
import { type Input, LONG, type Work } from "./inputs.js";
import { type Run, runLabel } from "./run-command.js";

/** Raw text takes some ten times as long as a parse. */
function copiesFor({ file, tokens }: Work, parsedTokens: number): number {
  return Math.ceil(parsedTokens / tokens / (file?.format === "text" ? 10 : 1));
}

function run({ file }: Work, copies: number): Promise<Run> {
  return runLabel(file?.text ?? "", copies, `--format=${file?.format}`);
}

export async function benchCommand(inputs: Input[]): Promise<void> {
  const rows = [];
  for (const { name, singles, batch, long } of inputs.filter((input) => input.batch.file !== undefined)) {
    const one = await run(singles[0], 1);
    const [copies, longCopies] = [copiesFor(batch, 1_500_000), copiesFor(long, 400_000)];
    const many = await run(batch, copies);
    const longRun = await run(long, longCopies);
    const sentences = batch.sentences * copies;
    const rates = [sentences / many.seconds, sentences / many.cpuSeconds];
    rows.push([
      name,
      one.seconds * 1000,
      sentences,
      ...rates,
      many.peakMegabytes,
      (long.tokens * longCopies) / longRun.cpuSeconds,
    ]);
  }
  printTable(
    [
      "Input",
      "One sentence, ms",
      "Sentences in a file",
      "Sentences/s",
      "A CPU second",
      "Peak MB",
      `Tokens a CPU second, ${LONG} a sentence`,
    ],
    rows,
  );
}

/** Shows that memory is flat and time linear, up to a million sentences. */
export async function benchStream({ batch }: Input): Promise<void> {
  const rows = [];
  for (const sentences of [100_000, 300_000, 1_000_000]) {
    const { lines, seconds, cpuSeconds, peakMegabytes } = await run(batch, Math.ceil(sentences / batch.sentences));
    rows.push([lines, seconds.toFixed(1), lines / seconds, ((cpuSeconds * 1e6) / lines).toFixed(1), peakMegabytes]);
  }
  printTable(["Sentences written", "Seconds", "Sentences/s", "CPU µs a sentence", "Peak MB"], rows);
}
