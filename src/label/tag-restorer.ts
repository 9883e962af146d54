import { TAG_ATOM_ROW, TagContext } from "../features/tag-atoms.js";
import type { Templates } from "../features/templates.js";
import type { Heap } from "../kernel/heap.js";
import type { Language } from "../languages/language.js";
import { LinearScorer, type LinearWeights, strideOf } from "../learn/linear.js";
import type { Sentence } from "../syntax/sentence.js";

/** Gives a treebank tag to each token of a dependency parse that has none, or one from another tag set. */
export class TagRestorer {
  private readonly scorer: LinearScorer;
  private readonly atoms: Int32Array;
  private readonly scores: number;

  constructor(
    private readonly heap: Heap,
    private readonly language: Language,
    templates: Templates,
    private readonly tags: readonly string[],
    weights: LinearWeights,
  ) {
    this.scorer = new LinearScorer(heap, weights, templates, tags.length);
    this.atoms = heap.allocate(Int32Array, TAG_ATOM_ROW);
    this.scores = heap.allocate(Float32Array, strideOf(tags.length)).byteOffset;
  }

  restore(sentence: Sentence): Sentence {
    const { tagClasses } = this.language;
    if (sentence.scheme === "penn" || this.tags.length === 0 || sentence.tags.every((tag) => tagClasses.has(tag)))
      return sentence;
    const context = new TagContext(sentence, this.language);
    const tags = sentence.tags.map((tag, token) => {
      if (tagClasses.has(tag)) return tag;
      context.describe(token, this.atoms);
      this.scorer.score(this.scores, this.atoms.byteOffset);
      return this.tags[this.heap.kernel.argMax(this.scores, this.tags.length)];
    });
    return { ...sentence, tags };
  }
}
