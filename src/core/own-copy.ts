/** V8 makes a slice of this length or more a view of the whole string. */
const MIN_VIEW = 13;

export function mayBeView(text: string): boolean {
  return text.length >= MIN_VIEW;
}

/** A view keeps the whole request alive, and halves the speed of `JSON.stringify` for the entry that has it. */
export function ownCopy(text: string): string {
  return mayBeView(text) ? [text[0], text.slice(1)].join("") : text;
}
