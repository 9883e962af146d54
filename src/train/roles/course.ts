import { Atom } from "../../features/atoms.js";
import { describePredicate, describeReading } from "../../features/predicate-atoms.js";
import type { RoleSet } from "../../features/role-set.js";
import type { Reading } from "../../features/senses.js";
import type { Workbench } from "../../label/workbench.js";
import type { AnnotatedSentence, Corpus, GoldFrame } from "../../syntax/annotation.js";
import { rootOfSpan } from "../../syntax/span-root.js";
import type { RoleSettings } from "./settings.js";

/** A gold frame, with what the stages trained so far made of its predicate. */
export interface Instance {
  frame: GoldFrame;
  reading: Reading;
  picks: number[];
}

export interface Lesson extends AnnotatedSentence {
  unit: Corpus["unit"];
  /** Every parse of one sentence is in the same fold. */
  fold: number;
  /** Only some of its predicates and arguments are marked, so an absent label is no evidence. */
  partial: boolean;
  instances: Instance[];
}

/** What every stage of training works with. */
export interface Course {
  bench: Workbench;
  roles: RoleSet;
  settings: RoleSettings;
  lessons: Lesson[];
  /** Says that a step of training begins, and returns what to call with the share of it that is done. */
  begin(step: string): (share: number) => void;
}

export function open(
  { analysis, atoms }: Workbench,
  { sentence, partial = false }: AnnotatedSentence & { partial?: boolean },
): void {
  analysis.read(sentence);
  atoms[Atom.partial] = Number(partial);
}

/** Sets the workbench up for each instance in turn, with its candidates found, as serving would. */
export function visit(
  bench: Workbench,
  lessons: readonly Lesson[],
  use: (instance: Instance, lesson: Lesson) => void,
): void {
  const { analysis, atoms } = bench;
  for (const lesson of lessons) {
    if (lesson.instances.length > 0) open(bench, lesson);
    for (const instance of lesson.instances) {
      describePredicate(analysis, instance.frame.predicate, atoms);
      describeReading(instance.reading, atoms);
      analysis.findCandidates(instance.frame.predicate, instance.reading);
      use(instance, lesson);
    }
  }
}

/** The label of each of the workbench's candidates. A gold span that is no candidate, or overlaps another, is left out. */
export function goldLabels(bench: Workbench, roles: RoleSet, { sentence, unit }: Lesson, frame: GoldFrame): number[] {
  const { count, starts, ends, heads } = bench.analysis.candidates;
  const labels = new Array<number>(count).fill(0);
  const isFree = (i: number): boolean =>
    labels.every((label, k) => label === 0 || ends[k] <= starts[i] || ends[i] <= starts[k]);
  for (const { role, start, end, head } of frame.arguments) {
    const found = labels.findIndex((_, i) => {
      const matches =
        unit === "span"
          ? starts[i] === start && ends[i] === end
          : rootOfSpan(sentence, starts[i], ends[i], heads[i]) === (head ?? start);
      return matches && isFree(i);
    });
    if (found >= 0) labels[found] = Math.max(0, roles.names.indexOf(role));
  }
  return labels;
}

/** For each of the first `count` folds, trains on the other folds and applies the result to it. */
export function crossApply<M>(
  lessons: readonly Lesson[],
  count: number,
  train: (rest: Lesson[]) => M,
  apply: (model: M, heldOut: Lesson[]) => void,
): void {
  for (let fold = 0; fold < count; fold++) {
    const model = train(lessons.filter((lesson) => lesson.fold !== fold));
    apply(
      model,
      lessons.filter((lesson) => lesson.fold === fold),
    );
  }
}

export function fitOptions<O extends { iterations: number }>(
  course: Course,
  step: string,
  options: O,
): O & { onIteration(iteration: number): void } {
  const report = course.begin(step);
  return { ...options, onIteration: (iteration: number): void => report(iteration / options.iterations) };
}
