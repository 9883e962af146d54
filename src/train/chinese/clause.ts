import { relationOf } from "../../candidates/relations.js";
import type { Analysis } from "../../features/analysis.js";
import { hashText } from "../../learn/hash.js";
import { Link, type Skeleton, Voice, WordClass } from "../../syntax/skeleton.js";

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

export function childrenOf({ none, firstChild, nextSibling }: Skeleton, token: number): number[] {
  const children: number[] = [];
  for (let child = firstChild[token]; child !== none; child = nextSibling[child]) children.push(child);
  return children;
}

export function hasTag(skeleton: Skeleton, token: number, ...tags: string[]): boolean {
  return tags.some((tag) => skeleton.tags[token] === hashText(tag));
}

/** The words that mark a phrase, before it and after it; "" where there is none. */
export function markersOf(skeleton: Skeleton, token: number): { before: string; after: string } {
  const markers = childrenOf(skeleton, token).filter((child) => skeleton.links[child] === Link.Marker);
  const text = (marker: number | undefined): string => (marker === undefined ? "" : skeleton.normalised[marker]);
  return {
    before: text(markers.find((marker) => marker < token)),
    after: text(markers.findLast((marker) => marker > token)),
  };
}

/** A verb that comes before the main verb of its series, with no word to subordinate it. */
export function isSerial(skeleton: Skeleton, verb: number): boolean {
  const { none, links, heads, markers } = skeleton;
  return links[verb] === Link.AdverbialClause && verb < heads[verb] && markers[verb] === none;
}

function isAgent(skeleton: Skeleton, token: number, voice: Voice): boolean {
  const { before } = markersOf(skeleton, token);
  if (before === "由")
    return !/^(?:组成|构成|形成|改编|演变|发展|变)$/.test(skeleton.normalised[skeleton.heads[token]]);
  const marker = childrenOf(skeleton, skeleton.heads[token]).find((child) => hasTag(skeleton, child, "LB"));
  return voice === Voice.Passive && before === "" && marker !== undefined && marker < token;
}

/** What the tree itself says of a verb. */
export function clauseOf(analysis: Analysis, verb: number): Clause {
  const { skeleton } = analysis;
  const { links, relations, classes, heads } = skeleton;
  const voice = analysis.voiceOf(verb);
  const clause: Clause = { verb, word: skeleton.normalised[verb], voice, others: [] };
  for (const child of childrenOf(skeleton, verb)) {
    const link = links[child];
    if (link === Link.Subject && relations[child] === TOPIC) continue;
    if (link === Link.Subject) clause[voice === Voice.Passive ? "object" : "subject"] = child;
    else if (link === Link.Object || link === Link.Predicative) {
      // In 伤员被送往医院 the verb's own ending makes its object the goal, but in 他被授予学位 the subject is.
      if (clause.object !== undefined && GOAL_ENDING.test(clause.word)) clause.secondObject = child;
      else [clause.secondObject, clause.object] = [clause.object ?? clause.secondObject, child];
    } else if (link === Link.IndirectObject) clause.secondObject = child;
    else if ((link === Link.Clause || link === Link.OpenClause) && child > verb) clause.complement ??= child;
    else if (link === Link.Oblique && child < verb && isAgent(skeleton, child, voice)) {
      clause.subject = child;
    } else if (
      link === Link.Auxiliary ? classes[child] === WordClass.Modal : link >= Link.Oblique && link <= Link.Adverb
    )
      clause.others.push(child);
  }
  let first = verb;
  while (links[first] === Link.Conjunct || isSerial(skeleton, first)) first = heads[first];
  if (links[first] === Link.NounClause && heads[first] > verb) clause.antecedent = heads[first];
  return clause;
}
