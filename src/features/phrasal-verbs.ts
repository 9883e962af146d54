import { Link, type Skeleton } from "../syntax/skeleton.js";

const PARTICLE_REACH = 4;
export const LONGEST_REACH = 12;

/** How the second word of an alias stands to the verb. */
export const enum WordFit {
  None,
  Near,
  Next,
  Particle,
}

export function fitOf({ none, heads, links, firstChild, objects }: Skeleton, verb: number, word: number): WordFit {
  // Parsers often take a particle that follows the object for an adverb.
  const isSplitOff =
    links[word] === Link.Adverb && heads[word] === verb && firstChild[word] === none && objects[verb] < word;
  if (links[word] === Link.Particle || isSplitOff) return WordFit.Particle;
  return word === verb + 1 ? WordFit.Next : WordFit.Near;
}

/** Whether a word of an alias may stand here, given where the one before stands: close by, or as the verb's particle. */
export function mayFollow({ heads, links }: Skeleton, verb: number, last: number, token: number): boolean {
  return token - last <= PARTICLE_REACH || (heads[token] === verb && links[token] === Link.Particle);
}

/** Where the words of an alias stand after its first, in order. */
export function findWords(skeleton: Skeleton, verb: number, wanted: readonly number[]): number[] | undefined {
  const found: number[] = [];
  for (let token = verb + 1, last = verb; token < skeleton.none && token <= verb + LONGEST_REACH; token++) {
    if (skeleton.words[token] !== wanted[found.length] || !mayFollow(skeleton, verb, last, token)) continue;
    if (found.push(token) === wanted.length) return found;
    last = token;
  }
  return undefined;
}
