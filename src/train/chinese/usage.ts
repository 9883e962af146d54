import { Deprel, Voice, WordClass } from "../../core/dependency-tree.js";
import type { Sentence } from "../../core/sentence.js";
import type { FeatureExtractor } from "../../scorers/tree/features/extractor.js";
import { clauseOf, hasTag } from "./clause.js";

/** From here up, a thing that is a verb's only argument is its object. */
export const USUALLY_TRANSITIVE = 0.55;
const PERSONAL_PRONOUN = /^(?:[我你您他她咱]们?|谁|大家|自己)$/;

/** What many parsed sentences show of words: which verbs take objects, and which nouns act. */
export class Usage {
  private readonly verbs = new Map<string, { all: number; transitive: number }>();
  /** The summed vectors of the nouns that are subjects beside an object, and of the objects. */
  private readonly nouns: { sum: Float64Array; count: number }[];

  constructor(
    private readonly extractor: FeatureExtractor,
    sentences: Iterable<Sentence>,
  ) {
    this.nouns = [0, 1].map(() => ({ sum: new Float64Array(extractor.lexicon.vectors.stride), count: 0 }));
    for (const sentence of sentences) {
      const { classes, deprels } = extractor.read(sentence);
      for (const token of sentence.words.keys()) {
        const isFunctionWord = deprels[token] === Deprel.Marker || deprels[token] === Deprel.Modifier;
        if (classes[token] === WordClass.Verb && !isFunctionWord) this.count(token);
      }
    }
  }

  /** The share of a verb's uses that have an object, drawn towards a half for a rare verb. */
  transitivityOf(word: string): number {
    const { all = 0, transitive = 0 } = this.verbs.get(word) ?? {};
    return (transitive + 0.5) / (all + 1);
  }

  /** Whether a token of the sentence at hand is a person, an institution or something else that acts. */
  acts(token: number): boolean {
    const { tree } = this.extractor;
    const wordClass = tree.classes[token];
    if (PERSONAL_PRONOUN.test(tree.normalised[token]) || hasTag(tree, token, "NN-PERSON")) return true;
    if (wordClass !== WordClass.Noun) return wordClass === WordClass.Name;
    const vector = this.vectorOf(token);
    const [fromSubjects, fromObjects] = this.nouns.map(({ sum, count }) =>
      sum.reduce((squares, total, i) => squares + (total / count - vector[i]) ** 2, 0),
    );
    return fromSubjects < fromObjects;
  }

  private vectorOf(token: number): Int8Array {
    const { values, stride } = this.extractor.lexicon.vectors;
    const start = this.extractor.tree.vectorRows[token] * stride;
    return values.subarray(start, start + stride);
  }

  private count(verb: number): void {
    const { tree } = this.extractor;
    const { word, voice, subject, object, complement, antecedent } = clauseOf(this.extractor, verb);
    const uses = this.verbs.getOrInsert(word, { all: 0, transitive: 0 });
    const hasObject = object !== undefined || complement !== undefined || voice !== Voice.Active;
    // A relative clause may only seem to have none.
    if (hasObject || antecedent === undefined) uses.all++;
    if (hasObject) uses.transitive++;
    if (!hasObject || !hasTag(tree, verb, "VV")) return;
    for (const [side, token] of [subject, object].entries()) {
      if (token === undefined || tree.classes[token] !== WordClass.Noun) continue;
      this.nouns[side].count++;
      for (const [i, value] of this.vectorOf(token).entries()) this.nouns[side].sum[i] += value;
    }
  }
}
