import type { Language } from "../languages/language.js";
import { hashText, mix } from "../learn/hash.js";
import type { DependencySentence, Sentence } from "../syntax/sentence.js";
import { DETACHABLE, Link, linkSet, type Skeleton, WordClass } from "../syntax/skeleton.js";
import type { Ancestry } from "./ancestry.js";
import { type CandidateList, Cut } from "./candidate-list.js";
import { shapeDependencies } from "./dependency-shape.js";
import { SubtreeSpans } from "./subtree-spans.js";
import type { SyntaxView } from "./syntax-view.js";

const MOST_CHILDREN = 24;
const MOST_CUTS = 3;
const TURN = 1;

const NEVER_ARGUMENTS = linkSet(Link.Punctuation, Link.Marker, Link.Determiner);
const INTRODUCING = linkSet(Link.Marker, Link.Coordinator);
/** What a higher clause can lend to a predicate at any distance. */
const CONTROLLERS = linkSet(Link.Subject, Link.Object, Link.IndirectObject, Link.Possessor, Link.Predicative);
/** Links through which a predicate shares all of its head's dependents. */
const TRANSPARENT = linkSet(Link.Conjunct, Link.Predicative, Link.Auxiliary);
const NOUN_MODIFIERS = linkSet(Link.NounClause, Link.Modifier, Link.Apposition, Link.AdverbialClause);

/**
 * Candidates from a dependency tree: the subtrees beside the predicate and beside each head above it, those heads
 * without the predicate's branch, and near the predicate the spans that would be subtrees but for a common
 * attachment error.
 */
export class DependencyView implements SyntaxView {
  private readonly spans: SubtreeSpans;
  private readonly clauseAdverbs: ReadonlySet<number>;
  private candidates!: CandidateList;
  /** The path up to the head whose children are being offered. */
  private path = 0;
  private level = 0;

  constructor(
    private readonly skeleton: Skeleton,
    language: Language,
  ) {
    this.spans = new SubtreeSpans(skeleton);
    this.clauseAdverbs = new Set(language.clauseAdverbs.map((lemma) => hashText(lemma)));
  }

