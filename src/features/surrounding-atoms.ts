import { mix } from "../learn/hash.js";
import { DETACHABLE, Link, MOST_CHILDREN, type Skeleton } from "../syntax/skeleton.js";
import type { Analysis } from "./analysis.js";
import { Atom, stepOf } from "./atoms.js";
import { MOST_STEPS_DOWN, tagsIn } from "./candidate-atoms.js";

// The compiler folds the members of a module's own constant, but not those of an import.
const A = Atom;

/** A token's relation, and whether it hangs on the predicate, in the span, or before or after it. */
function linkOf({ heads, relations }: Skeleton, token: number, start: number, end: number, predicate: number): number {
  const head = heads[token];
  return mix(relations[token], head === predicate ? 1 : head < start ? 0 : head < end ? 2 : 3);
}

function tailOf({ none, heads, links, words, markers }: Skeleton, head: number, end: number): number {
  let tail = none;
  for (let token = end - 1, steps = 0; token > head && token < end && steps < MOST_STEPS_DOWN; steps++) {
    if ((1 << links[token]) & DETACHABLE) tail = token;
    token = heads[token];
  }
  return mix(links[tail], words[markers[tail]]);
}

function siblingsOf(
  { none, firstChild, nextSibling, links }: Skeleton,
  start: number,
  end: number,
  predicate: number,
): number {
  let siblings = 0;
  for (let child = firstChild[predicate], i = 0; child !== none && i < MOST_CHILDREN; child = nextSibling[child], i++) {
    if (child < predicate !== start < predicate || links[child] === Link.Punctuation) continue;
    if (child < start || child >= end) siblings = mix(siblings, links[child] * 2 + Number(child < start));
  }
  return siblings;
}

/** What tells a doubtful candidate from its rivals: mostly whether it begins and ends in the right place. */
export function describeSurroundings(analysis: Analysis, index: number, atoms: Int32Array): void {
  const { skeleton, candidates } = analysis;
  const { words, tags, lemmas, relations } = skeleton;
  const { predicate } = candidates;
  const start = candidates.starts[index];
  const end = candidates.ends[index];
  const head = candidates.heads[index];
  atoms[A.pathLength] = candidates.pathLengths[index];
  atoms[A.context] = candidates.contexts[index];
  atoms[A.entity] = skeleton.entities[head];
  atoms[A.parent] = lemmas[skeleton.heads[head]];
  atoms[A.argumentShape] = skeleton.shapes[head];
  atoms[A.argumentDependents] = skeleton.dependents[head];
  atoms[A.argumentDeterminer] = words[skeleton.determiners[head]];
  atoms[A.argumentObject] = lemmas[skeleton.objects[head]];
  atoms[A.inside] = skeleton.breaksIn(start, end);
  atoms[A.tagsInside] = tagsIn(skeleton, start, end);
  atoms[A.firstTag] = tags[start];
  atoms[A.firstRelation] = relations[start];
  atoms[A.lastRelation] = relations[end - 1];
  atoms[A.linkBefore] = linkOf(skeleton, skeleton.at(start - 1), start, end, predicate);
  atoms[A.linkAfter] = linkOf(skeleton, end, start, end, predicate);
  atoms[A.toEnd] = stepOf(skeleton.none - end);
  atoms[A.tail] = tailOf(skeleton, head, end);
  atoms[A.siblings] = siblingsOf(skeleton, start, end, predicate);
}
