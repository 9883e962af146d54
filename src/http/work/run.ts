import type { Labeler } from "../../label/labeler.js";
import type { Entry } from "../../label/reply.js";
import { replyTooLarge } from "../../label/reply-size.js";
import type { Failure } from "../problems.js";
import type { Task } from "./task.js";

export interface Tally {
  models: Map<string, { sentences: number; tokens: number; frames: number }>;
  /** The code of each error that `onError: "report"` put in a sentence's place. */
  errors: string[];
}

export interface Answer {
  /** A small reply stays text, which leaves in one write with its headers. Bytes own their whole buffer. */
  body: string | Uint8Array<ArrayBuffer>;
  tally: Tally;
}

export type Outcome = Answer | Failure;

const PART_LENGTH = 65_536;

function count(tally: Tally, entry: Entry): void {
  if ("error" in entry) {
    tally.errors.push(entry.error.code);
    return;
  }
  const counts = tally.models.get(entry.model) ?? { sentences: 0, tokens: 0, frames: 0 };
  tally.models.set(entry.model, counts);
  counts.sentences++;
  counts.tokens += entry.tokens.length;
  counts.frames += entry.frames.length;
}

/** Labels a task and writes its reply, pausing after each sentence. */
export function* run(task: Task, labeler: Labeler): Generator<void, Answer> {
  const limit = labeler.limits.replyBytes;
  const tally: Tally = { models: new Map(), errors: [] };
  const parts: Buffer[] = [];
  let size = 0;
  let text = task.open;
  let separator = "";
  for (const entry of task.entries(labeler)) {
    count(tally, entry);
    text += separator + task.json(entry);
    separator = ",";
    if (text.length >= PART_LENGTH) {
      const part = Buffer.from(text);
      parts.push(part);
      size += part.length;
      if (size > limit) throw replyTooLarge(limit);
      text = "";
    }
    yield;
  }
  text += task.close;
  size += Buffer.byteLength(text);
  if (size > limit) throw replyTooLarge(limit);
  if (parts.length === 0) return { body: text, tally };
  const body = Buffer.allocUnsafeSlow(size);
  let offset = 0;
  for (const part of parts) offset += part.copy(body, offset);
  body.write(text, offset);
  return { body, tally };
}
