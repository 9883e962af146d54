import type { DecoderName, OffsetUnit } from "../core/choices.js";
import type { Frame } from "../core/frame.js";
import type { Parse, Tokens } from "../core/sentence.js";
import { EVERY_VERB, type ScorerInput, type Selection } from "../decode/scored.js";
import { workspace } from "../runtime/workspace.js";
import { withoutBlanks } from "./blanks.js";
import { FrameBuilder } from "./frames.js";
import { MAX_TREE } from "./parser.js";
import type { RoleModel } from "./role-model.js";

export interface FrameOptions {
  isWanted: Selection;
  decoder: DecoderName;
  offsets?: OffsetUnit;
  /** Asks for each sentence's `parse`. */
  parses?: boolean;
}

export interface LabelledSentence {
  frames: Frame[];
  /** For each token; none if the sentence has no word. */
  tags: readonly string[];
  /** Of the tokens that the scorer read, if it can parse and they make one tree. */
  parse?: Parse;
}

/** From sentences to their frames: a scorer proposes spans, and the decoder chooses among them. */
export function labelSentences<S extends Tokens>(
  model: RoleModel<S>,
  batch: readonly ScorerInput<S>[],
  { isWanted, decoder, offsets, parses }: FrameOptions,
): LabelledSentence[] {
  return workspace.scoped(() => {
    const inputs = batch.map(withoutBlanks);
    const scored = model.scorer.score(
      inputs.filter(({ sentence }) => sentence.words.length > 0),
      isWanted,
    );
    let next = 0;
    return inputs.map(({ sentence, predicates: given, places }, i): LabelledSentence => {
      if (sentence.words.length === 0) return { frames: [], tags: [] };
      const own = scored[next++];
      const { predicates, tags } = own;
      const parse = parses && tags.length <= MAX_TREE ? own.parse?.() : undefined;
      if (predicates.length === 0 && places === undefined) return { frames: [], tags, parse };
      const builder = new FrameBuilder(model, batch[i].sentence, places, offsets);
      const frames = predicates.map((predicate) => {
        // A modal is listed among the verbs, but its subject belongs to the verb after it.
        const isBare = given === EVERY_VERB && predicate.kind === "auxiliary";
        return builder.frame(predicate, isBare ? [] : model.decoder.decode(predicate.scored, decoder), decoder);
      });
      return { frames, tags: builder.tags(tags), parse };
    });
  });
}
