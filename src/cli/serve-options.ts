import { availableParallelism } from "node:os";
import { Option } from "commander";
import { DEFAULT_LIMITS } from "../core/limits.js";
import type { ServerSettings } from "../http/settings.js";
import { UsageError } from "./failure.js";
import { expect, items, type Parser, setting, whole } from "./settings.js";

const MIB = 2 ** 20;
const LOG_LEVELS = ["info", "warn", "error", "silent"];
/** Rough resident sizes under load, to keep the default number of workers within a container's memory limit. */
const MAIN_THREAD_BYTES = 192 * MIB;
const WORKER_BYTES = 256 * MIB;

export interface ServeOptions extends Omit<ServerSettings, "labeler" | "workers" | "maxQueue" | "maxQueueBytes"> {
  host: string;
  port: number;
  models: string[];
  shippedModels: boolean;
  workers?: number;
  maxQueue?: number;
  maxQueueBytes?: number;
  maxBodyBytes: number;
  maxSentences: number;
  maxTokens: number;
  maxDepth: number;
  maxReplyBytes: number;
  shutdownDelay: number;
  logLevel: string;
}

function seconds(least: number): Parser<number> {
  return (text) => {
    expect(/^\d*\.?\d+$/.test(text) && +text >= least && +text <= 86_400, `seconds, from ${least} to 86400`);
    return +text;
  };
}

function truth(text: string): boolean {
  expect(/^(true|false|1|0)$/i.test(text), "true or false");
  return /^(true|1)$/i.test(text);
}

function origins(text: string, previous: string[]): string[] {
  const all = items(text, previous);
  const valid = all.every((item) => item === "*" || (URL.canParse(item) && new URL(item).origin === item));
  expect(valid, "origins such as https://example.com, with no path, or *");
  return all;
}

function host(text: string): string {
  // An empty host would listen on every address.
  expect(/^[\w.:%-]+$/.test(text), "an address such as 127.0.0.1 or 0.0.0.0");
  // For this name Fastify opens a second server, which the connection limit and the shutdown would not reach.
  return text === "localhost" ? "127.0.0.1" : text;
}

export const SERVE_OPTIONS: Option[] = [
  setting("--host <address>", "address to listen on", host, "127.0.0.1").env("HOST"),
  setting("--port <n>", "port to listen on; 0 takes a free one", whole(0, 65_535), 8000).env("PORT"),
  setting("--models <folders>", "more model folders, with commas between", items, []),
  setting("--shipped-models [boolean]", "serve the shipped models", truth, true),
  new Option("--no-shipped-models", "serve only the folders in --models"),
  setting("--workers <n>", "most worker threads (default: one for each usable core)", whole(1, 1024)),
  setting("--worker-memory <MiB>", "JavaScript heap of each worker", whole(32), 1024),
  setting("--max-body-bytes <n>", "bytes in a request", whole(1, 256 * MIB), DEFAULT_LIMITS.bodyBytes),
  setting("--max-sentences <n>", "sentences in a request", whole(1), DEFAULT_LIMITS.sentences),
  setting("--max-tokens <n>", "tokens in a sentence", whole(1), DEFAULT_LIMITS.tokens),
  setting("--max-depth <n>", "nesting of brackets", whole(1), DEFAULT_LIMITS.depth),
  setting("--max-reply-bytes <n>", "bytes in a reply", whole(1), DEFAULT_LIMITS.replyBytes),
  setting("--max-queue <n>", "requests held for the workers (default: 64 a worker)", whole(1)),
  setting("--max-queue-bytes <n>", "bytes of bodies and replies held (default: 12 MiB a worker)", whole(1, 2 ** 40)),
  setting("--max-connections <n>", "open connections", whole(1), 10_000),
  setting("--client-timeout <seconds>", "time to send a request, or to stall on a reply", seconds(0.1), 30),
  setting("--keep-alive-timeout <seconds>", "time that an idle connection stays open", seconds(0.1), 75),
  setting("--label-timeout <seconds>", "time for a request to queue and be labelled", seconds(0.001), 120),
  setting("--shutdown-delay <seconds>", "time to keep serving after SIGTERM, while not ready", seconds(0), 1),
  setting("--shutdown-timeout <seconds>", "time after that for accepted requests to finish", seconds(0), 150),
  setting("--api-key <key>", "key that every route but the probes asks for"),
  setting("--cors-origins <origins>", "origins whose pages may call the API, or *", origins, []),
  setting("--access-log [boolean]", "log every request, not only failed ones", truth, false),
  setting<string>("--log-level <level>", "least level that is logged", undefined, "info").choices(LOG_LEVELS),
];

function defaultWorkers(): number {
  const affordable = Math.floor(((process.constrainedMemory() || Infinity) - MAIN_THREAD_BYTES) / WORKER_BYTES);
  return Math.max(1, Math.min(availableParallelism(), affordable));
}

export function settingsOf(options: ServeOptions): ServerSettings {
  const { apiKey, models, shippedModels, workers = defaultWorkers() } = options;
  // Checked here because Commander would print the value.
  if (apiKey !== undefined && !/^[!-~]+$/.test(apiKey)) {
    throw new UsageError("--api-key (ROLECALL_API_KEY) is empty, or has a space, line break or non-ASCII character.");
  }
  if (!shippedModels && models.length === 0) {
    throw new UsageError("--shipped-models (ROLECALL_SHIPPED_MODELS) is off, so name a folder with --models.");
  }
  const limits = {
    bodyBytes: options.maxBodyBytes,
    sentences: options.maxSentences,
    tokens: options.maxTokens,
    depth: options.maxDepth,
    replyBytes: options.maxReplyBytes,
  };
  return {
    ...options,
    labeler: { models, shippedModels, limits },
    workers,
    maxQueue: options.maxQueue ?? 64 * workers,
    maxQueueBytes: options.maxQueueBytes ?? 12 * MIB * workers,
  };
}
