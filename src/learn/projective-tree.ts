/**
 * The best tree with one root and no crossing arcs (Eisner, 1996), as each item's head, with -1 for the root.
 * `scores[dependent * size + head]` scores an arc, and the diagonal scores being the root. Time is cubic in `size`.
 */
export function bestProjectiveTree(scores: Float32Array, size: number): number[] {
  if (charts.length < 3 * size * size) {
    charts = new Float32Array(3 * size * size);
    splits = new Int32Array(3 * size * size);
  }
  const chart = charts;
  const split = splits;
  // Three tables [head][end] lie one after another. In the first, the head's subtree is finished as far as `end`;
  // the second is its transpose; in the third, `end` is a dependent that may still take dependents beyond it.
  const byEnd = size * size;
  const open = 2 * byEnd;
  const fill = (cell: number, first: number, second: number, from: number, to: number): number => {
    let best = chart[first + from] + chart[second + from];
    let bestAt = from;
    for (let at = from + 1; at < to; at++) {
      const score = chart[first + at] + chart[second + at];
      if (score > best) {
        best = score;
        bestAt = at;
      }
    }
    split[cell] = bestAt;
    return best;
  };
  for (let i = 0; i < size; i++) chart[i * size + i] = chart[byEnd + i * size + i] = 0;
  for (let width = 1; width < size; width++) {
    for (let left = 0, right = width; right < size; left++, right++) {
      const rightward = left * size + right;
      const leftward = right * size + left;
      const inside = fill(open + rightward, left * size, right * size + 1, left, right);
      chart[open + rightward] = inside + scores[leftward];
      chart[open + leftward] = inside + scores[rightward];
      chart[rightward] = fill(rightward, open + left * size, byEnd + right * size, left + 1, right + 1);
      chart[leftward] = fill(leftward, open + right * size, byEnd + left * size, left, right);
      chart[byEnd + leftward] = chart[rightward];
      chart[byEnd + rightward] = chart[leftward];
    }
  }

  const asRoot = (i: number): number => chart[i * size] + chart[i * size + size - 1] + scores[i * size + i];
  let root = 0;
  for (let i = 1; i < size; i++) if (asRoot(i) > asRoot(root)) root = i;
  const heads = new Array<number>(size).fill(-1);
  const attach = (head: number, end: number): void => {
    if (head === end) return;
    const dependent = split[head * size + end];
    heads[dependent] = head;
    const left = Math.min(head, dependent);
    const right = Math.max(head, dependent);
    const middle = split[open + left * size + right];
    attach(left, middle);
    attach(right, middle + 1);
    attach(dependent, end);
  };
  attach(root, 0);
  attach(root, size - 1);
  return heads;
}

// Reused between calls.
let charts = new Float32Array(0);
let splits = new Int32Array(0);
