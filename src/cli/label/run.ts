import { accessSync, constants, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { loadPipeline } from "../../label/load.js";
import type { LabelOptions } from "../../label/request.js";
import { CARD_FILE, readCard } from "../../model/folder.js";
import { usableCores } from "../cores.js";
import { describeFailure, UsageError } from "../failure.js";
import type { Batch, Setup } from "./batch.js";
import { openDestination } from "./destination.js";
import { batchesOf, type InputOptions } from "./input.js";
import { OUTPUTS, type OutputName } from "./outputs.js";
import { BATCHES_A_WORKER, Pool } from "./pool.js";
import { startProgress } from "./progress.js";
import { type InputFile, Writer } from "./writer.js";

export interface LabelFlags extends LabelOptions, InputOptions {
  output?: OutputName;
  out?: string;
  models: string[];
  workers?: number;
  maxTokens: number;
  maxDepth: number;
}

const SOME_SENTENCES_FAILED = 2;

function setupOf(flags: LabelFlags, isTerminal: boolean): Setup {
  const { kinds, decoder, language } = flags;
  let { model, models } = flags;
  if (model !== undefined && (/[\\/]/.test(model) || existsSync(join(model, CARD_FILE)))) {
    models = [model, ...models];
    model = readCard(model).name;
  }
  const limits = { bodyBytes: Infinity, sentences: Infinity, replyBytes: Infinity };
  return {
    labeler: { models, limits: { ...limits, tokens: flags.maxTokens, depth: flags.maxDepth } },
    options: { kinds, decoder, language, model },
    output: flags.output ?? (isTerminal ? "table" : "jsonl"),
  };
}

/** Also finds a mistyped name before hours of work on the files ahead of it. 0 if some size is unknown. */
function totalBytes(paths: string[]): number {
  const sizes = paths.map((path) => {
    if (path === "-") return Number.NaN;
    accessSync(path, constants.R_OK);
    const stats = statSync(path);
    if (stats.isDirectory()) throw new UsageError(`${path} is a folder. Name the files in it.`);
    return stats.isFile() ? stats.size : Number.NaN;
  });
  return sizes.reduce((sum, size) => sum + size, 0) || 0;
}

async function* batchesOfFile(path: string, flags: LabelFlags, writer: Writer): AsyncGenerator<Batch> {
  try {
    yield* batchesOf(path, flags, (count) => (writer.bytesRead += count));
  } catch (error) {
    const cause = describeFailure(error);
    throw cause === undefined || path === "-" ? error : new UsageError(`${path}: ${cause}`);
  }
}

/** Keeps at most `window` batches between reading and writing, so that many small files run side by side too. */
async function labelAll(paths: string[], flags: LabelFlags, pool: Pool, writer: Writer, window: number): Promise<void> {
  const writes: Promise<void>[] = [];
  let written = Promise.resolve();
  try {
    for (const path of paths) {
      const file: InputFile = { name: path === "-" ? undefined : path, sentences: 0 };
      for await (const batch of batchesOfFile(path, flags, writer)) {
        written = Promise.all([pool.label(batch), written]).then(([result]) => writer.write(result, file));
        // A failure must not wait for input that may never come.
        written.catch(() => paths.includes("-") && process.stdin.destroy());
        if (writes.push(written) > window) await writes.shift();
        // Lets the workers' answers in.
        await setImmediate();
      }
    }
  } finally {
    await written;
  }
}

export async function labelFiles(paths: string[], flags: LabelFlags): Promise<void> {
  const total = totalBytes(paths);
  const destination = openDestination(flags.out, paths);
  const setup = setupOf(flags, destination.isTerminal);
  const pipeline = loadPipeline(setup.labeler);
  // Labelling nothing checks the options once, instead of at every sentence.
  pipeline.labelReadings([], setup.options);
  const threads = flags.workers ?? usableCores();
  const pool = new Pool(pipeline, setup, threads);
  const progress = await startProgress(total, destination.isTerminal);
  const writer = new Writer(destination, OUTPUTS[setup.output], progress, flags.onError === "fail");
  try {
    await labelAll(paths, flags, pool, writer, threads * BATCHES_A_WORKER);
    await destination.finish();
  } finally {
    progress.stop();
    await pool.close();
  }
  if (writer.errors === 0) return;
  console.error(`rolecall: ${writer.errors} of ${writer.sentences} sentences could not be labelled.`);
  process.exitCode = SOME_SENTENCES_FAILED;
}
