import { isUtf8 } from "node:buffer";
import { InputError } from "../syntax/input-error.js";

const NEWLINE = 10;

/** UTF-16 without a byte order mark passes as UTF-8, but for its zero bytes. */
function isText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

function firstBadLine(bytes: Uint8Array): number {
  let line = 1;
  for (let start = 0, end = bytes.indexOf(NEWLINE); end >= 0 && isText(bytes.subarray(start, end)); line++) {
    start = end + 1;
    end = bytes.indexOf(NEWLINE, start);
  }
  return line;
}

const decoder = new TextDecoder();

/** A file's text, without its byte order mark. */
export function decodeUtf8(bytes: Uint8Array): string {
  if (isText(bytes)) return decoder.decode(bytes);
  throw new InputError(
    "not_utf8",
    "The input is not UTF-8 text, or has a zero byte. Save it as UTF-8, or convert it: iconv -f ITS-ENCODING -t UTF-8.",
    { line: firstBadLine(bytes) },
  );
}
