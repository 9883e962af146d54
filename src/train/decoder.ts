import { Atom } from "../core/atoms.js";
import { Clusters } from "../decode/clusters.js";
import { trainCrf } from "../decode/crf.js";
import type { DecoderWeights } from "../decode/decoder.js";
import { FrameFeatures, standaloneLogits } from "../decode/frame-atoms.js";
import { spansBefore } from "../decode/lattice.js";
import type { RoleSet } from "../decode/role-set.js";
import type { ScoredSpans } from "../decode/scored.js";
import type { Language } from "../languages/language.js";
import { type Centroids, type ClusterOptions, type ClusterPoint, trainClusters } from "../linear/kmeans.js";
import { strideOf } from "../linear/linear.js";
import { trainMaxEnt } from "../linear/maxent.js";
import type { FitOptions } from "../linear/prior.js";
import { Table } from "../linear/table.js";
import { Templates } from "../runtime/templates.js";
import { workspace } from "../runtime/workspace.js";
import { type BeginStep, reported } from "./progress.js";

export interface DecoderTraining {
  /**
   * Calls `use` with each predicate's spans and their gold labels. The scorer must not have been trained on these, or
   * the decoder would trust it too far. It is called twice.
   */
  forEachPredicate(use: (scored: ScoredSpans, gold: readonly number[]) => void): void;
  roles: RoleSet;
  language: Language;
  /** Of the spans' vectors. */
  dimensions: number;
  templates: readonly string[];
  clusters: ClusterOptions;
  fit: FitOptions;
  begin: BeginStep;
}

/** The spans that are arguments, as K-means reads them. */
export function clusterPoints({
  forEachPredicate,
  roles,
  language,
}: Pick<DecoderTraining, "forEachPredicate" | "roles" | "language">): ClusterPoint[] {
  const frames = new FrameFeatures(roles, language);
  const points: ClusterPoint[] = [];
  forEachPredicate((scored, gold) => {
    frames.describe(scored);
    for (const [i, { atoms }] of scored.spans.entries()) {
      if (gold[i] !== 0) points.push({ vector: scored.vectors.row(i).values.slice(), key: atoms[Atom.flatTree] });
    }
  });
  return points;
}

/** Fits the K-means centroids, the CRF and the MaxEnt to any scorer's spans. */
export function trainDecoder(training: DecoderTraining): DecoderWeights {
  training.begin("clusters");
  const points = clusterPoints(training);
  if (points.length === 0) points.push({ vector: new Float32Array(training.dimensions), key: 0 });
  return trainDecoderWith(trainClusters(points, training.clusters), training);
}

/** The same with the centroids given. */
export function trainDecoderWith(
  centroids: Centroids,
  training: Omit<DecoderTraining, "clusters" | "dimensions">,
): DecoderWeights {
  const { forEachPredicate, roles, language, begin, fit } = training;
  const frames = new FrameFeatures(roles, language);
  const labelCount = roles.names.length;
  const features = new Table(Int32Array, training.templates.length);
  const [logits, standalone] = [0, 1].map(() => new Table(Float32Array, strideOf(labelCount)));
  const [labels, sizes, before]: number[][] = [[], [], []];
  workspace.scoped(() => {
    const clusters = new Clusters(centroids);
    const templates = new Templates(training.templates, Atom);
    forEachPredicate((scored, gold) => {
      const { spans } = scored;
      frames.describe(scored);
      clusters.assign(scored);
      const alone = standaloneLogits(scored);
      for (const [i, { atoms }] of spans.entries()) {
        features.push(templates.keysOf(atoms));
        logits.push(scored.logits.row(i).values);
        standalone.push(alone.row(i).values);
      }
      sizes.push(spans.length);
      labels.push(...gold);
      before.push(...spansBefore(spans));
    });
  });
  const examples = { features, labels, labelCount, logits, sizes, before, optional: true };
  return {
    centroids,
    crf: trainCrf(examples, reported(begin, "CRF", fit)),
    maxent: trainMaxEnt({ ...examples, logits: standalone }, reported(begin, "second-pass MaxEnt", fit)),
  };
}
