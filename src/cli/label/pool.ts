import { Worker } from "node:worker_threads";
import type { Pipeline } from "../../label/pipeline.js";
import { type Batch, labelBatch, type Result, type Setup } from "./batch.js";

/** A worker takes about this long to start, so an input that is done sooner never pays for one. */
const ALONE_MS = 250;
/** Enough that a worker does not run dry while this thread labels a batch of its own. */
export const BATCHES_A_WORKER = 4;

interface Helper {
  worker: Worker;
  ready: boolean;
  waiting: { resolve(result: Result): void; reject(error: Error): void }[];
}

/** Labels batches on worker threads, and on this thread whenever none of them has room. */
export class Pool {
  private readonly helpers: Helper[] = [];
  private spentMs = 0;
  private failure: Error | undefined;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly setup: Setup,
    private readonly threads: number,
  ) {}

  async label(batch: Batch): Promise<Result> {
    if (this.failure !== undefined) throw this.failure;
    while (this.spentMs > ALONE_MS && this.helpers.length < this.threads - 1) this.helpers.push(this.start());
    const [helper] = this.helpers.filter(({ ready }) => ready).sort((a, b) => a.waiting.length - b.waiting.length);
    if (helper !== undefined && helper.waiting.length < BATCHES_A_WORKER) {
      helper.worker.postMessage(batch);
      return new Promise((resolve, reject) => helper.waiting.push({ resolve, reject }));
    }
    const start = performance.now();
    const result = labelBatch(this.pipeline, batch, this.setup);
    this.spentMs += performance.now() - start;
    return result;
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map(({ worker }) => worker.terminate()));
  }

  private start(): Helper {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: this.setup });
    const helper: Helper = { worker, ready: false, waiting: [] };
    worker.on("message", (message: Result | "ready") => {
      if (message === "ready") helper.ready = true;
      else helper.waiting.shift()?.resolve(message);
    });
    worker.on("error", (error: Error) => {
      this.failure = error;
      for (const { reject } of helper.waiting.splice(0)) reject(error);
    });
    return helper;
  }
}
