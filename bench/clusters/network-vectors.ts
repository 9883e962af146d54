import type { Sentence } from "../../dist/core/sentence.js";
import type { ScoredSentence, Scorer } from "../../dist/decode/scored.js";
import { Graph } from "../../dist/nn/graph.js";
import { workspace } from "../../dist/runtime/workspace.js";
import type { Encoder } from "../../dist/scorers/network/encoder.js";

/** The same scorer, but that a span's vector is the sum of an encoder's states for its words, at unit length. */
export function withNetworkVectors(scorer: Scorer<Sentence>, encoder: Encoder): Scorer<Sentence> {
  return {
    batchTokens: scorer.batchTokens,
    score(batch, isWanted): ScoredSentence[] {
      const { states, starts } = encoder.encode(
        new Graph(),
        batch.map(({ sentence }) => sentence.words),
      );
      const sentences = scorer.score(batch, isWanted);
      for (const [k, { predicates }] of sentences.entries()) {
        for (const { scored } of predicates) {
          scored.vectors = workspace.matrix(scored.spans.length, encoder.width);
          for (const [i, { start, end }] of scored.spans.entries()) {
            const sum = scored.vectors.row(i);
            states.values.sliceRows(starts[k] + start, end - start).sumRowsInto(sum);
            sum.setScaled(1 / Math.sqrt(sum.dot(sum)), sum);
          }
        }
      }
      return sentences;
    },
  };
}
