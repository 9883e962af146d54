import type { Analysis } from "../../features/analysis.js";
import { describePredicate, describeReading } from "../../features/predicate-atoms.js";
import type { CorpusSenses } from "../../features/senses.js";
import { SenseChooser } from "../../label/sense-chooser.js";
import { type Choice, trainRanker } from "../../learn/ranker.js";
import { Table } from "../../learn/table.js";
import type { AnnotatedSentence } from "../../syntax/annotation.js";
import { type Course, crossApply, fitOptions, type Lesson } from "./course.js";

/** Where the frame files have at least this share of a corpus's rolesets, the rest are taken for slips. */
const COVERED = 0.99;

/** `analysis` must know no corpus senses yet. */
export function findCorpusSenses(analysis: Analysis, sentences: readonly AnnotatedSentence[]): CorpusSenses {
  const isListed = (id: string): boolean => analysis.lexicon.rolesets.get(id) !== undefined;
  const ids = sentences.flatMap(({ frames }) => frames.flatMap(({ roleset }) => roleset ?? []));
  const trustsCorpus = ids.filter(isListed).length < COVERED * ids.length;
  const senses = new Map<string, Set<string>>();
  for (const { sentence, frames } of sentences) {
    if (frames.length > 0) analysis.read(sentence);
    for (const { predicate, roleset, particles } of frames) {
      if (roleset === null || particles.length > 0 || !(trustsCorpus || isListed(roleset))) continue;
      if (analysis.senses.readingsOf(analysis.skeleton, predicate).some(({ sense }) => sense.id === roleset)) continue;
      const lemma = analysis.skeleton.lemmaTexts[predicate];
      senses.set(lemma, (senses.get(lemma) ?? new Set<string>()).add(roleset));
    }
  }
  return Object.fromEntries([...senses].map(([lemma, found]) => [lemma, [...found]]));
}

function fitChooser(course: Course, lessons: readonly Lesson[]): Int32Array {
  const { heap, analysis, atoms, stages } = course.bench;
  const features = new Table(Int32Array, stages.chooser.count);
  const choices: Choice[] = [];
  for (const { sentence, instances } of lessons) {
    if (instances.length > 0) analysis.read(sentence);
    for (const { frame } of instances) {
      const readings = analysis.senses.readingsOf(analysis.skeleton, frame.predicate);
      const answer = readings.findIndex(({ sense }) => sense.id === frame.roleset);
      if (answer < 0 || readings.length < 2) continue;
      describePredicate(analysis, frame.predicate, atoms);
      for (const reading of readings) {
        describeReading(reading, atoms);
        features.push(stages.chooser.keysOf(atoms));
      }
      choices.push({ options: readings.length, answer });
    }
  }
  return trainRanker(heap, features, choices, fitOptions(course, "rolesets", course.settings.chooser));
}

/** Trains the models that choose rolesets and find predicates, and gives each instance its reading. */
export function trainPredicates(course: Course): { chooser: Int32Array; finder: Int32Array } {
  const { bench, lessons, settings } = course;
  const { heap, analysis, atoms, stages } = bench;
  const features = new Table(Int32Array, stages.finder.count);
  const choices: Choice[] = [];
  crossApply(
    lessons,
    settings.folds,
    (rest) => fitChooser(course, rest),
    (table, heldOut) => {
      const chooser = new SenseChooser(bench, table);
      for (const { sentence, instances, partial } of heldOut) {
        analysis.read(sentence);
        for (let token = 0; token < sentence.words.length; token++) {
          const instance = instances.find(({ frame }) => frame.predicate === token);
          const teachesFinder = !partial && analysis.mayBePredicate(token);
          if (!instance && !teachesFinder) continue;
          const { reading } = chooser.choose(token);
          if (instance) instance.reading = reading;
          if (instance && partial)
            instance.reading =
              analysis.senses.readingsOf(analysis.skeleton, token).find((r) => r.sense.id === instance.frame.roleset) ??
              reading;
          if (!teachesFinder) continue;
          features.push(stages.finder.keysOf(atoms));
          choices.push({ options: 1, answer: instance ? 0 : -1 });
        }
      }
    },
  );
  const chooser = fitChooser(course, lessons);
  return { chooser, finder: trainRanker(heap, features, choices, fitOptions(course, "predicates", settings.finder)) };
}
