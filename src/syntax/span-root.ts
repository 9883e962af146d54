import type { Sentence } from "./sentence.js";

/**
 * The token that a head-based corpus would mark for a span: the one that the input's own tree attaches outside it.
 * Of several, or in a phrase tree, it is the content word.
 */
export function rootOfSpan(sentence: Sentence, start: number, end: number, contentWord: number): number {
  if (sentence.scheme === "penn") return contentWord;
  let root = contentWord;
  while (sentence.heads[root] >= start && sentence.heads[root] < end) root = sentence.heads[root];
  return root;
}
