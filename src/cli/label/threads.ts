import { PASSAGE_LENGTH } from "../../formats/passages.js";
import type { Labeler, PassageInContext } from "../../index.js";
import { Pool } from "../../workers/pool.js";
import { labelBatch, type Result, type Setup } from "./batch.js";

/** A worker takes about this long to start, so an input that is done sooner never pays for one. */
const ALONE_MS = 250;
/** Enough that a worker does not run dry while this thread labels a batch of its own. */
export const BATCHES_A_WORKER = 4;
/** The lower its ceiling, the sooner V8 collects a heap, so this keeps a worker small. */
const HEAP_MEGABYTES = 128;
/** A passage so many times the usual length, such as one huge document, might not fit under that ceiling. */
const MAX_WORKER_LOAD = 32;

/** Labels batches on the pool's workers, and on this thread whenever none of them has room. */
export class Threads {
  private readonly pool: Pool<PassageInContext[], Result[]>;
  private spentMs = 0;
  private failure: Error | undefined;

  constructor(
    private readonly labeler: Labeler,
    private readonly setup: Setup,
    count: number,
  ) {
    this.pool = new Pool({
      file: new URL("./worker.js", import.meta.url),
      setup,
      size: count - 1,
      heapMegabytes: HEAP_MEGABYTES,
      onLost: (cause): void => {
        this.failure = cause;
      },
    });
  }

  async label(job: PassageInContext[]): Promise<Result[]> {
    if (this.failure !== undefined) throw this.failure;
    if (this.spentMs > ALONE_MS) this.pool.fill();
    const fits = job.every(({ text, format }) => text.length <= MAX_WORKER_LOAD * PASSAGE_LENGTH[format]);
    if (fits && this.pool.hasRoom(BATCHES_A_WORKER)) {
      return new Promise((resolve, reject) =>
        this.pool.submit({ job, done: (results) => (results ? resolve(results) : reject(this.failure)) }),
      );
    }
    const start = performance.now();
    const results = labelBatch(this.labeler, job, this.setup);
    this.spentMs += performance.now() - start;
    return results;
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
