import type { Corpus, GoldFrame } from "../../dist/core/annotation.js";
import type { DependencySentence } from "../../dist/core/sentence.js";
import { argumentItems, scoreOf, Tally } from "../../dist/evaluate/score.js";
import { headOf } from "../../dist/train/text/gold.js";

/** F1 on the arguments whose head word is not among those `seen`, and how many gold ones there are. */
export function unseenScore(
  { sentences }: Corpus,
  predictions: GoldFrame[][],
  seen: Set<string>,
): { f1: number; count: number } {
  const tally = new Tally();
  for (const [i, { sentence, frames }] of sentences.entries()) {
    const itemsOf = (frame: GoldFrame): ReturnType<typeof argumentItems> => {
      const unseen = frame.arguments.filter(
        (span) => !seen.has(sentence.words[headOf(span, sentence as DependencySentence)].toLowerCase()),
      );
      return argumentItems("span", { ...frame, arguments: unseen });
    };
    tally.add(frames.flatMap(itemsOf), predictions[i].flatMap(itemsOf));
  }
  return { f1: scoreOf(tally.total).f1, count: tally.total.gold };
}
