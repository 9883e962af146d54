import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { problem, traceOf } from "../problems.js";
import type { ServerSettings } from "../settings.js";
import type { Outcome } from "./run.js";
import type { Job } from "./task.js";
import type { Order, Report, WorkerSetup } from "./worker.js";

// The path goes through the package root so that it holds for both the source and the build.
const WORKER_FILE = new URL("../../../dist/http/work/worker.js", import.meta.url);
/** A worker has one large job at a time, to bound its memory. Smaller ones run beside it instead of waiting. */
const LARGE_BYTES = 32_768;
/** A worker that has not confirmed a cancellation after this long is stuck. */
const STUCK_MS = 10_000;
const YOUNG_GENERATION_MB = 12;

interface Assignment {
  id: number;
  job: Job;
  large: boolean;
  /** Gone once the job is cancelled. */
  done?: (outcome: Outcome) => void;
  thread?: Thread;
  watchdog?: NodeJS.Timeout;
}

interface Thread {
  worker: Worker;
  ready: boolean;
  hasLarge: boolean;
  assignments: Map<number, Assignment>;
}

const LOST: Outcome = {
  problem: problem("worker_lost", "The worker that had this request stopped. Retry; if it recurs, send less at once."),
};

/** Worker threads, started as the load calls for them, so that an idle server holds one copy of the models. */
export class Pool {
  /** Workers that have died. */
  lost = 0;
  /** There is no worker, and the last one could not start. */
  broken = false;
  private readonly threads = new Set<Thread>();
  private readonly waiting = new Set<Assignment>();
  private lastId = 0;
  private closed = false;

  constructor(
    private readonly settings: ServerSettings,
    private readonly checksums: string[],
    private readonly log: Logger,
  ) {}

  get size(): number {
    return this.threads.size;
  }

  get queued(): number {
    return this.waiting.size;
  }

  get running(): number {
    return [...this.threads].reduce((sum, thread) => sum + thread.assignments.size, 0);
  }

  /** Calls `done` once, later, unless the function that it returns is called first. */
  submit(job: Job, done: (outcome: Outcome) => void): () => void {
    const assignment: Assignment = { id: ++this.lastId, job, large: job.body.length > LARGE_BYTES, done };
    if (!this.place(assignment)) this.waiting.add(assignment);
    return () => this.cancel(assignment);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private place(assignment: Assignment): boolean {
    const { id, job, large } = assignment;
    let best: Thread | undefined;
    for (const thread of this.threads) {
      if (!thread.ready || (large && thread.hasLarge)) continue;
      if (best === undefined || thread.assignments.size < best.assignments.size) best = thread;
    }
    if (best?.assignments.size !== 0) this.grow();
    if (best === undefined) return false;
    assignment.thread = best;
    best.assignments.set(id, assignment);
    best.hasLarge ||= large;
    // A small body may share its buffer with others, so only a copy of it can be handed over.
    const body = job.body.length === job.body.buffer.byteLength ? job.body : new Uint8Array(job.body);
    best.worker.postMessage({ id, job: { ...job, body } } satisfies Order, [body.buffer as ArrayBuffer]);
    return true;
  }

  private placeWaiting(): void {
    for (const assignment of this.waiting) if (this.place(assignment)) this.waiting.delete(assignment);
  }

  private cancel(assignment: Assignment): void {
    const { id, thread, done } = assignment;
    assignment.done = undefined;
    this.waiting.delete(assignment);
    if (done === undefined || !thread?.assignments.has(id)) return;
    thread.worker.postMessage({ id } satisfies Order);
    assignment.watchdog = setTimeout(() => thread.worker.terminate(), STUCK_MS).unref();
  }

  private finish(assignment: Assignment, outcome: Outcome | undefined): void {
    clearTimeout(assignment.watchdog);
    if (outcome !== undefined) assignment.done?.(outcome);
  }

  /** Starts one more worker, if there is room and no more are starting than there is work for. */
  private grow(): void {
    if (this.closed || this.threads.size >= this.settings.workers) return;
    if ([...this.threads].filter((thread) => !thread.ready).length > this.waiting.size) return;
    const worker = new Worker(WORKER_FILE, {
      workerData: { options: this.settings.labeler, checksums: this.checksums } satisfies WorkerSetup,
      resourceLimits: {
        maxOldGenerationSizeMb: this.settings.workerMemory,
        maxYoungGenerationSizeMb: YOUNG_GENERATION_MB,
      },
    });
    const thread: Thread = { worker, ready: false, hasLarge: false, assignments: new Map() };
    let cause = "terminated";
    this.threads.add(thread);
    worker.on("message", (report: Report | "ready") => this.receive(thread, report));
    // Until it is ready, a worker has seen no user's text that a message could quote.
    worker.on("error", (error) => {
      cause = thread.ready ? traceOf(error) : error.message;
    });
    worker.on("exit", () => this.bury(thread, cause));
  }

  private receive(thread: Thread, report: Report | "ready"): void {
    if (report === "ready") {
      thread.ready = true;
      this.broken = false;
      this.placeWaiting();
      return;
    }
    const assignment = thread.assignments.get(report.id) as Assignment;
    thread.assignments.delete(report.id);
    if (assignment.large) {
      thread.hasLarge = false;
      this.placeWaiting();
    }
    this.finish(assignment, report.outcome);
  }

  private bury(thread: Thread, cause: string): void {
    this.threads.delete(thread);
    if (this.closed) return;
    this.lost++;
    this.log.error({ cause, requests: thread.assignments.size }, "worker lost");
    const orphans = [...thread.assignments.values()];
    thread.assignments.clear();
    if (thread.ready) this.grow();
    else if (this.threads.size === 0) {
      // Starting another at once would only fail again: the next request tries.
      this.broken = true;
      orphans.push(...this.waiting);
      this.waiting.clear();
    }
    for (const assignment of orphans) this.finish(assignment, LOST);
  }
}
