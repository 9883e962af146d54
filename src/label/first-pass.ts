import { Atom } from "../features/atoms.js";
import { FrameContext } from "../features/frame-atoms.js";
import type { RoleSet } from "../features/role-set.js";
import { MOST_SHORTLISTED } from "../features/shortlist.js";
import type { Pointer } from "../kernel/kernel.js";
import { Network } from "../learn/feed-forward.js";
import { LinearScorer, strideOf } from "../learn/linear.js";
import type { FirstPassWeights, SureLeads } from "../model/role-model.js";
import type { Workbench } from "./workbench.js";

/** Labels each shortlisted candidate with MaxEnt and, where that is unsure, a network. Then describes the frame. */
export class FirstPass {
  /** For each candidate, a score for each label. */
  readonly scores: Float32Array[];
  readonly scoresAt: Pointer[];
  private readonly labels = new Int32Array(MOST_SHORTLISTED);
  private readonly strengths = new Float32Array(MOST_SHORTLISTED);
  private readonly classifier: LinearScorer;
  private readonly network: Network;
  private readonly context: FrameContext;
  private readonly labelCount: number;

  constructor(
    private readonly bench: Workbench,
    roles: RoleSet,
    weights: FirstPassWeights,
    private readonly sureAbove: SureLeads,
  ) {
    const { heap, analysis, stages } = bench;
    const labelCount = roles.names.length;
    this.labelCount = labelCount;
    this.scores = Array.from({ length: MOST_SHORTLISTED }, () => heap.allocate(Float32Array, strideOf(labelCount)));
    this.scoresAt = this.scores.map((row) => row.byteOffset);
    this.classifier = new LinearScorer(heap, weights.classifier, stages.classifier, labelCount);
    this.network = new Network(heap, weights, stages.network, labelCount, roles.described);
    this.context = new FrameContext(roles, analysis.language);
  }

  run(): void {
    const { heap, shortlist } = this.bench;
    const { kernel } = heap;
    const { labels, labelCount, sureAbove } = this;
    let isShared = false;
    for (let i = 0; i < shortlist.count; i++) {
      const scores = this.scores[i];
      const scoresAt = this.scoresAt[i];
      const atoms = shortlist.atomsAt[i];
      this.classifier.score(scoresAt, atoms);
      labels[i] = kernel.argMax(scoresAt, labelCount);
      // MaxEnt judges each span alone, so it cannot choose between two that overlap.
      const isContested = labels[i] !== 0 && shortlist.atoms[i][Atom.nesting] !== 0;
      if (isContested || kernel.lead(scoresAt, labelCount) <= (labels[i] === 0 ? sureAbove.none : sureAbove.role)) {
        shortlist.surround(i);
        if (!isShared) this.sharePredicate();
        isShared = true;
        this.network.correct(scores, atoms, shortlist.vectorsAt[i]);
        labels[i] = kernel.argMax(scoresAt, labelCount);
      }
      this.strengths[i] = scores[labels[i]] - scores[0];
    }
    this.context.describe(shortlist, labels, this.strengths);
  }

  /** In the scores, spans that overlap compete. This counts each one's rivals against it, so that it can stand alone. */
  discountRivals(): void {
    const { shortlist } = this.bench;
    for (let i = 0; i < shortlist.count; i++) {
      let odds = 1;
      for (let rival = 0; rival < shortlist.count; rival++) {
        if (rival !== i && this.labels[rival] !== 0 && shortlist.overlap(i, rival))
          odds += Math.exp(this.strengths[rival]);
      }
      this.scores[i][0] += Math.log(odds);
    }
  }

  private sharePredicate(): void {
    const { shortlist, atomsAt } = this.bench;
    shortlist.readPredicateVector();
    this.network.share(atomsAt, shortlist.predicateVectorAt);
  }
}
