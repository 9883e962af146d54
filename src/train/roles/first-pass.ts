import type { NetworkWeights } from "../../learn/feed-forward.js";
import { trainNetwork } from "../../learn/feed-forward-training.js";
import type { Examples, LinearWeights } from "../../learn/linear.js";
import { trainMaxEnt } from "../../learn/maxent.js";
import { Table } from "../../learn/table.js";
import type { RoleWeights } from "../../model/role-model.js";
import { type Course, fitOptions, goldLabels, type Lesson, visit } from "./course.js";

export type FirstPassWeights = Pick<RoleWeights, "classifier" | "network">;

/** Calls `describe` with the place in the shortlist of each example, and returns their labels. */
function collect(
  { bench, roles }: Course,
  lessons: readonly Lesson[],
  describe: (place: number) => void,
): Pick<Examples, "labels" | "labelCount"> {
  const labels: number[] = [];
  visit(bench, lessons, ({ frame, picks }, lesson) => {
    const gold = goldLabels(bench, roles, lesson, frame);
    bench.shortlist.fill(picks, bench.atoms);
    for (const [place, candidate] of picks.entries()) {
      if (lesson.partial && gold[candidate] === 0) continue;
      describe(place);
      labels.push(gold[candidate]);
    }
  });
  return { labels, labelCount: roles.names.length };
}

function trainClassifier(course: Course, lessons: readonly Lesson[]): LinearWeights {
  const { heap, shortlist, stages } = course.bench;
  const features = new Table(Int32Array, stages.classifier.count);
  const labels = collect(course, lessons, (place) => features.push(stages.classifier.keysOf(shortlist.atoms[place])));
  return trainMaxEnt(
    heap,
    { ...labels, features },
    fitOptions(course, "first-pass MaxEnt", course.settings.classifier),
  );
}

function trainRoleNetwork(course: Course, lessons: readonly Lesson[]): NetworkWeights {
  const { heap, shortlist, stages, atoms } = course.bench;
  const { network, seed } = course.settings;
  const features = new Table(Int32Array, stages.networkShared.count + stages.network.count);
  const dense = new Table(Float32Array, shortlist.predicateVector.length + shortlist.vectors[0].length);
  const labels = collect(course, lessons, (place) => {
    features.push(stages.networkShared.keysOf(atoms), stages.network.keysOf(shortlist.atoms[place]));
    dense.push(shortlist.predicateVector, shortlist.vectors[place]);
  });
  const report = course.begin("first-pass network");
  const onEpoch = (epoch: number): void => report(epoch / network.epochs);
  return trainNetwork(heap, { ...labels, features, dense }, { ...network, seed, onEpoch });
}

export function trainFirstPass(course: Course, lessons: readonly Lesson[]): FirstPassWeights {
  return { classifier: trainClassifier(course, lessons), network: trainRoleNetwork(course, lessons) };
}
