import { printTable } from "../load/harness.ts";
import { type Input, LONG, type Work } from "./inputs.ts";
import { libraryRate } from "./library.ts";
import { DEFAULT_SECONDS, ratio, type Setup } from "./measure.ts";
import { type Run, runLabel } from "./run-command.ts";

/** A large file would take the library this many readings, so that the command's start-up is a small part. */
const LARGE = 8;

function run({ file }: Work, copies: number): Promise<Run> {
  const flags = Object.entries({ format: file?.format, ...file?.options }).map(
    ([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}${value === true ? "" : `=${value}`}`,
  );
  return runLabel(file?.text ?? "", copies, ...flags);
}

export async function benchCommand(inputs: Input[], { labeler, seconds }: Setup): Promise<void> {
  const rows = [];
  for (const { name, singles, batch, long } of inputs.filter((input) => input.batch.file !== undefined)) {
    const one = await run(singles[0], 1);
    const before = libraryRate(labeler, [batch], seconds);
    const copies = Math.ceil((LARGE * seconds * before) / batch.sentences);
    const longCopies = Math.ceil(copies / 4);
    const many = await run(batch, copies);
    const library = (before + libraryRate(labeler, [batch], seconds)) / 2;
    const longRun = await run(long, longCopies);
    const sentences = batch.sentences * copies;
    const rates = [sentences / many.seconds, sentences / many.cpuSeconds];
    rows.push([
      name,
      one.seconds * 1000,
      sentences,
      ...rates,
      ratio(sentences / many.cpuSeconds, library),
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
      "To the library",
      "Peak MB",
      `Tokens a CPU second, ${LONG} a sentence`,
    ],
    rows,
  );
}

/** Shows that memory is flat and time linear, up to a million sentences by default. */
export async function benchStream([{ batch }]: Input[], setup: Setup): Promise<void> {
  const rows = [];
  const library = (): number => libraryRate(setup.labeler, [batch], setup.seconds);
  for (const size of [100_000, 300_000, 1_000_000]) {
    const sentences = (size * setup.seconds) / DEFAULT_SECONDS;
    const before = library();
    const { lines, seconds, cpuSeconds, peakMegabytes } = await run(batch, Math.ceil(sentences / batch.sentences));
    rows.push([
      lines,
      seconds.toFixed(1),
      lines / seconds,
      ratio(lines / cpuSeconds, (before + library()) / 2),
      peakMegabytes,
    ]);
  }
  printTable(["Sentences written", "Seconds", "Sentences/s", "To the library", "Peak MB"], rows);
}
