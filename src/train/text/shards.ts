import { join } from "node:path";
import { InputError } from "../../core/input-error.js";
import { type LabelledSentence, labelledFiles, readLines } from "../teacher/sentences.js";

/** The files that a teacher has labelled. It may still be adding to them. */
export class Shards {
  /** `uses` says how often each file has been learnt from. */
  constructor(
    private readonly folder: string,
    readonly uses: Record<string, number> = {},
  ) {
    if (labelledFiles(this.folder).length >= 2) return;
    throw new InputError(
      "empty_corpus",
      `${folder} has fewer than two labelled files. Label some text with the teacher.`,
    );
  }

  /** The first file is never learnt from, so that the decoder sees the network's true errors on it. */
  heldOut(): LabelledSentence[] {
    return this.read(labelledFiles(this.folder)[0]);
  }

  *all(): Generator<LabelledSentence> {
    for (const file of labelledFiles(this.folder).slice(1)) yield* this.read(file);
  }

  /** The sentences of the files that have been used least. */
  next(count: number): LabelledSentence[] {
    const usesOf = (file: string): number => this.uses[file] ?? 0;
    const files = labelledFiles(this.folder)
      .slice(1)
      .sort((a, b) => usesOf(a) - usesOf(b))
      .slice(0, count);
    for (const file of files) this.uses[file] = usesOf(file) + 1;
    return files.flatMap((file) => this.read(file));
  }

  private read(file: string): LabelledSentence[] {
    return readLines(join(this.folder, file));
  }
}
