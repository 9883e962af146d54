import type { AnnotatedSentence, Corpus } from "../../core/annotation.js";
import type { CorpusSenses } from "../../lexicon/senses.js";
import type { FitOptions } from "../../linear/prior.js";
import { type Choice, trainRanker } from "../../linear/ranker.js";
import { Table } from "../../linear/table.js";
import { WeightTable } from "../../runtime/feature-weights.js";
import type { Templates } from "../../runtime/templates.js";
import type { FeatureExtractor } from "../../scorers/tree/features/extractor.js";
import { describePredicate, describeSense } from "../../scorers/tree/features/predicate-atoms.js";
import { classifySense } from "../../scorers/tree/sense-classifier.js";
import { reported } from "../progress.js";
import { crossApply, type Dataset, type Example, readEach } from "./dataset.js";
import { type ModelLabelled, sampleOf } from "./model-labelled.js";

/** Where the frame files have at least this share of a corpus's rolesets, the rest are taken for slips. */
const COVERED = 0.99;

/** How many model-labelled parts the sense classifier reads. It holds all their features at once. */
const SENSE_PARTS = 24;

function withFrames<E extends AnnotatedSentence>(sentences: Iterable<E>): Iterable<E> {
  return Iterator.from(sentences).filter(({ frames }) => frames.length > 0);
}

/** `extractor` must know no corpus senses yet. */
export function findCorpusSenses(extractor: FeatureExtractor, sentences: readonly AnnotatedSentence[]): CorpusSenses {
  const isListed = (id: string): boolean => extractor.lexicon.rolesets.get(id) !== undefined;
  const ids = sentences.flatMap(({ frames }) => frames.flatMap(({ roleset }) => roleset ?? []));
  const trustsCorpus = ids.filter(isListed).length < COVERED * ids.length;
  const senses = new Map<string, Set<string>>();
  readEach(extractor, withFrames(sentences), ({ frames }) => {
    for (const { predicate, roleset, particles } of frames) {
      if (roleset === null || particles.length > 0 || !(trustsCorpus || isListed(roleset))) continue;
      if (extractor.sensesOf(predicate).some(({ id }) => id === roleset)) continue;
      const lemma = extractor.tree.lemmaTexts[predicate];
      senses.set(lemma, (senses.get(lemma) ?? new Set<string>()).add(roleset));
    }
  });
  return Object.fromEntries([...senses].map(([lemma, found]) => [lemma, [...found]]));
}

export function fitSenseClassifier(
  extractor: FeatureExtractor,
  templates: Templates,
  sentences: Iterable<AnnotatedSentence>,
  options: FitOptions,
): Int32Array {
  const features = new Table(Int32Array, templates.count);
  const choices: Choice[] = [];
  readEach(extractor, withFrames(sentences), ({ frames }, atoms) => {
    for (const frame of frames) {
      const senses = extractor.sensesOf(frame.predicate);
      const answer = senses.findIndex(({ id }) => id === frame.roleset);
      if (answer < 0 || senses.length < 2) continue;
      describePredicate(extractor, frame.predicate, atoms);
      for (const sense of senses) features.push(templates.keysOf(describeSense(sense, atoms)));
      choices.push({ options: senses.length, answer });
    }
  });
  return trainRanker(features, choices, options);
}

/** Gives each example its instances, with the senses that these weights choose. */
export function chooseSenses({ extractor, stages }: Dataset, table: Int32Array, examples: readonly Example[]): void {
  const weights = new WeightTable(table, stages.senses);
  readEach(extractor, examples, (example, atoms) => {
    example.instances = example.frames.map((frame) => {
      const senses = extractor.sensesOf(frame.predicate);
      // A partly labelled corpus is there to teach what each roleset's roles look like.
      const gold = example.partial && senses.find(({ id }) => id === frame.roleset);
      describePredicate(extractor, frame.predicate, atoms);
      return { frame, sense: gold || classifySense(weights, senses, atoms).sense, picks: [] };
    });
  });
}

/** Trains the sense classifier, and gives each example its instances, with the senses of one that never saw them. */
export function trainSenseClassifier(dataset: Dataset, modelLabelled: ModelLabelled<Corpus>): Int32Array {
  const { examples, extractor, stages, settings, begin } = dataset;
  const fit = (part: Iterable<AnnotatedSentence>): Int32Array =>
    fitSenseClassifier(extractor, stages.senses, part, reported(begin, "rolesets", settings.senses));
  crossApply(examples, settings.folds, fit, (table, heldOut) => chooseSenses(dataset, table, heldOut));
  function* all(): Generator<AnnotatedSentence> {
    yield* examples;
    for (const { sentences } of sampleOf(modelLabelled, SENSE_PARTS)) yield* sentences;
  }
  return fit(all());
}

export function trainPredicateIdentifier({ examples, extractor, stages, settings, begin }: Dataset): Int32Array {
  const features = new Table(Int32Array, stages.predicates.count);
  const choices: Choice[] = [];
  const complete = examples.filter(({ partial }) => !partial);
  readEach(extractor, complete, ({ frames }, atoms) => {
    for (const token of extractor.possiblePredicates()) {
      describePredicate(extractor, token, atoms);
      features.push(stages.predicates.keysOf(atoms));
      choices.push({ options: 1, answer: frames.some(({ predicate }) => predicate === token) ? 0 : -1 });
    }
  });
  return trainRanker(features, choices, reported(begin, "predicates", settings.predicates));
}
