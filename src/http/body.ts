import type { IncomingMessage } from "node:http";
import { problemOf } from "../api/problem.js";
import type { Problem } from "../api/reply.js";
import { InputError } from "../core/input-error.js";
import { OVERLOADED, type Ticket } from "./admission.js";
import { free } from "./free.js";
import { problem } from "./problems.js";
import { MAX_SHORT_BYTES } from "./work/task.js";

const COMPRESSED = problem("unsupported_encoding", "The body has a Content-Encoding. Send it uncompressed.");

function tooLarge(limit: number): Problem {
  return problemOf(new InputError("body_too_large", `The body is over the limit of ${limit} bytes. Send it in parts.`));
}

/**
 * Reads a body into one buffer. Its ticket is charged as bytes arrive, so a client that promises much and stalls
 * keeps nobody out. `done` is not called if the client goes away.
 */
export function readBody(
  request: IncomingMessage,
  limit: number,
  ticket: Ticket,
  done: (result: Uint8Array | Problem) => void,
): void {
  const { "content-length": length = 0, "content-encoding": encoding = "identity" } = request.headers;
  const declared = Number(length);
  let body: Uint8Array = new Uint8Array(0);
  let size = 0;

  function refuse(refusal: Problem): void {
    request.off("data", receive).off("end", finish);
    done(refusal);
  }

  function receive(chunk: Buffer): void {
    const total = size + chunk.length;
    if (total > limit) refuse(tooLarge(limit));
    else if (total > MAX_SHORT_BYTES && !ticket.tryHold(total)) refuse(OVERLOADED);
    else append(chunk, total);
  }

  function append(chunk: Buffer, total: number): void {
    if (size === 0) body = chunk;
    else {
      if (total > body.length) {
        const larger = Buffer.allocUnsafeSlow(declared || Math.min(2 * total, limit));
        larger.set(body);
        free(body);
        body = larger;
      }
      body.set(chunk, size);
      free(chunk);
    }
    size = total;
  }

  function finish(): void {
    done(size === body.length ? body : body.subarray(0, size));
  }

  if (declared > limit) done(tooLarge(limit));
  else if (encoding !== "identity") done(COMPRESSED);
  else if (declared > MAX_SHORT_BYTES && !ticket.isWelcome(declared)) done(OVERLOADED);
  else request.on("data", receive).on("end", finish);
}
