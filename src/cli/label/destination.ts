import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, renameSync, rmSync, statSync } from "node:fs";
import type { Writable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { UsageError } from "../failure.js";

export interface Destination {
  stream: Writable;
  isTerminal: boolean;
  /** Called only when all was written. */
  finish(): Promise<void>;
}

function stop(error: NodeJS.ErrnoException): never {
  // Whoever closed the pipe has all that they want.
  if (error.code === "EPIPE") process.exit(0);
  console.error(`rolecall: The output could not be written: ${error.message}`);
  process.exit(1);
}

/** Standard output, or a file that gets its name only once it is whole. */
export function openDestination(path: string | undefined, inputs: string[]): Destination {
  if (path === undefined || path === "-") {
    return {
      stream: process.stdout.on("error", stop),
      isTerminal: process.stdout.isTTY === true,
      finish: async (): Promise<void> => {},
    };
  }
  const old = statSync(path, { throwIfNoEntry: false });
  const isOld = (input: string): boolean => {
    const { dev, ino } = statSync(input);
    return dev === old?.dev && ino === old.ino;
  };
  if (inputs.some((input) => input !== "-" && isOld(input)))
    throw new UsageError(`${path} is an input. Write to another file.`);
  // A device or a named pipe must not be replaced.
  const draft = old === undefined || old.isFile() ? `${path}.${randomUUID().slice(0, 8)}.partial` : path;
  const file = createWriteStream(draft, { fd: openSync(draft, "w"), highWaterMark: 2 ** 20 }).on("error", stop);
  if (draft !== path) {
    process.on("exit", () => rmSync(draft, { force: true }));
    process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
  }
  const gzip = path.endsWith(".gz") ? createGzip({ level: 1, chunkSize: 2 ** 18 }) : undefined;
  const stream = gzip ?? file;
  const closed = gzip === undefined ? finished(file) : pipeline(gzip, file);
  return {
    stream,
    isTerminal: false,
    async finish(): Promise<void> {
      stream.end();
      await closed;
      if (draft !== path) renameSync(draft, path);
    },
  };
}
