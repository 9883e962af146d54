import { type DependencyTree, Deprel, deprelSet } from "../../../core/dependency-tree.js";
import { mix } from "../../../core/hash.js";
import { type CandidateList, Cut } from "./candidate-list.js";
import { SubtreeSpans } from "./subtree-spans.js";

export const NEVER_ARGUMENTS = deprelSet(Deprel.Punctuation, Deprel.Marker, Deprel.Determiner);
const INTRODUCING = deprelSet(Deprel.Marker, Deprel.Coordinator);

/** Makes candidates of the spans of a dependency tree, which are offered one head above the predicate at a time. */
export class DependencyOffers {
  readonly spans: SubtreeSpans;
  candidates!: CandidateList;
  /** The path up to the head at hand, and its level. */
  path = 0;
  level = 0;

  constructor(readonly tree: DependencyTree) {
    this.spans = new SubtreeSpans(tree);
  }

  /** `detail` tells apart the ways of making one kind of cut. */
  offer(start: number, end: number, head: number, cut: Cut, detail: number): void {
    const { spans, candidates } = this;
    const first = spans.balancedStart(start, end);
    const last = spans.balancedEnd(start, end);
    if (!candidates.admits(first, last, head)) return;
    const { relations, deprels, classes, markers, nextSibling } = this.tree;
    const isAncestor = cut === Cut.Word || cut === Cut.Remainder;
    const label = mix(classes[head], Number(markers[head] >= start && markers[head] < end));
    const path = mix(mix(mix(this.path, cut), detail), isAncestor ? 0 : relations[head]);
    const context = mix(deprels[this.tree.at(spans.wordsUntil(start) - 1)], deprels[nextSibling[head]]);
    candidates.add(first, last, head, cut, label, context, path, this.level + (isAncestor ? 0 : 1));
  }

  offerSubtree(head: number, cut: Cut, detail: number): void {
    this.offer(this.spans.starts[head], this.spans.ends[head], head, cut, detail);
  }

  /** A span that is no subtree. Its head is the highest word within it that `steps` reach from the word `from`. */
  offerRun(start: number, end: number, from: number, steps: number, cut: Cut, detail: number): void {
    const { heads } = this.tree;
    let head = from;
    for (let step = 0; step < steps && heads[head] >= start && heads[head] < end; step++) head = heads[head];
    this.offer(start, end, head, cut, detail);
  }

  /** Where a subtree starts once its leading preposition or coordinator is dropped. */
  startOfContent(head: number): number {
    const { firstChild, nextSibling, deprels } = this.tree;
    let start = this.spans.starts[head];
    for (let child = firstChild[head]; child < head; child = nextSibling[child]) {
      if ((1 << deprels[child]) & INTRODUCING) start = Math.max(start, this.spans.wordFrom(this.spans.ends[child]));
    }
    return start;
  }
}
