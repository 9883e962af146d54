/** A token that lies on a cycle, or -1. Each head is a token's index, or -1 for a root. */
export function findCycle(heads: readonly number[]): number {
  // Which token's climb first reached each token: meeting one's own trail is a cycle, an older one leads to a root.
  const reachedFrom: number[] = heads.map(() => -1);
  for (let start = 0; start < heads.length; start++) {
    let token = start;
    while (token >= 0 && reachedFrom[token] < 0) {
      reachedFrom[token] = start;
      token = heads[token];
    }
    if (token >= 0 && reachedFrom[token] === start) return token;
  }
  return -1;
}
