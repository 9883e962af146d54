import type { Analysis } from "../../features/analysis.js";
import { describePredicate, describeReading } from "../../features/predicate-atoms.js";
import type { CorpusSenses } from "../../features/senses.js";
import { SenseChooser } from "../../label/sense-chooser.js";
import type { Workbench } from "../../label/workbench.js";
import type { FitOptions } from "../../learn/prior.js";
import { type Choice, trainRanker } from "../../learn/ranker.js";
import { Table } from "../../learn/table.js";
import type { AnnotatedSentence } from "../../syntax/annotation.js";
import { type Course, crossApply, fitOptions, type Lesson, open } from "./course.js";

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

export function fitChooser(bench: Workbench, lessons: readonly AnnotatedSentence[], options: FitOptions): Int32Array {
  const { heap, analysis, atoms, stages } = bench;
  const features = new Table(Int32Array, stages.chooser.count);
  const choices: Choice[] = [];
  for (const lesson of lessons) {
    if (lesson.frames.length > 0) open(bench, lesson);
    for (const frame of lesson.frames) {
      const readings = analysis.senses.readingsOf(analysis.skeleton, frame.predicate);
      const answer = readings.findIndex(({ sense }) => sense.id === frame.roleset);
      if (answer < 0 || readings.length < 2) continue;
      describePredicate(analysis, frame.predicate, atoms);
      for (const reading of readings) {
        describeReading(reading, atoms);
        features.push(stages.chooser.keysOf(atoms.byteOffset));
      }
      choices.push({ options: readings.length, answer });
    }
  }
  return trainRanker(heap, features, choices, options);
}

/** Trains the roleset chooser, and gives each instance its reading. */
export function trainChooser(course: Course): Int32Array {
  const { bench, lessons, settings } = course;
  const { analysis } = bench;
  const fit = (part: Lesson[]): Int32Array => fitChooser(bench, part, fitOptions(course, "rolesets", settings.chooser));
  crossApply(lessons, settings.folds, fit, (table, heldOut) => {
    const chooser = new SenseChooser(bench, table);
    for (const lesson of heldOut) {
      open(bench, lesson);
      for (const instance of lesson.instances) {
        const { predicate, roleset } = instance.frame;
        // A partly labelled corpus is there to teach what each roleset's roles look like.
        const gold =
          lesson.partial &&
          analysis.senses.readingsOf(analysis.skeleton, predicate).find(({ sense }) => sense.id === roleset);
        describePredicate(analysis, predicate, bench.atoms);
        instance.reading = gold || chooser.choose(predicate).reading;
      }
    }
  });
  return fit(lessons);
}

export function trainFinder(course: Course): Int32Array {
  const { heap, analysis, atoms, stages } = course.bench;
  const features = new Table(Int32Array, stages.finder.count);
  const choices: Choice[] = [];
  for (const lesson of course.lessons.filter(({ partial }) => !partial)) {
    open(course.bench, lesson);
    for (const token of lesson.sentence.words.keys()) {
      if (!analysis.mayBePredicate(token)) continue;
      describePredicate(analysis, token, atoms);
      features.push(stages.finder.keysOf(atoms.byteOffset));
      choices.push({ options: 1, answer: lesson.instances.some(({ frame }) => frame.predicate === token) ? 0 : -1 });
    }
  }
  return trainRanker(heap, features, choices, fitOptions(course, "predicates", course.settings.finder));
}
