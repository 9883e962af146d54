/** V8 makes a slice of this length or more a view of the whole string. */
export const MIN_VIEW = 13;
/** Hundreds of frames may share one huge span, which must not be copied for each. */
const MAX_COPY = 1000;

export function isWorthCopying(text: string): boolean {
  return text.length >= MIN_VIEW && text.length <= MAX_COPY;
}

/** A view keeps the whole request alive, and halves the speed of `JSON.stringify` for the entry that has it. */
export function ownCopy(text: string): string {
  return isWorthCopying(text) ? [text[0], text.slice(1)].join("") : text;
}
