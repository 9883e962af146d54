import { Atom, Category, Side } from "../../core/atoms.js";
import { Voice, WordClass } from "../../core/dependency-tree.js";
import type { Parse } from "../../core/sentence.js";
import {
  type CandidateSpan,
  givenPredicates,
  type ScoredSentence,
  type ScoredSpans,
  type Scorer,
  type ScorerInput,
  type Selection,
} from "../../decode/scored.js";
import { kindOf } from "../../lexicon/senses.js";
import { sigmoid } from "../../linear/ranker.js";
import { Graph } from "../../nn/graph.js";
import { workspace } from "../../runtime/workspace.js";
import type { Encoded } from "./encoder.js";
import type { FrameLogits, PredicateInput } from "./frame-network.js";
import { type LikelySpan, LikelySpans } from "./likely-spans.js";
import type { TaggedSentence } from "./tagged-sentence.js";
import type { TextNetwork } from "./text-network.js";

interface FoundPredicate extends PredicateInput {
  /** Its sentence's place in the batch. */
  place: number;
  sentence: TaggedSentence;
  /** Undefined if it was given. */
  probability: number | undefined;
}

function categoryOf(first: WordClass, head: WordClass): Category {
  if (head === WordClass.Verb) return Category.Clause;
  if (first === WordClass.Adposition) return Category.Preposition;
  if (head === WordClass.Adjective) return Category.Adjective;
  return head === WordClass.Adverb ? Category.Adverb : Category.Noun;
}

/** Finds predicates, senses and spans from tokens alone. */
export class NetworkScorer implements Scorer {
  /** Enough for the network to multiply matrices, and few enough that they stay in the cache. */
  readonly batchTokens = 256;

  constructor(private readonly network: TextNetwork) {}

  score(batch: readonly ScorerInput[], isWanted: Selection): ScoredSentence[] {
    if (batch.length === 0) return [];
    const { encoder, trees, frames } = this.network;
    const graph = new Graph();
    const encoded = encoder.encode(
      graph,
      batch.map(({ sentence }) => sentence.words),
    );
    const sentences = this.network.tagged(encoded, trees.tagsOf(trees.tagScores(graph, encoded.states)));
    const results = sentences.map(
      ({ tags }, k): ScoredSentence => ({
        predicates: [],
        tags,
        parse(): Parse {
          const states = graph.input(encoded.states.values.sliceRows(encoded.starts[k], tags.length));
          return trees.parse(graph, { states, starts: [0, tags.length] })[0];
        },
      }),
    );
    const predicates = this.findPredicates(graph, encoded, sentences, batch, isWanted);
    if (predicates.length === 0) return results;

    const logits = frames.run(graph, encoded.states, predicates);
    const likely = new LikelySpans(logits, frames.labelCount);
    const senseProbabilities = workspace.vector(logits.senses.values.columns);
    for (const [i, predicate] of predicates.entries()) {
      const { place, sentence, probability, senses, first, origin } = predicate;
      const token = origin - first;
      const sense = senses[logits.chosen[i]];
      const kind = kindOf(sentence.tokens.classes[token], sense);
      if (!isWanted(kind, sense, probability === undefined)) continue;
      senseProbabilities.setSoftmax(logits.senses.values.row(i), senses.length);
      const spans = likely.spans[i].filter(
        ({ start, end }) => !sense.particles.some((at) => first + at >= start && first + at < end),
      );
      results[place].predicates.push({
        token,
        kind,
        probability,
        sense,
        senseProbability: senseProbabilities.get(logits.chosen[i]),
        scored: this.describe(spans, predicate, encoded, logits, likely),
      });
    }
    return results;
  }

  /** Those that some sense of theirs could make wanted. */
  private findPredicates(
    graph: Graph,
    { states, starts }: Encoded,
    sentences: readonly TaggedSentence[],
    batch: readonly ScorerInput[],
    isWanted: Selection,
  ): FoundPredicate[] {
    const logits = this.network.frames.predicateLogits(graph, states).values;
    const found: FoundPredicate[] = [];
    for (const [place, sentence] of sentences.entries()) {
      const { tags, tokens } = sentence;
      const first = starts[place];
      const given = givenPredicates(batch[place], tags);
      for (let i = 0; i < (given ?? tags).length; i++) {
        const token = given ? given[i] : i;
        const logit = logits.get(first + token, 0);
        if (!given && logit < 0) continue;
        const senses = sentence.sensesOf(token);
        if (!given && senses[0].id === null && tokens.classes[token] !== WordClass.Verb) continue;
        if (!senses.some((sense) => isWanted(kindOf(tokens.classes[token], sense), sense, given !== undefined)))
          continue;
        const probability = given ? undefined : sigmoid(logit);
        found.push({ first, count: tags.length, origin: first + token, senses, place, sentence, probability });
      }
    }
    return found;
  }

  /** Gives the spans what the decoder reads: logits, vectors, and the atoms of the flat tree. */
  private describe(
    found: readonly LikelySpan[],
    { first, origin, sentence }: FoundPredicate,
    { vectorRows }: Encoded,
    { candidates, roles }: FrameLogits,
    likely: LikelySpans,
  ): ScoredSpans {
    const { pretrained } = this.network.encoder;
    const { classes, words, normalised } = sentence.tokens;
    const token = origin - first;
    const { language } = this.network.design.senses;
    const voice =
      classes[token] === WordClass.Verb ? language.voiceByTags(normalised, sentence.tags, token) : Voice.None;
    const logits = workspace.matrix(found.length, roles.values.columns);
    const vectors = workspace.matrix(found.length, pretrained.columns);
    const spans = found.map((span, i): CandidateSpan => {
      const [start, end, head] = [
        span.start - first,
        span.end - first,
        candidates[span.candidate].start.origin - first,
      ];
      const atoms = workspace.atoms();
      atoms[Atom.voice] = voice;
      atoms[Atom.side] = start > token ? Side.After : Side.Before;
      atoms[Atom.category] = categoryOf(classes[start], classes[head]);
      atoms[Atom.marker] = classes[start] === WordClass.Adposition ? words[start] : 0;
      atoms[Atom.wordBefore] = start > 0 ? words[start - 1] : 0;
      likely.writeLogits(logits, i, span);
      pretrained.setUnitSum(vectors, i, vectorRows, span.start, span.end);
      return { start, end, head, atoms };
    });
    return { spans, logits, vectors };
  }
}
