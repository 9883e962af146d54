import type { DependencySentence } from "../syntax/sentence.js";
import { Link, type Skeleton, WordClass } from "../syntax/skeleton.js";
import { promoteCopulas } from "./copulas.js";
import { relationOf } from "./relations.js";

const [CASE, MARK, OBLIQUE, NOUN_OBLIQUE, ADVERBIAL_CLAUSE] = ["case", "mark", "obl", "nmod", "advcl"].map(
  (name) => relationOf(name).hash,
);

/** Where prepositions are heads, makes each a marker of its object. */
function demotePrepositions(skeleton: Skeleton): void {
  const { none, heads, links, classes } = skeleton;
  for (let token = 0; token < none; token++) {
    if (links[token] !== Link.PrepositionObject) continue;
    // An earlier object may have taken the preposition already, or there may be none.
    const preposition = heads[token];
    if (preposition === none || links[preposition] === Link.Marker || links[preposition] === Link.PrepositionObject) {
      skeleton.attach(token, preposition, Link.Oblique, OBLIQUE);
      continue;
    }
    const isClause = classes[token] === WordClass.Verb;
    skeleton.promote(token, Link.Marker, isClause ? MARK : CASE);
    if (isClause && links[token] === Link.Oblique)
      skeleton.attach(token, heads[token], Link.AdverbialClause, ADVERBIAL_CLAUSE);
  }
  for (let token = 0; token < none; token++) {
    if (links[heads[token]] === Link.Marker && links[token] !== Link.Modifier) heads[token] = heads[heads[token]];
  }
}

/** Hangs each coordinator on the conjunct that follows it, as UD v2 does. */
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
    skeleton.attach(token, sentence.heads[token] < 0 ? none : sentence.heads[token], link, hash);
    // spaCy calls the `to` of an infinitive an auxiliary.
    if (link === Link.Auxiliary && classes[token] === WordClass.Adposition)
      skeleton.attach(token, heads[token], Link.Marker, MARK);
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
