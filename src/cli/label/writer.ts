import { once } from "node:events";
import { UsageError } from "../failure.js";
import type { Result } from "./batch.js";
import type { Destination } from "./destination.js";
import { describeProblem, type Output } from "./outputs.js";
import type { Progress } from "./progress.js";

const MOST_WARNINGS = 10;

export interface InputFile {
  /** Undefined for standard input. */
  name: string | undefined;
  /** How many have been written. */
  sentences: number;
}

/** Writes results in the order given, and keeps the counts. */
export class Writer {
  sentences = 0;
  errors = 0;
  bytesRead = 0;

  constructor(
    private readonly destination: Destination,
    private readonly output: Output,
    private readonly progress: Progress,
    private readonly stopAtError: boolean,
  ) {}

  async write({ parts, sentences }: Result, file: InputFile): Promise<void> {
    for (const part of parts) {
      if (part instanceof Uint8Array) {
        await this.print(part);
        continue;
      }
      const problem = { ...part, sentence: file.sentences + (part.sentence ?? 0), file: file.name };
      if (this.stopAtError) throw new UsageError(describeProblem(problem));
      if (this.errors++ < MOST_WARNINGS && !this.destination.isTerminal) {
        this.progress.warn(`rolecall: ${describeProblem(problem)}`);
      }
      await this.print(this.output.error(problem));
    }
    this.sentences += sentences;
    file.sentences += sentences;
    this.progress.update(this.bytesRead, this.sentences);
  }

  private async print(data: Uint8Array | string): Promise<void> {
    const { stream } = this.destination;
    if (!stream.write(data)) await once(stream, "drain");
  }
}
