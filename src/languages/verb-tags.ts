/** Whether a treebank tag marks a verb, an auxiliary or a modal. */
export function isVerbTag(tag: string): boolean {
  return tag.startsWith("V") || tag === "MD";
}
