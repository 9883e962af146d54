import type { GoldFrame } from "../../core/annotation.js";
import { Deprel } from "../../core/dependency-tree.js";
import type { Sentence } from "../../core/sentence.js";
import { chinese } from "../../languages/chinese/index.js";
import { COVERBS } from "../../languages/chinese/words.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Senses } from "../../lexicon/senses.js";
import { Cut } from "../../scorers/tree/candidates/candidate-list.js";
import { FeatureExtractor } from "../../scorers/tree/features/extractor.js";
import { clauseOf, hasTag } from "./clause.js";
import { rolesOf } from "./clause-roles.js";
import { withUnderstood } from "./understood.js";
import { Usage } from "./usage.js";

/** A verb with one of these deprels is a preposition, a particle or part of a noun, and has no arguments. */
const FUNCTION_DEPRELS = [Deprel.Marker, Deprel.Particle, Deprel.Adverb, Deprel.Modifier];

/** Reads Chinese PropBank's roles off a tree. These are the first labels, from which the models learn. */
export class RuleLabeller {
  private readonly extractor: FeatureExtractor;
  private readonly usage: Usage;

  /** `sample` shows how words are used. */
  constructor(lexicon: Lexicon, sample: Iterable<Sentence>) {
    this.extractor = new FeatureExtractor(new Senses(chinese, lexicon));
    this.usage = new Usage(this.extractor, sample);
  }

  /** A frame for each verb, and in `optional` for the words that are predicates only to a caller who says so. */
  label(sentence: Sentence): Record<"frames" | "optional", GoldFrame[]> {
    const { extractor, usage } = this;
    const tree = extractor.read(sentence);
    const frames = extractor.possiblePredicates().map((verb) => {
      const clause = clauseOf(extractor, verb);
      const isBare = FUNCTION_DEPRELS.includes(tree.deprels[verb]) && (clause.subject ?? clause.object) === undefined;
      return this.frameOf(
        verb,
        isBare ? this.rolesOfWord(verb) : rolesOf(tree, usage, withUnderstood(tree, usage, clause)),
      );
    });
    const optional = [...sentence.words.keys()]
      .filter((token) => hasTag(tree, token, "JJ", "P", "MD"))
      .map((token) => this.frameOf(token, this.rolesOfWord(token)));
    return { frames, optional: optional.filter((frame) => frame.arguments.length > 0) };
  }

  /** 小城 is a town that is small, and in 他用笔写 he uses a pen. */
  private rolesOfWord(token: number): Map<number, string> {
    const { tree } = this.extractor;
    const { heads, deprels, subjects, normalised } = tree;
    const head = heads[token];
    if (head < token) return new Map();
    if (deprels[token] === Deprel.Modifier && hasTag(tree, token, "JJ", "VA")) return new Map([[head, "ARG0"]]);
    if (deprels[token] === Deprel.Auxiliary) return new Map([[subjects[head], "ARG0"]]);
    if (deprels[token] !== Deprel.Marker || !COVERBS.has(normalised[token]) || heads[head] < token) return new Map();
    return new Map([
      [subjects[heads[head]], "ARG0"],
      [head, "ARG1"],
    ]);
  }

  private frameOf(predicate: number, roles: ReadonlyMap<number, string>): GoldFrame {
    const { extractor } = this;
    const frame: GoldFrame = { predicate, roleset: null, particles: [], arguments: [] };
    const { count, starts, ends, heads, cuts } = extractor.candidatesOf(predicate, extractor.sensesOf(predicate)[0]);
    for (let i = 0; i < count; i++) {
      const role = roles.get(heads[i]);
      if (role === undefined || (cuts[i] !== Cut.Whole && cuts[i] !== Cut.Remainder)) continue;
      if (frame.arguments.some(({ start, end }) => start < ends[i] && starts[i] < end)) continue;
      frame.arguments.push({ role, start: starts[i], end: ends[i], head: heads[i] });
    }
    frame.arguments.sort((a, b) => a.start - b.start);
    return frame;
  }
}
