import type { ServerResponse } from "node:http";
import type { Labeler } from "../../label/labeler.js";
import { OVERLOADED, type Ticket } from "../admission.js";
import type { Metrics } from "../metrics.js";
import { failureOf, problem } from "../problems.js";
import type { Pool } from "./pool.js";
import { type Outcome, run } from "./run.js";
import { type Job, MOST_SHORT_BYTES, type Task, taskOf } from "./task.js";

/**
 * When one turn of the event loop has labelled this much, the main thread is saturated and workers help. Time alone
 * would mistake a pause, such as a container's throttling, for load.
 */
const TURN_MS = 10;
const TURN_TASKS = 8;

function ignore(): void {}

/** Decides where a job runs: a short one at once on this thread, any other on a worker. */
export class Dispatcher {
  private turn = { tasks: 0, ms: 0 };

  constructor(
    private readonly labeler: Labeler,
    private readonly pool: Pool,
    private readonly metrics: Metrics,
    private readonly timeout: number,
  ) {}

  /** Calls `done` once, or never if the client goes away first. */
  dispatch(job: Job, ticket: Ticket, response: ServerResponse, done: (outcome: Outcome) => void): void {
    const outcome = this.settleHere(job, ticket);
    if (outcome === undefined) this.delegate(job, ticket, response, done);
    else done(outcome);
  }

  /** Undefined for a job that is admitted to the workers. */
  private settleHere(job: Job, ticket: Ticket): Outcome | undefined {
    const bytes = job.body.length;
    try {
      const task = bytes <= MOST_SHORT_BYTES ? taskOf(job) : undefined;
      if (task?.short && (this.turn.tasks < TURN_TASKS || this.turn.ms < TURN_MS)) return this.complete(task);
      return (task?.short ? ticket.tryHold(bytes) : ticket.tryQueue(bytes)) ? undefined : { problem: OVERLOADED };
    } catch (error) {
      return failureOf(error);
    }
  }

  private complete(task: Task): Outcome {
    if (this.turn.tasks++ === 0) {
      setImmediate(() => {
        this.turn = { tasks: 0, ms: 0 };
      });
    }
    const start = performance.now();
    const steps = run(task, this.labeler);
    let step = steps.next();
    while (!step.done) step = steps.next();
    this.turn.ms += performance.now() - start;
    return step.value;
  }

  private delegate(job: Job, ticket: Ticket, response: ServerResponse, done: (outcome: Outcome) => void): void {
    const settle = (outcome: Outcome): void => {
      clearTimeout(timer);
      ticket.onEnd = undefined;
      response.off("timeout", ignore);
      if ("body" in outcome) ticket.hold(outcome.body.length);
      done(outcome);
    };
    const cancel = this.pool.submit(job, settle);
    const timer = setTimeout(() => {
      cancel();
      const detail = `The request was not labelled within ${this.timeout} s. Retry later, or send less at once.`;
      settle({ problem: problem("label_timeout", detail) });
    }, this.timeout * 1000);
    ticket.onEnd = (): void => {
      clearTimeout(timer);
      cancel();
      this.metrics.cancelled.inc();
    };
    // A client that waits for us is not stalled. With a listener, Node leaves its quiet connection open.
    response.on("timeout", ignore);
  }
}
