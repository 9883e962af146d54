import { Atom } from "../features/atoms.js";
import type { RoleSet } from "../features/role-set.js";
import { MOST_SHORTLISTED, type Shortlist } from "../features/shortlist.js";
import { Clusters } from "../learn/clusters.js";
import { Lattice, spansBefore } from "../learn/lattice.js";
import { LinearScorer } from "../learn/linear.js";
import { type Beam, viterbi } from "../learn/viterbi.js";
import type { RoleWeights } from "../model/role-model.js";
import type { Decoder } from "../syntax/frame.js";
import type { Workbench } from "./workbench.js";

/** The best path can hold a label that is probably wrong. Leaving out those below this floor gave the best F1. */
const BEAM: Beam = { floor: 0.35, width: 24 };

/** Needs the flat trees that the first pass made. */
export function assignClusters(shortlist: Shortlist, clusters: Clusters): void {
  for (let i = 0; i < shortlist.count; i++) {
    const atoms = shortlist.atoms[i];
    atoms[Atom.cluster] = clusters.nearest(shortlist.vectors[i].byteOffset, atoms[Atom.flatTree]);
  }
}

/** Gives the shortlist its final labels, from the first pass's scores, the frame's features and the cluster. */
export class SecondPass {
  readonly labels = new Int32Array(MOST_SHORTLISTED);
  /** The probability of each of those labels. */
  readonly probabilities = new Float64Array(MOST_SHORTLISTED);
  private readonly clusters: Clusters;
  private readonly decoders: Record<Decoder, { scorer: LinearScorer; lattice: Lattice }>;

  constructor(
    private readonly bench: Workbench,
    private readonly roles: RoleSet,
    weights: Pick<RoleWeights, "centroids" | Decoder>,
  ) {
    const { heap } = bench;
    const labelCount = roles.names.length;
    const [crf, maxent] = [weights.crf, weights.maxent].map((decoderWeights) => ({
      scorer: new LinearScorer(heap, decoderWeights, labelCount),
      lattice: new Lattice(heap, labelCount, true, MOST_SHORTLISTED),
    }));
    crf.lattice.setTransitions(weights.crf.transitions);
    this.decoders = { crf, maxent };
    this.clusters = new Clusters(heap, weights.centroids);
  }

  run(decoder: Decoder, votes: readonly Float32Array[]): void {
    const { shortlist, stages } = this.bench;
    const { scorer, lattice } = this.decoders[decoder];
    assignClusters(shortlist, this.clusters);
    lattice.count = shortlist.count;
    for (let i = 0; i < shortlist.count; i++) {
      lattice.before[i] = spansBefore(shortlist.starts, shortlist.ends, i);
      const scores = lattice.scores.byteOffset + i * lattice.stride * 4;
      scorer.score(scores, stages.decoder.keysOf(shortlist.atoms[i]), votes[i].byteOffset);
    }
    if (decoder === "crf") lattice.marginalise();
    else lattice.normaliseEach();
    viterbi(lattice, this.roles.rules, BEAM, this.labels);
    for (let i = 0; i < shortlist.count; i++)
      this.probabilities[i] = lattice.marginals[i * lattice.stride + this.labels[i]];
  }
}
