/** In a file of its own so that the command can list them without loading the learners. */
export const EXPERIMENTS = {
  "yang-table-2": "the generalized feature against the baseline, word vectors and word clusters",
  "yang-table-3": "ablation and greedy selection",
  "yang-figure-2": "the number of clusters, K",
  "yang-figure-3": "the weight of the flat tree, λ",
  "yang-figure-4": "stability over the seeds of K-means",
  "yang-table-4": "out of domain",
  "yang-table-5": "the feature in a dependency-based system",
  "yu-table-4": "the CRF's feature subsets, by cross-validation",
  "yu-figure-2": "the CRF's learning curve",
  "yu-table-5": "the CRF against MaxEnt, role by role",
} as const;

export type ExperimentName = keyof typeof EXPERIMENTS;
