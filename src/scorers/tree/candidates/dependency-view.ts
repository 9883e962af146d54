import { type DependencyTree, Deprel, deprelSet, MAX_CHILDREN, WordClass } from "../../../core/dependency-tree.js";
import { hashText, mix } from "../../../core/hash.js";
import type { DependencySentence, Sentence } from "../../../core/sentence.js";
import type { Language } from "../../../languages/language.js";
import type { Ancestry } from "./ancestry.js";
import { offerRepairs } from "./attachment-repairs.js";
import { type CandidateList, Cut } from "./candidate-list.js";
import { offerChunks } from "./chunks.js";
import { DependencyOffers, NEVER_ARGUMENTS } from "./dependency-offers.js";
import { shapeDependencies } from "./dependency-shape.js";
import type { SyntaxView } from "./syntax-view.js";

/** What a higher clause can lend to a predicate at any distance. */
const CONTROLLERS = deprelSet(
  Deprel.Subject,
  Deprel.Object,
  Deprel.IndirectObject,
  Deprel.Possessor,
  Deprel.Predicative,
);
/** Links through which a predicate shares all of its head's dependents. */
const TRANSPARENT = deprelSet(Deprel.Conjunct, Deprel.Predicative, Deprel.Auxiliary);
const NOUN_MODIFIERS = deprelSet(Deprel.NounClause, Deprel.Modifier, Deprel.Apposition, Deprel.AdverbialClause);

/**
 * Candidates from a dependency tree: the subtrees beside the predicate and beside each head above it, those heads
 * without the predicate's branch, and the repairs.
 */
export class DependencyView implements SyntaxView {
  private readonly offers: DependencyOffers;
  private readonly clauseAdverbs: ReadonlySet<number>;

  constructor(
    private readonly tree: DependencyTree,
    language: Language,
    private readonly offersChunks: boolean,
  ) {
    this.offers = new DependencyOffers(tree);
    this.clauseAdverbs = new Set(language.clauseAdverbs.map((lemma) => hashText(lemma)));
  }

  read(sentence: Sentence): void {
    shapeDependencies(sentence as DependencySentence, this.tree, this.clauseAdverbs);
    this.offers.spans.measure();
  }

  subcategorisation(predicate: number): number {
    const { none, firstChild, nextSibling, relations, deprels } = this.tree;
    let rule = 0;
    for (
      let child = firstChild[predicate], i = 0;
      child !== none && i < MAX_CHILDREN;
      child = nextSibling[child], i++
    ) {
      if (child > predicate && deprels[child] !== Deprel.Punctuation && deprels[child] !== Deprel.Conjunct)
        rule = mix(rule, relations[child]);
    }
    return rule;
  }

  findCandidates(ancestry: Ancestry, candidates: CandidateList): void {
    const { deprels, classes, relations } = this.tree;
    const { tokens } = ancestry;
    const { offers } = this;
    const isVerb = classes[tokens[0]] === WordClass.Verb;
    offers.candidates = candidates;
    offers.path = 0;
    let near = true;
    for (let level = 0; level < ancestry.levels; level++) {
      const head = tokens[level];
      offers.level = level;
      if (level === 0) {
        this.offerChildren(head, head, ~NEVER_ARGUMENTS | (isVerb ? 0 : 1 << Deprel.Determiner));
        continue;
      }
      const branch = tokens[level - 1];
      // Repeated coordination counts once.
      if (level < 2 || deprels[branch] !== Deprel.Conjunct || deprels[tokens[level - 2]] !== Deprel.Conjunct) {
        offers.path = mix(mix(offers.path, relations[branch]), classes[head]);
      }
      const shares: boolean =
        near && (((1 << deprels[branch]) & TRANSPARENT) !== 0 || classes[branch] !== WordClass.Verb);
      const blocked = ancestry.subjectsBelow[level];
      if (blocked > 2) break;
      this.offerHead(head, branch);
      if (shares || level === 1) this.offerChildren(head, branch, ~NEVER_ARGUMENTS);
      else if (blocked === 0) this.offerChildren(head, branch, CONTROLLERS | (1 << Deprel.Oblique));
      near = shares && level < 3;
    }
    offerRepairs(offers, ancestry);
    if (this.offersChunks) offerChunks(offers, tokens[0]);
  }

  private offerChildren(head: number, branch: number, wanted: number): void {
    const { none, firstChild, nextSibling, deprels, markers } = this.tree;
    const { offers } = this;
    const { starts, ends } = offers.spans;
    for (let child = firstChild[head], i = 0; child !== none && i < MAX_CHILDREN; child = nextSibling[child], i++) {
      if (child === branch || ((1 << deprels[child]) & wanted) === 0) continue;
      offers.offerSubtree(child, Cut.Whole, 0);
      if (offers.spans.isEnclosed(starts[child], ends[child]))
        offers.offer(starts[child] - 1, ends[child] + 1, child, Cut.Enclosed, 0);
      if (deprels[child] === Deprel.Oblique && markers[child] < child && offers.level > 0) {
        offers.offer(offers.startOfContent(child), ends[child], child, Cut.Unmarked, 0);
      }
    }
  }

  /** A head above the predicate: a light verb alone, or the noun or clause that the predicate's branch hangs on. */
  private offerHead(head: number, branch: number): void {
    const { deprels, classes } = this.tree;
    const { offers } = this;
    const { spans } = offers;
    if (deprels[branch] === Deprel.Conjunct) return;
    const isVerb = classes[head] === WordClass.Verb;
    if (isVerb && classes[offers.candidates.predicate] !== WordClass.Verb)
      offers.offer(head, head + 1, head, Cut.Word, 0);
    if (
      isVerb
        ? deprels[branch] !== Deprel.Loose || offers.level > 1
        : ((1 << deprels[branch]) & NOUN_MODIFIERS) === 0 && offers.level > 2
    )
      return;
    if (branch < head) {
      const start = spans.wordFrom(spans.ends[branch]);
      if (isVerb) offers.offer(start, spans.ends[head], head, Cut.Remainder, 0);
      else offers.offer(start, head + 1, head, Cut.Remainder, 0);
      return;
    }
    const start = offers.startOfContent(head);
    offers.offer(start, spans.wordsUntil(spans.starts[branch]), head, Cut.Remainder, 0);
    if (!isVerb) offers.offer(start, head + 1, head, Cut.Remainder, 1);
  }
}
