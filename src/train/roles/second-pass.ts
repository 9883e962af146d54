import { Atom } from "../../features/atoms.js";
import { FirstPass } from "../../label/first-pass.js";
import { assignClusters } from "../../label/second-pass.js";
import { type ClusterPoint, trainClusters } from "../../learn/cluster-training.js";
import { type Centroids, Clusters } from "../../learn/clusters.js";
import { trainCrf } from "../../learn/crf.js";
import { spansBefore } from "../../learn/lattice.js";
import { strideOf } from "../../learn/linear.js";
import { trainMaxEnt } from "../../learn/maxent.js";
import { Table } from "../../learn/table.js";
import type { FirstPassWeights, RoleWeights } from "../../model/role-model.js";
import { type Course, fitOptions, goldLabels, visit } from "./course.js";

/** Calls `use` with the gold label of each shortlisted candidate, once the first pass that never saw it has run. */
function visitHeldOut(
  course: Course,
  byFold: readonly FirstPassWeights[],
  use: (labels: number[], pass: FirstPass) => void,
): void {
  const { bench, roles, lessons, settings } = course;
  for (const [fold, weights] of byFold.entries()) {
    const pass = new FirstPass(bench, roles, weights, settings.sureAbove);
    const heldOut = lessons.filter((lesson) => lesson.fold === fold && !lesson.partial);
    visit(bench, heldOut, ({ frame, picks }, lesson) => {
      const gold = goldLabels(bench, roles, lesson, frame);
      bench.shortlist.fill(picks, bench.atomsAt);
      pass.run();
      use(
        picks.map((candidate) => gold[candidate]),
        pass,
      );
    });
  }
}

function clusterArguments(course: Course, byFold: readonly FirstPassWeights[]): Centroids {
  const { bench, settings } = course;
  const { vectors, atoms, predicateVector } = bench.shortlist;
  const points: ClusterPoint[] = [];
  course.begin("clusters");
  visitHeldOut(course, byFold, (labels) => {
    for (const [i, label] of labels.entries()) {
      if (label !== 0)
        points.push({ vector: vectors[i].slice(0, predicateVector.length), key: atoms[i][Atom.flatTree] });
    }
  });
  if (points.length === 0) points.push({ vector: new Float32Array(predicateVector.length), key: 0 });
  return trainClusters(points, { ...settings.clusters, seed: settings.seed });
}

/** `byFold` has, for each of the first few folds, a first pass trained on the other folds. */
export function trainSecondPass(
  course: Course,
  byFold: readonly FirstPassWeights[],
): Pick<RoleWeights, "centroids" | "crf" | "maxent"> {
  const { bench, roles, settings } = course;
  const { heap, shortlist, stages } = bench;
  const centroids = clusterArguments(course, byFold);
  const clusters = new Clusters(heap, centroids);
  const labelCount = roles.names.length;
  const features = new Table(Int32Array, stages.decoder.count);
  const [votes, localVotes] = [0, 1].map(() => new Table(Float32Array, strideOf(labelCount)));
  const [labels, sizes, before]: number[][] = [[], [], []];
  visitHeldOut(course, byFold, (gold, pass) => {
    assignClusters(shortlist, clusters);
    sizes.push(gold.length);
    labels.push(...gold);
    for (let i = 0; i < gold.length; i++) {
      features.push(stages.decoder.keysOf(shortlist.atomsAt[i]));
      before.push(spansBefore(shortlist.starts, shortlist.ends, i));
      votes.push(pass.scores[i]);
    }
    pass.discountRivals();
    for (let i = 0; i < gold.length; i++) localVotes.push(pass.scores[i]);
  });
  const examples = { features, labels, labelCount, votes, sizes, before, optional: true };
  return {
    centroids,
    crf: trainCrf(heap, examples, fitOptions(course, "CRF", settings.decoder)),
    maxent: trainMaxEnt(
      heap,
      { ...examples, votes: localVotes },
      fitOptions(course, "second-pass MaxEnt", settings.decoder),
    ),
  };
}
