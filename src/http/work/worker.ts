import { workerData } from "node:worker_threads";
import { type LabelerOptions, loadLabeler } from "../../index.js";
import { serveJobs } from "../../workers/serve.js";
import { free } from "../free.js";
import { failureOf } from "../problems.js";
import { type Outcome, run } from "./run.js";
import { type Job, taskOf } from "./task.js";

export interface WorkerSetup {
  options: LabelerOptions;
  /** Of the models that the main thread serves. */
  checksums: string[];
}

const { options, checksums }: WorkerSetup = workerData;
const labeler = await loadLabeler(options);
if (labeler.cards.some((card, index) => card.checksum !== checksums[index])) {
  throw new Error("The models on disk have changed since the server started. Restart it.");
}

serveJobs<Job, Outcome>(
  function* (job) {
    try {
      const task = taskOf(job);
      free(job.body);
      return yield* run(task, labeler);
    } catch (error) {
      return failureOf(error);
    }
  },
  (outcome) => ("body" in outcome && typeof outcome.body !== "string" ? outcome.body.map(({ buffer }) => buffer) : []),
);
