import { type Transferable, Worker } from "node:worker_threads";
import type { Order, Report } from "./serve.js";
import { YOUNG_GENERATION_MB } from "./young-heap.js";

/** A worker that has not confirmed a cancellation after this long is stuck. */
const STUCK_MS = 10_000;

export interface PoolOptions {
  /** A module that calls `serveJobs`, and its `workerData`. */
  file: URL;
  setup: unknown;
  /** The most workers. */
  size: number;
  /** The most that each one's JavaScript heap may hold. */
  heapMegabytes: number;
  /** `wasReady` is false for a worker that could not start, and so has seen no job. */
  onLost(cause: Error, wasReady: boolean, jobs: number): void;
}

export interface Submission<Job, Result> {
  job: Job;
  transfer?: Transferable[];
  /** A worker has one large job at a time, to bound its memory. Smaller ones run beside it instead of waiting. */
  isLarge?: boolean;
  /** Called once, unless the job is cancelled. With no result, the job's worker died. */
  done(result: Result | undefined): void;
}

interface Assignment<Job, Result> extends Submission<Job, Result> {
  id: number;
  isCancelled: boolean;
  thread?: Thread<Job, Result>;
  watchdog?: NodeJS.Timeout;
}

interface Thread<Job, Result> {
  worker: Worker;
  isReady: boolean;
  hasLarge: boolean;
  assignments: Map<number, Assignment<Job, Result>>;
}

/** Worker threads, started as the load calls for them. */
export class Pool<Job, Result> {
  /** Workers that have died. */
  lost = 0;
  /** There is no worker, and the last one could not start. */
  isBroken = false;
  private readonly threads = new Set<Thread<Job, Result>>();
  private readonly waiting = new Set<Assignment<Job, Result>>();
  private lastId = 0;
  private isClosed = false;

  constructor(private readonly options: PoolOptions) {}

  get size(): number {
    return this.threads.size;
  }

  get queued(): number {
    return this.waiting.size;
  }

  get running(): number {
    return [...this.threads].reduce((sum, thread) => sum + thread.assignments.size, 0);
  }

  /** Whether some worker is ready and has fewer jobs than this. */
  hasRoom(jobs: number): boolean {
    return (this.idlest(false)?.assignments.size ?? jobs) < jobs;
  }

  /** Returns what cancels the job. */
  submit(submission: Submission<Job, Result>): () => void {
    const assignment = { ...submission, id: ++this.lastId, isCancelled: false };
    if (!this.place(assignment)) this.waiting.add(assignment);
    return () => this.cancel(assignment);
  }

  /** Starts every worker now. */
  fill(): void {
    while (!this.isClosed && !this.isBroken && this.threads.size < this.options.size) this.start();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private idlest(forLarge: boolean): Thread<Job, Result> | undefined {
    let best: Thread<Job, Result> | undefined;
    for (const thread of this.threads) {
      if (!thread.isReady || (forLarge && thread.hasLarge)) continue;
      if (best === undefined || thread.assignments.size < best.assignments.size) best = thread;
    }
    return best;
  }

  private place(assignment: Assignment<Job, Result>): boolean {
    const { id, job, transfer, isLarge = false } = assignment;
    const thread = this.idlest(isLarge);
    if (thread?.assignments.size !== 0) this.grow();
    if (thread === undefined) return false;
    assignment.thread = thread;
    thread.assignments.set(id, assignment);
    thread.hasLarge ||= isLarge;
    thread.worker.postMessage({ id, job } satisfies Order<Job>, transfer);
    return true;
  }

  private placeWaiting(): void {
    for (const assignment of this.waiting) if (this.place(assignment)) this.waiting.delete(assignment);
  }

  private cancel(assignment: Assignment<Job, Result>): void {
    const { id, thread, isCancelled } = assignment;
    assignment.isCancelled = true;
    this.waiting.delete(assignment);
    if (isCancelled || !thread?.assignments.has(id)) return;
    thread.worker.postMessage({ id } satisfies Order<Job>);
    assignment.watchdog = setTimeout(() => thread.worker.terminate(), STUCK_MS).unref();
  }

  private finish(assignment: Assignment<Job, Result>, result: Result | undefined): void {
    clearTimeout(assignment.watchdog);
    if (!assignment.isCancelled) assignment.done(result);
  }

  /** Starts one more worker, if there is room and no more are starting than there is work for. */
  private grow(): void {
    if (this.isClosed || this.threads.size >= this.options.size) return;
    if ([...this.threads].filter((thread) => !thread.isReady).length <= this.waiting.size) this.start();
  }

  private start(): void {
    const { file, setup, heapMegabytes } = this.options;
    const resourceLimits = { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    const worker = new Worker(file, { workerData: setup, resourceLimits });
    const thread: Thread<Job, Result> = { worker, isReady: false, hasLarge: false, assignments: new Map() };
    let cause = new Error("A worker was terminated.");
    this.threads.add(thread);
    worker.on("message", (report: Report<Result> | "ready") => this.receive(thread, report));
    worker.on("error", (error: Error) => {
      cause = error;
    });
    worker.on("exit", () => this.replace(thread, cause));
  }

  private receive(thread: Thread<Job, Result>, report: Report<Result> | "ready"): void {
    if (report === "ready") {
      thread.isReady = true;
      this.isBroken = false;
      this.placeWaiting();
      return;
    }
    const assignment = thread.assignments.get(report.id) as Assignment<Job, Result>;
    thread.assignments.delete(report.id);
    if (assignment.isLarge) {
      thread.hasLarge = false;
      this.placeWaiting();
    }
    this.finish(assignment, report.result);
  }

  private replace(thread: Thread<Job, Result>, cause: Error): void {
    this.threads.delete(thread);
    if (this.isClosed) return;
    this.lost++;
    this.options.onLost(cause, thread.isReady, thread.assignments.size);
    const orphans = [...thread.assignments.values()];
    thread.assignments.clear();
    if (thread.isReady) this.grow();
    else if (this.threads.size === 0) {
      // Starting another at once would only fail again: the next job tries.
      this.isBroken = true;
      orphans.push(...this.waiting);
      this.waiting.clear();
    }
    for (const assignment of orphans) this.finish(assignment, undefined);
  }
}
