import { DependencyTree, Voice, WordClass } from "../../../core/dependency-tree.js";
import { hashText } from "../../../core/hash.js";
import type { Scheme, Sentence } from "../../../core/sentence.js";
import type { Language } from "../../../languages/language.js";
import type { Lexicon } from "../../../lexicon/lexicon.js";
import type { SenseCandidate, Senses } from "../../../lexicon/senses.js";
import { CLUSTER_SIZES } from "../../../lexicon/word-vectors.js";
import { ByteMatrix } from "../../../runtime/byte-matrix.js";
import { Ancestry } from "../candidates/ancestry.js";
import { CandidateList } from "../candidates/candidate-list.js";
import { DependencyView } from "../candidates/dependency-view.js";
import { findLightVerbCandidates } from "../candidates/light-verb-candidates.js";
import { PhraseGrammar } from "../candidates/phrase-grammar.js";
import { PhraseView } from "../candidates/phrase-view.js";
import type { SyntaxView } from "../candidates/syntax-view.js";
import { TreeSenseContext } from "./phrasal-verbs.js";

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

/**
 * Brings any kind of tree to one shape, and finds candidates in it. Training and serving both use it. The tree and the
 * candidates that it returns are its own buffers, which the next call overwrites.
 */
export class FeatureExtractor {
  tree = new DependencyTree(128);
  /** The one that read the sentence. */
  view!: SyntaxView;
  readonly language: Language;
  readonly lexicon: Lexicon;
  readonly ancestry = new Ancestry();
  readonly wordVectors: ByteMatrix;
  private senseContext = new TreeSenseContext(this.tree);
  private readonly candidates = new CandidateList();
  private readonly knownTags: Map<string, { hash: number; wordClass: WordClass }>;
  private phraseView: SyntaxView | undefined;
  private dependencyView: SyntaxView | undefined;

  constructor(
    readonly senses: Senses,
    private readonly offersChunks: boolean = false,
  ) {
    const { language, lexicon } = senses;
    this.language = language;
    this.lexicon = lexicon;
    this.wordVectors = new ByteMatrix(lexicon.vectors.values, lexicon.vectors.stride);
    this.knownTags = new Map(
      [...language.tagClasses].map(([tag, wordClass]) => [tag, { hash: hashText(tag), wordClass }]),
    );
  }

  /** The sentence has at least one word. */
  read(input: Sentence): DependencyTree {
    const { words, entities } = input;
    const { language, lexicon } = this;
    if (words.length > this.tree.capacity) {
      this.tree = new DependencyTree(words.length * 2);
      this.senseContext = new TreeSenseContext(this.tree);
      this.phraseView = this.dependencyView = undefined;
    }
    const { tree } = this;
    tree.reset(words.length);
    for (let token = 0; token < words.length; token++) tree.normalised[token] = language.normalise(words[token]);
    const sentence = (input.scheme !== "penn" && language.regularise?.(input, tree.normalised)) || input;
    const { tags } = sentence;
    for (let token = 0; token < words.length; token++) {
      const word = tree.normalised[token];
      const lemma = language.lemmaOf(word, tags[token], lexicon);
      const hash = hashText(word);
      const tag = this.knownTags.get(tags[token]);
      const wordClass = tag?.wordClass ?? universalClassOf(sentence, token);
      tree.lemmaTexts[token] = lemma;
      tree.words[token] = hash;
      tree.lemmas[token] = lemma === word ? hash : hashText(lemma);
      tree.tags[token] = tag?.hash ?? hashText(tags[token]);
      tree.classes[token] = wordClass;
      tree.listings[token] = (1 << wordClass) & OPEN_CLASSES && this.senses.classesOf(lemma, tree.lemmas[token]);
      tree.entities[token] = entities?.[token] ? hashText(entities[token]) : 0;
    }
    // A loop of its own lets the cache misses overlap.
    for (let token = 0; token < words.length; token++) {
      tree.vectorRows[token] = lexicon.vectors.rowOf(tree.words[token]) || lexicon.vectors.rowOf(tree.lemmas[token]);
    }
    this.view = this.viewFor(sentence.scheme);
    this.view.read(sentence);
    return tree;
  }

  /** Every verb may be a predicate, and so may a noun or adjective that has a roleset. */
  possiblePredicates(): number[] {
    const { none, classes, listings } = this.tree;
    const tokens: number[] = [];
    for (let token = 0; token < none; token++) {
      if (classes[token] === WordClass.Verb || listings[token] !== 0) tokens.push(token);
    }
    return tokens;
  }

  sensesOf(token: number): readonly SenseCandidate[] {
    return this.senses.candidates(this.senseContext, token);
  }

  candidatesOf(predicate: number, { isLight, isAuxiliary, particles }: SenseCandidate): CandidateList {
    const { tree, ancestry, candidates } = this;
    ancestry.trace(tree, predicate);
    candidates.reset(predicate, particles);
    if (isLight) findLightVerbCandidates(tree, ancestry, candidates);
    else if (!isAuxiliary) this.view.findCandidates(ancestry, candidates);
    return candidates;
  }

  voiceOf(token: number): Voice {
    return this.tree.classes[token] === WordClass.Verb ? this.language.voiceOf(this.tree, token) : Voice.None;
  }

  clusterOf(token: number, grain: Grain): number {
    return this.lexicon.vectors.clusters[this.tree.vectorRows[token] * CLUSTER_SIZES.length + grain];
  }

  private viewFor(scheme: Scheme): SyntaxView {
    if (scheme === "penn") {
      this.phraseView ??= new PhraseView(this.tree, new PhraseGrammar(this.language));
      return this.phraseView;
    }
    this.dependencyView ??= new DependencyView(this.tree, this.language, this.offersChunks);
    return this.dependencyView;
  }
}

function universalClassOf(sentence: Sentence, token: number): WordClass {
  return (sentence.scheme !== "penn" && UNIVERSAL_CLASSES.get(sentence.universalTags[token])) || WordClass.Other;
}
