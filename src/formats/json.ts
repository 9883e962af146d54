const [QUOTE, OPEN_ARRAY, BACKSLASH, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [34, 91, 92, 93, 123, 125];
const MAX_DEPTH = 500;

/** Where the string that opens at `start` closes. */
function stringEnd(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at;
    if (code === BACKSLASH) at++;
  }
  return text.length;
}

/** Most texts have too few brackets to nest deeply, and the engine finds those far faster than a loop does. */
function hasManyBrackets(text: string): boolean {
  let count = 0;
  for (const bracket of "[{") {
    for (let at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
      if (++count > MAX_DEPTH) return true;
    }
  }
  return false;
}

function checkDepth(text: string): void {
  for (let at = 0, depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > MAX_DEPTH) {
      throw new SyntaxError(`It nests more than ${MAX_DEPTH} deep`);
    }
  }
}

/** `JSON.parse`, but refusing deep nesting: a few megabytes of it cost seconds, and half a gigabyte. */
export function parseJson(text: string): unknown {
  if (hasManyBrackets(text)) checkDepth(text);
  return JSON.parse(text);
}
