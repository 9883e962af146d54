import { trainMaxEnt } from "../../learn/maxent.js";
import { trainNetwork } from "../../learn/network-training.js";
import { Table } from "../../learn/table.js";
import type { RoleWeights } from "../../model/role-model.js";
import { type Course, fitOptions, goldLabels, type Lesson, visit } from "./course.js";

export type FirstPassWeights = Pick<RoleWeights, "classifier" | "network">;

export function trainFirstPass(course: Course, lessons: readonly Lesson[]): FirstPassWeights {
  const { bench, roles, settings } = course;
  const { heap, shortlist, stages, atoms } = bench;
  const linear = new Table(Int32Array, stages.classifier.count);
  const embedded = new Table(Int32Array, stages.networkShared.count + stages.network.count);
  const dense = new Table(Float32Array, shortlist.predicateVector.length + shortlist.vectors[0].length);
  const labels: number[] = [];
  visit(bench, lessons, ({ frame, picks }, lesson) => {
    const gold = goldLabels(bench, roles, lesson, frame);
    shortlist.fill(picks, atoms);
    for (const [i, { candidate }] of picks.entries()) {
      if (lesson.partial && gold[candidate] === 0) continue;
      linear.push(stages.classifier.keysOf(shortlist.atoms[i]));
      embedded.push(stages.networkShared.keysOf(atoms), stages.network.keysOf(shortlist.atoms[i]));
      dense.push(shortlist.predicateVector, shortlist.vectors[i]);
      labels.push(gold[candidate]);
    }
  });

  const examples = { labels, labelCount: roles.names.length };
  const classifier = trainMaxEnt(
    heap,
    { ...examples, features: linear },
    fitOptions(course, "first-pass MaxEnt", settings.classifier),
  );
  const report = course.begin("first-pass network");
  const onEpoch = (epoch: number): void => report(epoch / settings.network.epochs);
  const network = trainNetwork(
    heap,
    { ...examples, features: embedded, dense },
    { ...settings.network, seed: settings.seed, onEpoch },
  );
  return { classifier, network };
}
