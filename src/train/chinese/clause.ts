import { type DependencyTree, Deprel, Voice, WordClass } from "../../core/dependency-tree.js";
import { hashText } from "../../core/hash.js";
import { relationOf } from "../../scorers/tree/candidates/relations.js";
import type { FeatureExtractor } from "../../scorers/tree/features/extractor.js";

const TOPIC = relationOf("nsubj:outer").hash;
const GOAL_ENDING = /.[往给到至入进为成作向于在]$/;

/** A verb's dependents, as they would be in an active clause. */
export interface Clause {
  verb: number;
  word: string;
  voice: Voice;
  subject?: number;
  object?: number;
  secondObject?: number;
  /** A clause or verb phrase after the verb. */
  complement?: number;
  /** The noun that this relative clause modifies. */
  antecedent?: number;
  /** Obliques, adverbs, modals and adverbial clauses. */
  others: number[];
}

export function childrenOf({ none, firstChild, nextSibling }: DependencyTree, token: number): number[] {
  const children: number[] = [];
  for (let child = firstChild[token]; child !== none; child = nextSibling[child]) children.push(child);
  return children;
}

export function hasTag(tree: DependencyTree, token: number, ...tags: string[]): boolean {
  return tags.some((tag) => tree.tags[token] === hashText(tag));
}

/** The words that mark a phrase, before it and after it; "" where there is none. */
export function markersOf(tree: DependencyTree, token: number): { before: string; after: string } {
  const markers = childrenOf(tree, token).filter((child) => tree.deprels[child] === Deprel.Marker);
  const text = (marker: number | undefined): string => (marker === undefined ? "" : tree.normalised[marker]);
  return {
    before: text(markers.find((marker) => marker < token)),
    after: text(markers.findLast((marker) => marker > token)),
  };
}

/** A verb that comes before the main verb of its series, with no word to subordinate it. */
export function isSerial(tree: DependencyTree, verb: number): boolean {
  const { none, deprels, heads, markers } = tree;
  return deprels[verb] === Deprel.AdverbialClause && verb < heads[verb] && markers[verb] === none;
}

function isAgent(tree: DependencyTree, token: number, voice: Voice): boolean {
  const { before } = markersOf(tree, token);
  if (before === "由") return !/^(?:组成|构成|形成|改编|演变|发展|变)$/.test(tree.normalised[tree.heads[token]]);
  const marker = childrenOf(tree, tree.heads[token]).find((child) => hasTag(tree, child, "LB"));
  return voice === Voice.Passive && before === "" && marker !== undefined && marker < token;
}

/** What the tree itself says of a verb. */
export function clauseOf(extractor: FeatureExtractor, verb: number): Clause {
  const { tree } = extractor;
  const { deprels, relations, classes, heads } = tree;
  const voice = extractor.voiceOf(verb);
  const clause: Clause = { verb, word: tree.normalised[verb], voice, others: [] };
  for (const child of childrenOf(tree, verb)) {
    const deprel = deprels[child];
    if (deprel === Deprel.Subject && relations[child] === TOPIC) continue;
    if (deprel === Deprel.Subject) clause[voice === Voice.Passive ? "object" : "subject"] = child;
    else if (deprel === Deprel.Object || deprel === Deprel.Predicative) {
      // In 伤员被送往医院 the verb's own ending makes its object the goal, but in 他被授予学位 the subject is.
      if (voice !== Voice.Active && child > verb && GOAL_ENDING.test(clause.word)) clause.secondObject = child;
      else [clause.secondObject, clause.object] = [clause.object ?? clause.secondObject, child];
    } else if (deprel === Deprel.IndirectObject) clause.secondObject = child;
    else if ((deprel === Deprel.Clause || deprel === Deprel.OpenClause) && child > verb) clause.complement ??= child;
    else if (deprel === Deprel.Oblique && child < verb && isAgent(tree, child, voice)) {
      clause.subject = child;
    } else if (
      deprel === Deprel.Auxiliary
        ? classes[child] === WordClass.Modal
        : deprel >= Deprel.Oblique && deprel <= Deprel.Adverb
    )
      clause.others.push(child);
  }
  let first = verb;
  while (deprels[first] === Deprel.Conjunct || isSerial(tree, first)) first = heads[first];
  if (deprels[first] === Deprel.NounClause && heads[first] > verb) clause.antecedent = heads[first];
  return clause;
}
