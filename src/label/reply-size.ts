import { InputError } from "../syntax/input-error.js";
import type { Entry } from "./reply.js";

// The bytes that names, punctuation and numbers take in JSON, at the least.
const ENTRY = 36;
const TOKEN = 3;
const PREDICATE = 140;
const ARGUMENT = 86;
const PROBLEM = 70;

/** A close lower bound on an entry's size as JSON, at a small part of the cost of writing it. */
export function sizeOf(entry: Entry): number {
  if ("error" in entry) return PROBLEM + entry.error.detail.length;
  let size = ENTRY + (entry.text?.length ?? 0);
  for (const token of entry.tokens) size += TOKEN + token.length;
  for (const { predicate, arguments: spans } of entry.frames) {
    size += PREDICATE + predicate.text.length + predicate.lemma.length + (predicate.description?.length ?? 0);
    for (const span of spans) size += ARGUMENT + span.text.length + (span.description?.length ?? 0);
  }
  return size;
}

export function replyTooLarge(limit: number): InputError {
  const message = `The reply would pass ${limit} bytes. Send fewer sentences at a time, or raise the limit on replies.`;
  return new InputError("reply_too_large", message);
}
