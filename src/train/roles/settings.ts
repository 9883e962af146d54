import { DEFAULT_TEMPLATES } from "../../features/default-templates.js";
import type { StageTemplates } from "../../features/stages.js";
import type { ClusterOptions } from "../../learn/cluster-training.js";
import type { NetworkOptions } from "../../learn/network-training.js";
import type { FitOptions } from "../../learn/prior.js";

type Fit = Pick<FitOptions, "variance" | "minCount" | "prune" | "iterations">;

export interface RoleSettings
  extends Record<"tagger" | "finder" | "chooser" | "identifier" | "classifier" | "decoder", Fit> {
  seed: number;
  templates: StageTemplates;
  /**
   * Each stage learns from what the stages before it say of sentences that they were not trained on. The corpus is cut
   * into `folds` parts for this, and the decoders learn from the first `decoderFolds` of them.
   */
  folds: number;
  decoderFolds: number;
  /** Roles seen fewer times are not learnt. */
  minRoleCount: number;
  /** The least probability at which identification lets a candidate through. */
  keepAbove: number;
  network: Omit<NetworkOptions, "seed" | "onEpoch">;
  clusters: Omit<ClusterOptions, "seed">;
}

export const DEFAULT_SETTINGS: RoleSettings = {
  seed: 1,
  templates: DEFAULT_TEMPLATES,
  folds: 5,
  decoderFolds: 1,
  minRoleCount: 8,
  keepAbove: 0.02,
  tagger: { variance: 2, minCount: 3, prune: 0.4, iterations: 30 },
  finder: { variance: 1, minCount: 1, prune: 0.05, iterations: 80 },
  chooser: { variance: 1, minCount: 1, prune: 0.04, iterations: 60 },
  identifier: { variance: 0.5, minCount: 2, prune: 0.05, iterations: 60 },
  classifier: { variance: 1, minCount: 2, prune: 0.1, iterations: 60 },
  decoder: { variance: 0.03, minCount: 5, prune: 0.02, iterations: 60 },
  network: {
    units: 96,
    epochs: 10,
    minCount: 3,
    rate: 0.002,
    embeddingRate: 0.1,
    dropout: 0.2,
    featureDropout: 0.1,
    rarity: 1,
  },
  clusters: { count: 32, lambda: 1, sample: 6000 },
};
