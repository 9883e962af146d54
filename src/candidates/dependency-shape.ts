import type { DependencySentence } from "../syntax/sentence.js";
import { Link, type Skeleton, WordClass } from "../syntax/skeleton.js";
import { relationOf } from "./relations.js";

const [CASE, MARK, OBLIQUE, NOUN_OBLIQUE, PREDICATIVE, ADVERBIAL_CLAUSE] = [
  "case",
  "mark",
  "obl",
  "nmod",
  "attr",
  "advcl",
].map((name) => relationOf(name).hash);

function attach(skeleton: Skeleton, token: number, head: number, link: Link, relation: number): void {
  skeleton.heads[token] = head;
  skeleton.links[token] = link;
  skeleton.relations[token] = relation;
}

/** Puts `child` in its head's place and the head under it. The head's other children stay where they are. */
function promote(skeleton: Skeleton, child: number, link: Link, relation: number): void {
  const head = skeleton.heads[child];
  attach(skeleton, child, skeleton.heads[head], skeleton.links[head], skeleton.relations[head]);
  attach(skeleton, head, child, link, relation);
}

/** Where prepositions are heads, makes each a marker of its object. */
function demotePrepositions(skeleton: Skeleton): void {
  const { none, heads, links, classes } = skeleton;
  for (let token = 0; token < none; token++) {
    if (links[token] !== Link.PrepositionObject) continue;
    // An earlier object may have taken the preposition already, or there may be none.
    const preposition = heads[token];
    if (preposition === none || links[preposition] === Link.Marker || links[preposition] === Link.PrepositionObject) {
      attach(skeleton, token, preposition, Link.Oblique, OBLIQUE);
      continue;
    }
    const isClause = classes[token] === WordClass.Verb;
    promote(skeleton, token, Link.Marker, isClause ? MARK : CASE);
    if (isClause && links[token] === Link.Oblique)
      attach(skeleton, token, heads[token], Link.AdverbialClause, ADVERBIAL_CLAUSE);
  }
  for (let token = 0; token < none; token++) {
    if (links[heads[token]] === Link.Marker && links[token] !== Link.Modifier) heads[token] = heads[heads[token]];
  }
}

function belongsToClause(
  skeleton: Skeleton,
  token: number,
  copula: number,
  clauseAdverbs: ReadonlySet<number>,
): boolean {
  const { none, links, relations, classes } = skeleton;
  const complement = skeleton.heads[token];
  const beyondCopula = copula < complement ? token < copula : token > copula;
  switch (links[token]) {
    case Link.Marker:
      return relations[token] === MARK;
    case Link.Subject:
    case Link.Auxiliary:
    case Link.Expletive:
    case Link.AdverbialClause:
    case Link.Loose:
    case Link.Coordinator:
      return true;
    case Link.Conjunct:
      return classes[token] === WordClass.Verb || skeleton.subjects[token] !== none;
    case Link.Oblique:
      return beyondCopula || (relations[token] === OBLIQUE && classes[complement] !== WordClass.Adjective);
    case Link.Adverb:
      return beyondCopula || clauseAdverbs.has(skeleton.lemmas[token]);
    default:
      return beyondCopula;
  }
}

/** Where the complement heads a copular clause, makes the copula its head, as PropBank's spans assume. */
function promoteCopulas(skeleton: Skeleton, clauseAdverbs: ReadonlySet<number>): void {
  const { none, heads, links, firstChild, nextSibling } = skeleton;
  skeleton.connect();
  for (let complement = 0; complement < none; complement++) {
    let copula = none;
    for (let child = firstChild[complement]; child !== none; child = nextSibling[child])
      if (links[child] === Link.Copula) copula = child;
    if (copula === none || heads[copula] !== complement) continue;
    for (let child = firstChild[complement]; child !== none; child = nextSibling[child]) {
      // A child that is a copular clause itself is by now under its own copula.
      const top = heads[child] === complement ? child : heads[child];
      if (child !== copula && heads[top] === complement && belongsToClause(skeleton, top, copula, clauseAdverbs))
        heads[top] = copula;
    }
    promote(skeleton, copula, Link.Predicative, PREDICATIVE);
  }
}

/** Hangs every conjunct on the first and each coordinator on the conjunct that follows it, as UD v2 does. */
function alignCoordination(skeleton: Skeleton): void {
  const { none, heads, links } = skeleton;
  for (let token = 0, coordinator = none; token < none; token++) {
    if (links[token] === Link.Coordinator && heads[token] < token) coordinator = token;
    if (links[token] !== Link.Conjunct) continue;
    if (coordinator !== none && heads[coordinator] === heads[token]) heads[coordinator] = token;
  }
}

/** Gives the skeleton the sentence's tree, in the one shape that candidates and features expect. */
export function shapeDependencies(
  sentence: DependencySentence,
  skeleton: Skeleton,
  clauseAdverbs: ReadonlySet<number>,
): void {
  const { none, heads, relations, classes } = skeleton;
  let found = 0;
  for (let token = 0; token < none; token++) {
    const { link, hash } = relationOf(sentence.relations[token]);
    attach(skeleton, token, sentence.heads[token] < 0 ? none : sentence.heads[token], link, hash);
    // spaCy calls the `to` of an infinitive an auxiliary.
    if (link === Link.Auxiliary && classes[token] === WordClass.Adposition)
      attach(skeleton, token, heads[token], Link.Marker, MARK);
    found |= 1 << link;
  }
  if (found & (1 << Link.Coordinator)) alignCoordination(skeleton);
  if (found & (1 << Link.PrepositionObject)) demotePrepositions(skeleton);
  if (found & (1 << Link.Copula)) promoteCopulas(skeleton, clauseAdverbs);
  for (let token = 0; token < none; token++) {
    // Schemes and releases draw the line between these two differently, so the head's class draws it here.
    if (relations[token] !== OBLIQUE && relations[token] !== NOUN_OBLIQUE) continue;
    const underNoun = classes[heads[token]] >= WordClass.Noun && classes[heads[token]] <= WordClass.Pronoun;
    relations[token] = underNoun ? NOUN_OBLIQUE : OBLIQUE;
  }
  skeleton.connect();
}
