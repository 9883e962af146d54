import type { Heap } from "../../kernel/heap.js";
import type { Tensor } from "../../learn/network/graph.js";
import { analyse, type TreeNetwork } from "../../parse/tree-network.js";
import type { GoldFrame } from "../../syntax/annotation.js";
import type { DependencySentence } from "../../syntax/sentence.js";

const LONGEST_EXAMPLE = 60;
// In log odds. Roles only suggest arcs: a relative clause or a copula turns them around.
const COST_OF_LEAVING = 10;
const GAIN_OF_ATTACHING = 3;

/** Favours trees in which each argument is one subtree that hangs from the predicate. */
function favourArguments({ values, rows, columns }: Tensor, frame: GoldFrame, weight: number): void {
  for (const { start, end } of frame.arguments) {
    for (let word = start; word < end; word++) {
      for (let head = 0; head < rows; head++) {
        if (head < start || head >= end || head === word) values[word * columns + head] -= weight * COST_OF_LEAVING;
      }
      values[word * columns + frame.predicate] += weight * GAIN_OF_ATTACHING;
    }
  }
}

/**
 * Trees for sentences that have roles but no trees, from several parsers together and guided by the roles.
 * They are better than any one parser's own, so a parser can learn from them.
 */
export function guidedParses(
  heap: Heap,
  networks: readonly TreeNetwork[],
  examples: readonly { words: string[]; frame: GoldFrame }[],
): DependencySentence[] {
  return examples
    .filter(({ words }) => words.length <= LONGEST_EXAMPLE)
    .map(({ words, frame }) => ({
      scheme: "ud",
      words,
      ...analyse(heap, networks, words, (scores) => favourArguments(scores, frame, networks.length)),
    }));
}
