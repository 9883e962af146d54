import { ATOM_ROW, Atom } from "../../features/atoms.js";
import { FlatTrees } from "../../features/flat-tree.js";
import { Templates } from "../../features/templates.js";
import { type ClusterPoint, trainClusters } from "../../learn/cluster-training.js";
import { type Centroids, Clusters } from "../../learn/clusters.js";
import { Table } from "../../learn/table.js";
import { type Fitted, fitMaxEnt, type Inputs } from "../fitted.js";
import { fitOptions, type Lab } from "../lab.js";
import type { ArgumentSet } from "./arguments.js";
import type { Clustering, System } from "./systems.js";

/** Arguments, with whether each is taken for a core one. */
export interface Judged {
  set: ArgumentSet;
  cores: readonly boolean[];
}

/** For an argument with no vector and no flat tree, to which equation (1) makes no centroid nearer than another. */
const NO_CLUSTER = -1;

/** Writes each argument's flat tree and core flag into its atoms. */
function describeFrames({ language }: Lab, { set, cores }: Judged): void {
  const flatTrees = new FlatTrees(language);
  for (const { first, end } of set.predicates) {
    const core: Int32Array[] = [];
    for (let i = first; i < end; i++) {
      const atoms = set.atoms.row(i);
      atoms[Atom.flatTree] = 0;
      atoms[Atom.firstRole] = Number(cores[i]);
      if (cores[i]) core.push(atoms);
    }
    flatTrees.describe(core);
  }
}

function pointsOf({ lexicon }: Lab, set: ArgumentSet, { lexical, lambda }: Clustering): ClusterPoint[] {
  const noVector = new Float32Array(1);
  return set.spans.map((_, i) => ({
    vector: lexical ? set.vectors.row(i).subarray(0, lexicon.vectors.dimensions) : noVector,
    key: lambda > 0 ? set.atoms.row(i)[Atom.flatTree] : 0,
  }));
}

export function clusterArguments(lab: Lab, training: Judged, clustering: Clustering): Centroids {
  describeFrames(lab, training);
  return trainClusters(pointsOf(lab, training.set, clustering), { ...clustering, sample: lab.settings.clusterSample });
}

/** Argument classification: MaxEnt over the system's templates, one of which may be the generalized feature. */
export class Classifier {
  private readonly model: Fitted;

  constructor(
    private readonly lab: Lab,
    private readonly system: System,
    private readonly roles: readonly string[],
    training: Judged,
    private readonly centroids?: Centroids,
    start?: Classifier,
  ) {
    describeFrames(lab, training);
    const labels = training.set.spans.map(({ role }) => roles.indexOf(role));
    const examples = { ...this.inputsOf(training.set, system.templates), labels, labelCount: roles.length };
    this.model = fitMaxEnt(lab.heap, examples, fitOptions(lab, system.variance), start?.model);
  }

  /** Each argument's role. The weights of the templates in `ignored` are not used. */
  label(judged: Judged, ignored: readonly string[] = []): string[] {
    describeFrames(this.lab, judged);
    const templates = this.system.templates.filter((template) => !ignored.includes(template));
    return Array.from(this.model.classify(this.inputsOf(judged.set, templates)), (label) => this.roles[label]);
  }

  private inputsOf(set: ArgumentSet, names: readonly string[]): Inputs {
    const { heap } = this.lab;
    return heap.scoped(() => {
      const clusters = this.clustersOf(set);
      const templates = new Templates(heap, names, Atom, Infinity);
      const atoms = heap.allocate(Int32Array, ATOM_ROW);
      const features = new Table(Int32Array, templates.count);
      for (const i of set.spans.keys()) {
        atoms.set(set.atoms.row(i));
        atoms[Atom.cluster] = clusters?.[i] ?? NO_CLUSTER;
        features.push(templates.keysOf(atoms.byteOffset));
      }
      return { features, vectors: this.system.vectors ? set.vectors : undefined };
    });
  }

  private clustersOf(set: ArgumentSet): number[] | undefined {
    const { lab, centroids, system } = this;
    if (!centroids || !system.clustering) return undefined;
    const clusters = new Clusters(lab.heap, centroids);
    const held = lab.heap.allocate(Float32Array, lab.lexicon.vectors.stride);
    return pointsOf(lab, set, system.clustering).map(({ vector, key }) => {
      held.set(vector);
      return key === 0 && vector.every((value) => value === 0) ? NO_CLUSTER : clusters.nearest(held.byteOffset, key);
    });
  }
}
