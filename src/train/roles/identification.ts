import { outlineCandidate } from "../../features/candidate-atoms.js";
import { Identifier, routeOf } from "../../label/identifier.js";
import { buildHashIndex } from "../../learn/hash-index.js";
import { type Choice, trainRanker } from "../../learn/ranker.js";
import { Table } from "../../learn/table.js";
import type { RoleWeights } from "../../model/role-model.js";
import { type Course, crossApply, fitOptions, goldLabels, type Lesson, visit } from "./course.js";

const YES: Choice = { options: 1, answer: 0 };
const NO: Choice = { options: 1, answer: -1 };

/** The routes that lead to an argument much less often than identification lets a candidate through. */
function barrenRoutes({ bench, roles, settings }: Course, lessons: readonly Lesson[]): Set<number> {
  const routes = new Map<number, { seen: number; right: number }>();
  visit(bench, lessons, ({ frame }, lesson) => {
    for (const [candidate, label] of goldLabels(bench, roles, lesson, frame).entries()) {
      const route = routeOf(bench, candidate);
      const { seen, right } = routes.get(route) ?? { seen: 0, right: 0 };
      routes.set(route, { seen: seen + 1, right: right + Math.sign(label) });
    }
  });
  const barren = [...routes].filter(([, { seen, right }]) => (right + 0.25) / seen < settings.keepAbove / 3);
  return new Set(barren.map(([route]) => route));
}

function fitIdentifier(course: Course, all: readonly Lesson[]): RoleWeights["identifier"] {
  const { bench, roles, settings } = course;
  const { heap, analysis, atoms, stages } = bench;
  const lessons = all.filter(({ partial }) => !partial);
  const options = fitOptions(course, "identification", settings.identifier);
  const barren = barrenRoutes(course, lessons);
  const features = new Table(Int32Array, stages.identifier.count);
  const choices: Choice[] = [];
  visit(bench, lessons, ({ frame }, lesson) => {
    for (const [candidate, label] of goldLabels(bench, roles, lesson, frame).entries()) {
      if (barren.has(routeOf(bench, candidate))) continue;
      outlineCandidate(analysis, candidate, atoms);
      features.push(stages.identifier.keysOf(atoms.byteOffset));
      choices.push(label === 0 ? NO : YES);
    }
  });
  return {
    barren: buildHashIndex(new Map([...barren].map((route) => [route, 1]))),
    table: trainRanker(heap, features, choices, options),
  };
}

/** Trains the identifier, and gives each instance the picks of one that never saw it. */
export function trainIdentifier(course: Course): RoleWeights["identifier"] {
  const { bench, lessons, settings } = course;
  const fit = (part: Lesson[]): RoleWeights["identifier"] => fitIdentifier(course, part);
  crossApply(lessons, settings.folds, fit, (weights, heldOut) => {
    const identifier = new Identifier(bench, weights, settings.keepAbove);
    visit(bench, heldOut, (instance) => {
      instance.picks = identifier.pick();
    });
  });
  return fit(lessons);
}
