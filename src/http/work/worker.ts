import { setImmediate } from "node:timers/promises";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { loadLabeler } from "../../index.js";
import type { LabelerOptions } from "../../label/labeler.js";
import { failureOf } from "../problems.js";
import { type Outcome, run } from "./run.js";
import { type Job, taskOf } from "./task.js";

export interface WorkerSetup {
  options: LabelerOptions;
  /** Of the models that the main thread serves. */
  checksums: string[];
}

/** Without a job, it cancels the one with that id. */
export interface Order {
  id: number;
  job?: Job;
}

/** Without an outcome, it confirms a cancellation. */
export interface Report {
  id: number;
  outcome?: Outcome;
}

/** How long a job runs before other jobs and cancellations get their turn. */
const SLICE_MS = 2;

const port = parentPort as MessagePort;
const { options, checksums }: WorkerSetup = workerData;
const labeler = await loadLabeler(options);
if (labeler.cards.some((card, index) => card.checksum !== checksums[index])) {
  throw new Error("The models on disk have changed since the server started. Restart it.");
}
const wanted = new Set<number>();

async function perform(id: number, job: Job): Promise<Outcome | undefined> {
  const steps = run(taskOf(job), labeler);
  while (wanted.has(id)) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await setImmediate();
  }
  return undefined;
}

port.on("message", async ({ id, job }: Order) => {
  if (job === undefined) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  const outcome = await perform(id, job).catch(failureOf);
  wanted.delete(id);
  const transfer = outcome && "body" in outcome && typeof outcome.body !== "string" ? [outcome.body.buffer] : [];
  port.postMessage({ id, outcome } satisfies Report, transfer);
});
port.postMessage("ready");
