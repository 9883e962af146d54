import { Link, type Skeleton, WordClass } from "../syntax/skeleton.js";
import { relationOf } from "./relations.js";

const [MARK, OBLIQUE, PREDICATIVE, OUTER_SUBJECT] = ["mark", "obl", "attr", "nsubj:outer"].map(
  (name) => relationOf(name).hash,
);

function hasCopula({ none, firstChild, nextSibling, links }: Skeleton, head: number): boolean {
  for (let child = firstChild[head]; child !== none; child = nextSibling[child])
    if (links[child] === Link.Copula) return true;
  return false;
}

/** Whether a dependent that is not on the far side of the copula belongs to it rather than to its complement. */
function belongsToClause(skeleton: Skeleton, token: number, clauseAdverbs: ReadonlySet<number>): boolean {
  const { none, links, relations, classes, subjects } = skeleton;
  const onAdjective = classes[skeleton.heads[token]] === WordClass.Adjective;
  switch (links[token]) {
    case Link.Marker:
      return relations[token] === MARK;
    case Link.Subject:
    case Link.Auxiliary:
    case Link.Expletive:
    case Link.Loose:
    case Link.Coordinator:
      return true;
    case Link.AdverbialClause:
      return !onAdjective || subjects[token] !== none;
    case Link.Conjunct:
      return classes[token] === WordClass.Verb || subjects[token] !== none || hasCopula(skeleton, token);
    case Link.Oblique:
      return relations[token] === OBLIQUE && !onAdjective;
    case Link.Adverb:
      return (
        clauseAdverbs.has(skeleton.lemmas[token]) ||
        (classes[token] === WordClass.Noun && token > skeleton.heads[token])
      );
    default:
      return false;
  }
}

/** In `the trouble is that it leaks`, the complement is a whole clause, which keeps all that follows the copula. */
function introducesClause(
  { none, firstChild, nextSibling, relations, links, classes, heads }: Skeleton,
  copula: number,
): boolean {
  const complement = heads[copula];
  for (let child = firstChild[complement]; child !== none; child = nextSibling[child]) {
    if (child > copula && child < complement && (links[child] === Link.Copula || relations[child] === MARK))
      return true;
    if (child < copula && relations[child] === OUTER_SUBJECT) return true;
  }
  return classes[complement] === WordClass.Verb && copula < complement;
}

/**
 * Where the complement heads a copular clause, makes the copula its head, as PropBank's spans assume. Going from the
 * left takes an outer copula before an inner one.
 */
export function promoteCopulas(skeleton: Skeleton, clauseAdverbs: ReadonlySet<number>): void {
  const { none, heads, links, firstChild, nextSibling } = skeleton;
  skeleton.connect();
  for (let copula = 0; copula < none; copula++) {
    const complement = heads[copula];
    if (links[copula] !== Link.Copula || complement === none) continue;
    const isOuter = introducesClause(skeleton, copula);
    for (let child = firstChild[complement]; child !== none; child = nextSibling[child]) {
      // A child that is a copular clause itself may by now be under its own copula.
      const top = heads[child] === complement ? child : heads[child];
      if (top === copula || heads[top] !== complement) continue;
      const isBeyond = copula < complement ? top < copula : top > copula;
      if (isBeyond || (!isOuter && belongsToClause(skeleton, top, clauseAdverbs))) heads[top] = copula;
    }
    skeleton.promote(copula, Link.Predicative, PREDICATIVE);
  }
}