  read(sentence: Sentence): void {
    shapeDependencies(sentence as DependencySentence, this.skeleton, this.clauseAdverbs);
    this.spans.measure();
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
    const isVerb = classes[tokens[0]] === WordClass.Verb;
    this.candidates = candidates;
    this.path = 0;
    let near = true;
    for (let level = 0; level < ancestry.levels; level++) {
      const head = tokens[level];
      this.level = level;
      if (level === 0) {
        this.offerChildren(head, head, ~NEVER_ARGUMENTS | (isVerb ? 0 : 1 << Link.Determiner));
        continue;
      }
      const branch = tokens[level - 1];
      // Repeated coordination counts once.
      if (level < 2 || links[branch] !== Link.Conjunct || links[tokens[level - 2]] !== Link.Conjunct) {
        this.path = mix(mix(this.path, relations[branch]), classes[head]);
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
    this.offerRepairs(ancestry);
  }

  private offerChildren(head: number, branch: number, wanted: number): void {
    const { none, firstChild, nextSibling, links, markers } = this.skeleton;
    const { starts, ends } = this.spans;
    for (let child = firstChild[head], i = 0; child !== none && i < MOST_CHILDREN; child = nextSibling[child], i++) {
      if (child === branch || ((1 << links[child]) & wanted) === 0) continue;
      this.offer(starts[child], ends[child], child, Cut.Whole, 0);
      if (this.spans.isEnclosed(starts[child], ends[child]))
        this.offer(starts[child] - 1, ends[child] + 1, child, Cut.Enclosed, 0);
      if (links[child] === Link.Oblique && markers[child] < child && this.level > 0) {
        this.offer(this.startOfContent(child), ends[child], child, Cut.Unmarked, 0);
      }
    }
  }

  /** A head above the predicate: a light verb alone, or the noun or clause that the predicate's branch hangs on. */
  private offerHead(head: number, branch: number): void {
    const { links, classes } = this.skeleton;
    const { spans } = this;
    if (links[branch] === Link.Conjunct) return;
    const isVerb = classes[head] === WordClass.Verb;
    if (isVerb && classes[this.candidates.predicate] !== WordClass.Verb) this.offer(head, head + 1, head, Cut.Word, 0);
    if (
      isVerb
        ? links[branch] !== Link.Loose || this.level > 1
        : ((1 << links[branch]) & NOUN_MODIFIERS) === 0 && this.level > 2
    )
      return;
    if (branch < head) {
      const start = spans.wordFrom(spans.ends[branch]);
      if (isVerb) this.offer(start, spans.ends[head], head, Cut.Remainder, 0);
      else this.offer(start, head + 1, head, Cut.Remainder, 0);
      return;
    }
    const start = this.startOfContent(head);
    this.offer(start, spans.wordsUntil(spans.starts[branch]), head, Cut.Remainder, 0);
    if (!isVerb) this.offer(start, head + 1, head, Cut.Remainder, TURN);
  }

  private offerRepairs(ancestry: Ancestry): void {
    const { none, firstChild, nextSibling, links } = this.skeleton;
    const { starts, ends } = this.spans;
    const predicate = ancestry.tokens[0];
    this.path = 0;
    this.level = 0;
    for (
      let child = firstChild[predicate], i = 0;
      child !== none && i < MOST_CHILDREN;
      child = nextSibling[child], i++
    ) {
      if ((1 << links[child]) & NEVER_ARGUMENTS) continue;
      this.offerCuts(child);
      const first = firstChild[child];
      if (
        first < child &&
        links[first] !== Link.Determiner &&
        links[first] !== Link.Modifier &&
        links[first] !== Link.Possessor
      ) {
        this.offer(this.spans.wordFrom(ends[first]), ends[child], child, Cut.Beheaded, links[first]);
        if (links[first] !== Link.Marker) this.offer(starts[first], ends[first], first, Cut.Detached, links[child]);
      }
      const next = this.phraseAt(this.spans.wordFrom(ends[child]), ancestry);
      if (next !== none && (1 << links[child]) & ~(1 << Link.Auxiliary))
        this.offer(starts[child], ends[next], child, Cut.Joined, links[next]);
    }
  }

  /** Cuts a subtree before each phrase on its right edge that may belong to the predicate instead, or to neither. */
  private offerCuts(top: number): void {
    const { none, firstChild, nextSibling, links } = this.skeleton;
    const { starts, ends } = this.spans;
    for (let head = top, cuts = 0; head !== none && cuts < MOST_CUTS; ) {
      let last = none;
      for (let child = firstChild[head], i = 0; child !== none && i < MOST_CHILDREN; child = nextSibling[child], i++) {
        if (child < head || links[child] === Link.Punctuation) continue;
        last = child;
        if (((1 << links[child]) & DETACHABLE) === 0 || cuts++ >= MOST_CUTS) continue;
        const detail = mix(links[child], head === top ? 0 : TURN);
        this.offer(starts[top], this.spans.wordsUntil(starts[child]), top, Cut.Shortened, detail);
        if (links[child] !== Link.Conjunct)
          this.offer(starts[child], ends[child], child, Cut.Detached, mix(links[top], head === top ? 0 : TURN));
      }
      head = last;
    }
  }

  /** The largest subtree that starts at `position` and does not hold the predicate. */
  private phraseAt(position: number, ancestry: Ancestry): number {
    const { none, heads } = this.skeleton;
    if (position === none || ancestry.levelOf(position) >= 0) return none;
    let token = position;
    while (heads[token] !== none && this.spans.starts[heads[token]] === position && ancestry.levelOf(heads[token]) < 0)
      token = heads[token];
    return token;
  }

  /** Where a subtree starts once its leading preposition or coordinator is dropped. */
  private startOfContent(head: number): number {
    const { firstChild, nextSibling, links } = this.skeleton;
    let start = this.spans.starts[head];
    for (let child = firstChild[head]; child < head; child = nextSibling[child]) {
      if ((1 << links[child]) & INTRODUCING) start = Math.max(start, this.spans.wordFrom(this.spans.ends[child]));
    }
    return start;
  }

  /** `detail` tells apart the ways of making one kind of cut. */
  private offer(start: number, end: number, head: number, cut: Cut, detail: number): void {
    const { spans, skeleton } = this;
    const { relations, links, classes, markers, none } = skeleton;
    const isAncestor = cut === Cut.Word || cut === Cut.Remainder;
    const label = mix(classes[head], markers[head] >= start && markers[head] < end ? TURN : 0);
    const path = mix(mix(mix(this.path, cut), detail), isAncestor ? 0 : relations[head]);
    const context = mix(
      links[spans.wordsUntil(start) > 0 ? spans.wordsUntil(start) - 1 : none],
      links[skeleton.nextSibling[head]],
    );
    const length = this.level + (isAncestor ? 0 : 1);
    this.candidates.add(
      spans.balancedStart(start, end),
      spans.balancedEnd(start, end),
      head,
      cut,
      label,
      context,
      path,
      length,
    );
  }
}
