import { Ancestry } from "../candidates/ancestry.js";
import { CandidateList } from "../candidates/candidate-list.js";
import { DependencyView } from "../candidates/dependency-view.js";
import { findLightVerbCandidates } from "../candidates/light-verb-candidates.js";
import { PhraseGrammar } from "../candidates/phrase-grammar.js";
import { PhraseView } from "../candidates/phrase-view.js";
import type { SyntaxView } from "../candidates/syntax-view.js";
import type { Language } from "../languages/language.js";
import { hashText } from "../learn/hash.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { CLUSTER_SIZES } from "../lexicon/word-vectors.js";
import type { Scheme, Sentence } from "../syntax/sentence.js";
import { Skeleton, Voice, WordClass } from "../syntax/skeleton.js";
import { type CorpusSenses, type Reading, Senses } from "./senses.js";

const UNIVERSAL_CLASSES = new Map([
  ["VERB", WordClass.Verb],
  ["AUX", WordClass.Verb],
  ["NOUN", WordClass.Noun],
  ["PROPN", WordClass.Name],
  ["PRON", WordClass.Pronoun],
  ["ADJ", WordClass.Adjective],
  ["ADV", WordClass.Adverb],
  ["ADP", WordClass.Adposition],
  ["PUNCT", WordClass.Punctuation],
]);

const OPEN_CLASSES = (1 << WordClass.Verb) | (1 << WordClass.Noun) | (1 << WordClass.Adjective);

/** The levels of word cluster, coarsest first. */
export const enum Grain {
  Group,
  Cluster,
  Fine,
}

/** All that is known of the sentence at hand, and of the predicate at hand, before any feature is made. */
export class Analysis {
  skeleton = new Skeleton(128);
  /** The one that read the sentence. */
  view!: SyntaxView;
  readonly senses: Senses;
  readonly ancestry = new Ancestry();
  readonly candidates = new CandidateList();
  private readonly knownTags: Map<string, { hash: number; wordClass: WordClass }>;
  private phraseView: SyntaxView | undefined;
  private dependencyView: SyntaxView | undefined;

  constructor(
    readonly language: Language,
    readonly lexicon: Lexicon,
    corpusSenses: CorpusSenses,
  ) {
    this.senses = new Senses(lexicon, language, corpusSenses);
    this.knownTags = new Map(
      [...language.tagClasses].map(([tag, wordClass]) => [tag, { hash: hashText(tag), wordClass }]),
    );
  }

  /** The sentence has at least one word. */
  read(input: Sentence): void {
    const { words, entities } = input;
    const { language, lexicon } = this;
    if (words.length > this.skeleton.capacity) {
      this.skeleton = new Skeleton(words.length * 2);
      this.phraseView = this.dependencyView = undefined;
    }
    const { skeleton } = this;
    skeleton.reset(words.length);
    for (let token = 0; token < words.length; token++) skeleton.normalised[token] = language.normalise(words[token]);
    const sentence = (input.scheme !== "penn" && language.regularise?.(input, skeleton.normalised)) || input;
    const { tags } = sentence;
    for (let token = 0; token < words.length; token++) {
      const word = skeleton.normalised[token];
      const lemma = language.lemmaOf(word, tags[token], lexicon);
      const hash = hashText(word);
      const tag = this.knownTags.get(tags[token]);
      const wordClass = tag?.wordClass ?? universalClassOf(sentence, token);
      skeleton.lemmaTexts[token] = lemma;
      skeleton.words[token] = hash;
      skeleton.lemmas[token] = lemma === word ? hash : hashText(lemma);
      skeleton.tags[token] = tag?.hash ?? hashText(tags[token]);
      skeleton.classes[token] = wordClass;
      skeleton.listings[token] = (1 << wordClass) & OPEN_CLASSES && this.senses.classesOf(skeleton, token);
      skeleton.entities[token] = entities?.[token] ? hashText(entities[token]) : 0;
    }
    // A loop of its own lets the cache misses overlap.
    for (let token = 0; token < words.length; token++) {
      skeleton.vectorRows[token] =
        lexicon.vectors.rowOf(skeleton.words[token]) || lexicon.vectors.rowOf(skeleton.lemmas[token]);
    }
    this.view = this.viewFor(sentence.scheme);
    this.view.read(sentence);
  }

  /** Every verb may be a predicate, and so may a noun or adjective that has a roleset. */
  mayBePredicate(token: number): boolean {
    return this.skeleton.classes[token] === WordClass.Verb || this.skeleton.listings[token] !== 0;
  }

  findCandidates(predicate: number, { sense, particles }: Reading): void {
    this.ancestry.trace(this.skeleton, predicate);
    this.candidates.reset(predicate, particles);
    if (sense.isLight) findLightVerbCandidates(this.skeleton, this.ancestry, this.candidates);
    else if (!sense.isAuxiliary) this.view.findCandidates(this.ancestry, this.candidates);
  }

  voiceOf(token: number): Voice {
    return this.skeleton.classes[token] === WordClass.Verb ? this.language.voiceOf(this.skeleton, token) : Voice.None;
  }

  clusterOf(token: number, grain: Grain): number {
    return this.lexicon.vectors.clusters[this.skeleton.vectorRows[token] * CLUSTER_SIZES.length + grain];
  }

  private viewFor(scheme: Scheme): SyntaxView {
    if (scheme === "penn") {
      this.phraseView ??= new PhraseView(this.skeleton, new PhraseGrammar(this.language));
      return this.phraseView;
    }
    this.dependencyView ??= new DependencyView(this.skeleton, this.language);
    return this.dependencyView;
  }
}

function universalClassOf(sentence: Sentence, token: number): WordClass {
  return (sentence.scheme !== "penn" && UNIVERSAL_CLASSES.get(sentence.universalTags[token])) || WordClass.Other;
}
