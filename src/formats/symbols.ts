const SLOTS = 4096;
const symbols: string[] = new Array(SLOTS).fill("");

function intern(text: string): string {
  // A property key is the engine's one copy of its text: it compares by address and keeps no input alive.
  return Object.keys({ [text]: true })[0];
}

/** `text.slice(from, to)` for tags, labels and relations, which recur: nearly always without allocating. */
export function symbolAt(text: string, from: number, to: number): string {
  const length = to - from;
  if (length > 24) return text.slice(from, to);
  let hash = 0;
  for (let i = from; i < to; i++) hash = Math.imul(hash + text.charCodeAt(i), 0x9e3779b1);
  const slot = hash >>> 20;
  const known = symbols[slot];
  let same = known.length === length;
  for (let i = 0; same && i < length; i++) same = known.charCodeAt(i) === text.charCodeAt(from + i);
  if (!same) symbols[slot] = intern(text.slice(from, to));
  return symbols[slot];
}
