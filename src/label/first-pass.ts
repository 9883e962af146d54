import { FrameContext } from "../features/frame-atoms.js";
import type { RoleSet } from "../features/role-set.js";
import { MOST_SHORTLISTED } from "../features/shortlist.js";
import { Network } from "../learn/feed-forward.js";
import { LinearScorer, strideOf } from "../learn/linear.js";
import type { RoleWeights } from "../model/role-model.js";
import type { Workbench } from "./workbench.js";

/** The network all but never overturns a label that MaxEnt is this sure of, so there MaxEnt votes for both. */
const SURE = 0.85;

/** Labels each shortlisted candidate on its own, with MaxEnt and a network, and describes the frame that results. */
export class FirstPass {
  /** For each candidate, MaxEnt's scores and then the network's. */
  readonly votes: Float32Array[];
  readonly labels = new Int32Array(MOST_SHORTLISTED);
  private readonly strengths = new Float32Array(MOST_SHORTLISTED);
  private readonly classifier: LinearScorer;
  private readonly network: Network;
  private readonly context: FrameContext;
  private readonly sums: Float32Array;
  private readonly labelCount: number;

  constructor(
    private readonly bench: Workbench,
    roles: RoleSet,
    weights: Pick<RoleWeights, "classifier" | "network">,
  ) {
    const { heap, analysis } = bench;
    this.labelCount = roles.names.length;
    this.sums = heap.allocate(Float32Array, strideOf(this.labelCount));
    this.votes = Array.from({ length: MOST_SHORTLISTED }, () => heap.allocate(Float32Array, this.sums.length * 2));
    this.classifier = new LinearScorer(heap, weights.classifier, this.labelCount);
    this.network = new Network(heap, weights.network, this.labelCount, bench.shortlist.predicateVector.length);
    this.context = new FrameContext(roles, analysis.language);
  }

  run(): void {
    const { heap, shortlist, stages, atoms } = this.bench;
    const { kernel } = heap;
    const { sums, labels, labelCount } = this;
    const [sumsAt, stride] = [sums.byteOffset, sums.length];
    let isShared = false;
    for (let i = 0; i < shortlist.count; i++) {
      const linear = this.votes[i].byteOffset;
      const network = linear + stride * 4;
      this.classifier.score(linear, stages.classifier.keysOf(shortlist.atoms[i]));
      kernel.softmax(sumsAt, linear, labelCount, stride);
      if (sums[kernel.argMax(sumsAt, labelCount)] > SURE) kernel.copy(network, linear, stride);
      else {
        if (!isShared) this.network.share(stages.networkShared.keysOf(atoms), shortlist.predicateVector.byteOffset);
        isShared = true;
        this.network.score(network, stages.network.keysOf(shortlist.atoms[i]), shortlist.vectors[i].byteOffset);
      }
      kernel.addScaled(sumsAt, linear, 1, network, stride);
      labels[i] = kernel.argMax(sumsAt, labelCount);
      this.strengths[i] = sums[labels[i]] - sums[0];
    }
    this.context.describe(shortlist, labels, this.strengths);
  }
}
