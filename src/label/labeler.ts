import type { Card, Storage } from "../model/folder.js";
import type { Roleset } from "../syntax/roleset.js";
import type { Entry, LabelReply, SentenceEntry } from "./reply.js";
import type { LabelRequest, Limits } from "./request.js";

export interface LabelerOptions {
  /** More model folders. Each takes precedence over the shipped model for its language and scheme. */
  models?: readonly string[];
  /** False leaves the shipped models out. */
  shippedModels?: boolean;
  limits?: Partial<Limits>;
}

/** Both `label` and `entries` check the whole request, and throw an `InputError` for a bad one. */
export interface Labeler {
  readonly cards: (Card & Storage)[];
  readonly limits: Limits;
  label(request: LabelRequest & { onError?: "fail" }): LabelReply<SentenceEntry>;
  label(request: LabelRequest): LabelReply;
  /** Reads and checks all the input at once, then labels a sentence at each step, so that a caller can stop. */
  entries(request: LabelRequest): Iterable<Entry>;
  /** Labels every verb, auxiliary and modal of a text that is taken as one sentence. */
  labelVerbs(sentence: string): SentenceEntry;
  roleset(id: string): Roleset | undefined;
}
