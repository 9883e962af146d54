import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

/** Basic makes a browser ask for the key, so that the playground and the reference work behind it. */
export const CHALLENGES = ['Bearer realm="rolecall"', 'Basic realm="rolecall", charset="UTF-8"'];

function digest(key: string): Buffer {
  return createHash("sha256").update(key).digest();
}

function offeredKey({ "x-api-key": key, authorization = "" }: IncomingHttpHeaders): string {
  if (typeof key === "string") return key;
  const [, scheme = "", credentials = ""] = /^(bearer|basic) +(.*)$/i.exec(authorization) ?? [];
  if (scheme.toLowerCase() !== "basic") return credentials;
  const pair = Buffer.from(credentials, "base64").toString();
  return pair.slice(pair.indexOf(":") + 1);
}

/** Compares digests, so that the time taken tells neither the key's content nor its length. */
export function keyChecker(key: string): (headers: IncomingHttpHeaders) => boolean {
  const expected = digest(key);
  return (headers) => timingSafeEqual(digest(offeredKey(headers)), expected);
}
