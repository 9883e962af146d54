/**
 * The loss of a softmax over `count` scores from `start` when `gold` is the right one.
 * Its gradient is written to the same places of `gradient`.
 */
export function crossEntropy(
  scores: Float32Array,
  gradient: Float32Array,
  start: number,
  count: number,
  gold: number,
): number {
  const end = start + count;
  let best = Number.NEGATIVE_INFINITY;
  for (let i = start; i < end; i++) if (scores[i] > best) best = scores[i];
  let total = 0;
  for (let i = start; i < end; i++) {
    gradient[i] = Math.exp(scores[i] - best);
    total += gradient[i];
  }
  for (let i = start; i < end; i++) gradient[i] /= total;
  gradient[start + gold] -= 1;
  return Math.log(total) + best - scores[start + gold];
}
