import { COMMA, JsonWriter, NOTHING } from "../../formats/json-writer.js";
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
  /** A small reply stays text, which leaves in one write with its headers. Bytes share their buffer with nothing. */
  body: string | Uint8Array<ArrayBuffer>;
  tally: Tally;
}

export type Outcome = Answer | Failure;

const MOST_TEXT_BYTES = 65_536;

/** A reply that leaves as text leaves its writer for the next. */
let spareWriter: JsonWriter | undefined;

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
  const out = (spareWriter ?? new JsonWriter(MOST_TEXT_BYTES)).literal(task.open);
  spareWriter = undefined;
  let separator = NOTHING;
  for (const entry of task.entries(labeler)) {
    count(tally, entry);
    task.write(out.literal(separator), entry);
    separator = COMMA;
    if (out.length + task.close.length > limit) throw replyTooLarge(limit);
    yield;
  }
  const body = out.literal(task.close).written();
  if (body.length > MOST_TEXT_BYTES) return { body, tally };
  out.length = 0;
  spareWriter = out;
  return { body: body.toString(), tally };
}
