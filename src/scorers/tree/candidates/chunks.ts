// Where a parse is badly broken, an argument is often still where word order would put it.

import { type DependencyTree, Deprel, MAX_CHILDREN, WordClass } from "../../../core/dependency-tree.js";
import { Cut } from "./candidate-list.js";
import type { DependencyOffers } from "./dependency-offers.js";

/** No search goes further from where it starts. */
const REACH = 10;
const MAX_GAP = 4;
const OPENERS = (1 << WordClass.Determiner) | (1 << WordClass.Pronoun);
const IN_NOUN_CHUNK =
  OPENERS | (1 << WordClass.Noun) | (1 << WordClass.Name) | (1 << WordClass.Adjective) | (1 << WordClass.Number);

/** The values are features in trained models: add members only at the end. */
const enum Chunk {
  Before,
  After,
  UpToConjunction,
  WhWord,
  Antecedent,
  NearestSubject,
  Shared,
  Modifier,
}

function offer(offers: DependencyOffers, start: number, end: number, chunk: Chunk): void {
  offers.offerRun(start, end, end - 1, MAX_GAP, Cut.Chunk, chunk);
}

/** The base noun phrase that ends before `position`. */
function offerNounChunk(offers: DependencyOffers, position: number, chunk: Chunk): void {
  const { classes } = offers.tree;
  const end = offers.spans.wordsUntil(position);
  let start = end;
  while (start > Math.max(0, end - REACH) && (1 << classes[start - 1]) & IN_NOUN_CHUNK) {
    if ((1 << classes[--start]) & OPENERS) break;
  }
  if (start < end) offer(offers, start, end, chunk);
}

/** Where the auxiliaries and adverbs before a predicate begin. */
function startOfGroup({ classes, deprels }: DependencyTree, predicate: number): number {
  let start = predicate;
  for (; start > Math.max(0, predicate - MAX_GAP); start--) {
    const before = classes[start - 1];
    if (before !== WordClass.Modal && before !== WordClass.Adverb && deprels[start - 1] !== Deprel.Auxiliary) break;
  }
  return start;
}

function offerBefore(offers: DependencyOffers, predicate: number): void {
  const { tree, spans } = offers;
  const { classes, deprels } = tree;
  offerNounChunk(offers, startOfGroup(tree, predicate), Chunk.Before);
  if (classes[predicate] === WordClass.Noun && predicate > 1 && (1 << classes[predicate - 1]) & IN_NOUN_CHUNK)
    offer(offers, predicate - 2, predicate - 1, Chunk.Modifier);
  for (let token = predicate - 1; token >= Math.max(0, predicate - REACH); token--) {
    if (deprels[token] === Deprel.Subject)
      offers.offer(spans.starts[token], spans.ends[token], token, Cut.Chunk, Chunk.NearestSubject);
    if (classes[token] === WordClass.WhWord) {
      offer(offers, token, token + 1, Chunk.WhWord);
      offerNounChunk(offers, token, Chunk.Antecedent);
    }
    if (deprels[token] === Deprel.Subject || classes[token] === WordClass.WhWord) return;
  }
}

function offerAfter(offers: DependencyOffers, predicate: number): void {
  const { none, classes, deprels } = offers.tree;
  const start = offers.spans.wordFrom(deprels[predicate + 1] === Deprel.Particle ? predicate + 2 : predicate + 1);
  if (start >= none) return;
  const limit = Math.min(none, start + REACH);
  const first = classes[start] === WordClass.Adposition ? start + 1 : start;
  let end = first;
  while (end < limit && (1 << classes[end]) & (end === first ? IN_NOUN_CHUNK : IN_NOUN_CHUNK & ~OPENERS)) end++;
  if (end > start) offer(offers, start, end, Chunk.After);
  while (end < limit && classes[end] !== WordClass.Conjunction) end++;
  if (end > start && end < Math.min(limit, offers.spans.pauses[start]))
    offer(offers, start, end, Chunk.UpToConjunction);
}

/** In `wash and dry the plates`, parsers give the object to the second verb alone. */
function offerShared(offers: DependencyOffers, predicate: number): void {
  const { none, heads, deprels, firstChild, nextSibling } = offers.tree;
  for (let other = predicate + 1; other < Math.min(none, predicate + 1 + MAX_GAP); other++) {
    if (heads[other] !== predicate || deprels[other] !== Deprel.Conjunct) continue;
    for (let child = firstChild[other], i = 0; child !== none && i < MAX_CHILDREN; child = nextSibling[child], i++) {
      if (child > other && deprels[child] !== Deprel.Punctuation) offers.offerSubtree(child, Cut.Chunk, Chunk.Shared);
    }
  }
}

export function offerChunks(offers: DependencyOffers, predicate: number): void {
  offerShared(offers, predicate);
  offerBefore(offers, predicate);
  offerAfter(offers, predicate);
}
