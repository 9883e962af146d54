import type { Language } from "../languages/language.js";
import { hashText, mix } from "../learn/hash.js";
import type { DependencySentence, Sentence } from "../syntax/sentence.js";
import { Link, linkSet, MOST_CHILDREN, type Skeleton, WordClass } from "../syntax/skeleton.js";
import type { Ancestry } from "./ancestry.js";
import { offerRepairs } from "./attachment-repairs.js";
import { type CandidateList, Cut } from "./candidate-list.js";
import { DependencyOffers, NEVER_ARGUMENTS } from "./dependency-offers.js";
import { shapeDependencies } from "./dependency-shape.js";
import type { SyntaxView } from "./syntax-view.js";

/** What a higher clause can lend to a predicate at any distance. */
const CONTROLLERS = linkSet(Link.Subject, Link.Object, Link.IndirectObject, Link.Possessor, Link.Predicative);
/** Links through which a predicate shares all of its head's dependents. */
const TRANSPARENT = linkSet(Link.Conjunct, Link.Predicative, Link.Auxiliary);
const NOUN_MODIFIERS = linkSet(Link.NounClause, Link.Modifier, Link.Apposition, Link.AdverbialClause);

/**
 * Candidates from a dependency tree: the subtrees beside the predicate and beside each head above it, those heads
 * without the predicate's branch, and the repairs.
 */
export class DependencyView implements SyntaxView {
  private readonly offers: DependencyOffers;
  private readonly clauseAdverbs: ReadonlySet<number>;

  constructor(
    private readonly skeleton: Skeleton,
    language: Language,
  ) {
    this.offers = new DependencyOffers(skeleton);
    this.clauseAdverbs = new Set(language.clauseAdverbs.map((lemma) => hashText(lemma)));
  }

  read(sentence: Sentence): void {
    shapeDependencies(sentence as DependencySentence, this.skeleton, this.clauseAdverbs);
    this.offers.spans.measure();
  }

  subcategorisation(predicate: number): number {
    const { none, firstChild, nextSibling, relations, links } = this.skeleton;
    let rule = 0;
    for (
      let child = firstChild[predicate], i = 0;
      child !== none && i < MOST_CHILDREN;
      child = nextSibling[child], i++
    ) {
      if (child > predicate && links[child] !== Link.Punctuation && links[child] !== Link.Conjunct)
        rule = mix(rule, relations[child]);
    }
    return rule;
  }

  findCandidates(ancestry: Ancestry, candidates: CandidateList): void {
    const { links, classes, relations } = this.skeleton;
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
        this.offerChildren(head, head, ~NEVER_ARGUMENTS | (isVerb ? 0 : 1 << Link.Determiner));
        continue;
      }
      const branch = tokens[level - 1];
      // Repeated coordination counts once.
      if (level < 2 || links[branch] !== Link.Conjunct || links[tokens[level - 2]] !== Link.Conjunct) {
        offers.path = mix(mix(offers.path, relations[branch]), classes[head]);
      }
      const shares: boolean =
        near && (((1 << links[branch]) & TRANSPARENT) !== 0 || classes[branch] !== WordClass.Verb);
      const blocked = ancestry.subjectsBelow[level];
      if (blocked > 2) break;
      this.offerHead(head, branch);
      if (shares || level === 1) this.offerChildren(head, branch, ~NEVER_ARGUMENTS);
      else if (blocked === 0) this.offerChildren(head, branch, CONTROLLERS | (1 << Link.Oblique));
      near = shares && level < 3;
    }
    offerRepairs(offers, ancestry);
  }

  private offerChildren(head: number, branch: number, wanted: number): void {
    const { none, firstChild, nextSibling, links, markers } = this.skeleton;
    const { offers } = this;
    const { starts, ends } = offers.spans;
    for (let child = firstChild[head], i = 0; child !== none && i < MOST_CHILDREN; child = nextSibling[child], i++) {
      if (child === branch || ((1 << links[child]) & wanted) === 0) continue;
      offers.offerSubtree(child, Cut.Whole, 0);
      if (offers.spans.isEnclosed(starts[child], ends[child]))
        offers.offer(starts[child] - 1, ends[child] + 1, child, Cut.Enclosed, 0);
      if (links[child] === Link.Oblique && markers[child] < child && offers.level > 0) {
        offers.offer(offers.startOfContent(child), ends[child], child, Cut.Unmarked, 0);
      }
    }
  }

  /** A head above the predicate: a light verb alone, or the noun or clause that the predicate's branch hangs on. */
  private offerHead(head: number, branch: number): void {
    const { links, classes } = this.skeleton;
    const { offers } = this;
    const { spans } = offers;
    if (links[branch] === Link.Conjunct) return;
    const isVerb = classes[head] === WordClass.Verb;
    if (isVerb && classes[offers.candidates.predicate] !== WordClass.Verb)
      offers.offer(head, head + 1, head, Cut.Word, 0);
    if (
      isVerb
        ? links[branch] !== Link.Loose || offers.level > 1
        : ((1 << links[branch]) & NOUN_MODIFIERS) === 0 && offers.level > 2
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
