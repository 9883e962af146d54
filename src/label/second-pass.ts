import { Atom } from "../features/atoms.js";
import type { RoleSet } from "../features/role-set.js";
import { MOST_SHORTLISTED, type Shortlist } from "../features/shortlist.js";
import type { Pointer } from "../kernel/kernel.js";
import { Clusters } from "../learn/clusters.js";
import { Lattice, spansBefore } from "../learn/lattice.js";
import { LinearScorer } from "../learn/linear.js";
import { type Beam, Viterbi } from "../learn/viterbi.js";
import type { RoleWeights } from "../model/role-model.js";
import type { Decoder } from "../syntax/frame.js";
import type { Workbench } from "./workbench.js";

/**
 * F1 gains from an argument that is more than about 0.38 likely, whether or not it beats leaving the span out. The bonus
 * lets the best path take those, and the floor keeps the rest out of it.
 */
const BEAM: Beam = { floor: 0.38, width: 24, bonus: 0.7 };
/** A label that scores this far below the best has under 1/400 of its probability, and is left out of the sums. */
const REACH = 6;

/** Needs the flat trees that the first pass made. */
export function assignClusters(shortlist: Shortlist, clusters: Clusters): void {
  for (let i = 0; i < shortlist.count; i++) {
    const atoms = shortlist.atoms[i];
    atoms[Atom.cluster] = clusters.nearest(shortlist.vectorsAt[i], atoms[Atom.flatTree]);
  }
}

/** Gives the shortlist its final labels, from the first pass's scores, the frame's features and the cluster. */
export class SecondPass {
  readonly labels = new Int32Array(MOST_SHORTLISTED);
  /** The probability of each of those labels. */
  readonly probabilities = new Float64Array(MOST_SHORTLISTED);
  private readonly clusters: Clusters;
  private readonly decoders: Record<Decoder, { scorer: LinearScorer; lattice: Lattice; viterbi: Viterbi }>;

  constructor(
    private readonly bench: Workbench,
    roles: RoleSet,
    weights: Pick<RoleWeights, "centroids" | Decoder>,
  ) {
    const { heap } = bench;
    const labelCount = roles.names.length;
    const [crf, maxent] = [weights.crf, weights.maxent].map((decoderWeights) => {
      const scorer = new LinearScorer(heap, decoderWeights, bench.stages.decoder, labelCount);
      const lattice = new Lattice(heap, labelCount, true, MOST_SHORTLISTED, REACH);
      return { scorer, lattice, viterbi: new Viterbi(lattice, roles.rules, BEAM) };
    });
    crf.lattice.setTransitions(weights.crf.transitions);
    this.decoders = { crf, maxent };
    this.clusters = new Clusters(heap, weights.centroids);
  }

  run(decoder: Decoder, votes: readonly Pointer[]): void {
    const { shortlist } = this.bench;
    const { scorer, lattice, viterbi } = this.decoders[decoder];
    assignClusters(shortlist, this.clusters);
    lattice.count = shortlist.count;
    for (let i = 0; i < shortlist.count; i++) {
      lattice.before[i] = spansBefore(shortlist.starts, shortlist.ends, i);
      const scores = lattice.scoresAt + i * lattice.stride * 4;
      scorer.score(scores, shortlist.atomsAt[i], votes[i]);
    }
    if (decoder === "crf") lattice.marginalise();
    else lattice.normaliseEach();
    viterbi.decode(this.labels);
    for (let i = 0; i < shortlist.count; i++)
      this.probabilities[i] = lattice.marginals[i * lattice.stride + this.labels[i]];
  }
}
