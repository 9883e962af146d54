import { outlineCandidate } from "../../features/candidate-atoms.js";
import { Identifier } from "../../label/identifier.js";
import { type Choice, trainRanker } from "../../learn/ranker.js";
import { Table } from "../../learn/table.js";
import { type Course, crossApply, fitOptions, goldLabels, type Lesson, visit } from "./course.js";

const YES: Choice = { options: 1, answer: 0 };
const NO: Choice = { options: 1, answer: -1 };

function fitIdentifier(course: Course, lessons: readonly Lesson[]): Int32Array {
  const { bench, roles } = course;
  const { heap, analysis, atoms, stages } = bench;
  const features = new Table(Int32Array, stages.identifier.count);
  const choices: Choice[] = [];
  visit(
    bench,
    lessons.filter(({ partial }) => !partial),
    ({ frame }, lesson) => {
      for (const [candidate, label] of goldLabels(bench, roles, lesson, frame).entries()) {
        outlineCandidate(analysis, candidate, atoms);
        features.push(stages.identifier.keysOf(atoms));
        choices.push(label === 0 ? NO : YES);
      }
    },
  );
  return trainRanker(heap, features, choices, fitOptions(course, "identification", course.settings.identifier));
}

/** Trains the identifier, and gives each instance its picks. */
export function trainIdentifier(course: Course): Int32Array {
  const { bench, lessons, settings } = course;
  crossApply(
    lessons,
    settings.folds,
    (rest) => fitIdentifier(course, rest),
    (table, heldOut) => {
      const identifier = new Identifier(bench, table, settings.keepAbove);
      visit(bench, heldOut, (instance) => {
        instance.picks = identifier.pick();
      });
    },
  );
  return fitIdentifier(course, lessons);
}
