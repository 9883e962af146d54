import type { Logger } from "pino";
import { Pool } from "../../workers/pool.js";
import { traceOf } from "../problems.js";
import type { ServerSettings } from "../settings.js";
import type { Outcome } from "./run.js";
import type { Job } from "./task.js";
import type { WorkerSetup } from "./worker.js";

export type ServerPool = Pool<Job, Outcome>;

// The path goes through the package root so that it holds for both the source and the build.
const WORKER_FILE = new URL("../../../dist/http/work/worker.js", import.meta.url);

export function createPool(settings: ServerSettings, checksums: string[], log: Logger): ServerPool {
  return new Pool({
    file: WORKER_FILE,
    setup: { options: settings.labeler, checksums } satisfies WorkerSetup,
    size: settings.workers,
    heapMegabytes: settings.workerMemory,
    // Until it is ready, a worker has seen no user's text that a message could quote.
    onLost: (error, wasReady, requests): void =>
      log.error({ cause: wasReady ? traceOf(error) : error.message, requests }, "worker lost"),
  });
}
