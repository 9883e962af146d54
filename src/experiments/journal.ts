import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 24);
}

export function writeWhole(path: string, content: string): void {
  writeFileSync(`${path}.partial`, content, { flush: true });
  renameSync(`${path}.partial`, path);
}

/** Keeps each finished trial in a file, so that an interrupted run resumes and experiments share their trials. */
export class Journal {
  /** `context` is all that every trial depends on. The results of any other context are never read. */
  constructor(
    private readonly folder: string,
    private readonly context: unknown,
    private readonly onTrial?: (title: string) => void,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  /** `trial` is whatever else the result depends on. */
  recall<T>(title: string, trial: unknown, run: () => T): T {
    const path = join(this.folder, `${digestOf(JSON.stringify([this.context, trial]))}.json`);
    if (!existsSync(path)) {
      this.onTrial?.(title);
      writeWhole(path, JSON.stringify(run()));
    }
    return JSON.parse(readFileSync(path, "utf8"));
  }
}
