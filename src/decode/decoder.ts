import { Atom } from "../core/atoms.js";
import type { DecoderName } from "../core/choices.js";
import type { Language } from "../languages/language.js";
import type { Centroids } from "../linear/kmeans.js";
import { LinearClassifier, type LinearWeights } from "../linear/linear.js";
import { softmaxOfRows } from "../runtime/neural.js";
import { Templates } from "../runtime/templates.js";
import { workspace } from "../runtime/workspace.js";
import { Clusters } from "./clusters.js";
import type { CrfWeights } from "./crf.js";
import { FrameFeatures, standaloneLogits } from "./frame-atoms.js";
import { marginalise, spansBefore, Transitions } from "./lattice.js";
import type { RoleSet } from "./role-set.js";
import type { CandidateSpan, ScoredSpans } from "./scored.js";
import { type Beam, viterbi } from "./viterbi.js";

/**
 * F1 gains from an argument that is more than about 0.38 likely, whether or not it beats leaving the span out. The bonus
 * lets the best path take those, and the floor keeps the rest out of it.
 */
const BEAM: Beam = { floor: 0.38, width: 24, bonus: 0.7 };
/** A label that scores this far below the best has under 1/400 of its probability, and is left out of the sums. */
const LABEL_BEAM = 6;

export interface DecoderWeights {
  centroids: Centroids;
  crf: CrfWeights;
  maxent: LinearWeights;
}

export interface DecodedArgument {
  span: CandidateSpan;
  label: number;
  /** Before calibration. */
  probability: number;
}

/** Chooses a predicate's arguments from any scorer's spans. */
export class Decoder {
  private readonly features: FrameFeatures;
  private readonly clusters: Clusters;
  private readonly classifiers: Record<DecoderName, LinearClassifier>;
  private readonly transitions: Record<DecoderName, Transitions>;

  constructor(
    readonly roles: RoleSet,
    language: Language,
    templates: readonly string[],
    { centroids, crf, maxent }: DecoderWeights,
  ) {
    const labelCount = roles.names.length;
    const compiled = new Templates(templates, Atom);
    this.features = new FrameFeatures(roles, language);
    this.clusters = new Clusters(centroids);
    this.classifiers = { crf: new LinearClassifier(crf, compiled), maxent: new LinearClassifier(maxent, compiled) };
    this.transitions = { crf: new Transitions(labelCount, crf.transitions), maxent: new Transitions(labelCount) };
  }

  /** The arguments in sentence order. */
  decode(scored: ScoredSpans, name: DecoderName): DecodedArgument[] {
    return scored.spans.length === 0 ? [] : workspace.scoped(() => this.bestArguments(scored, name));
  }

  private bestArguments(scored: ScoredSpans, name: DecoderName): DecodedArgument[] {
    const { spans } = scored;
    const transitions = this.transitions[name];
    this.features.describe(scored);
    this.clusters.assign(scored);
    const logits = name === "crf" ? scored.logits : standaloneLogits(scored);
    const scores = workspace.matrix(spans.length, logits.columns);
    for (let i = 0; i < spans.length; i++) this.classifiers[name].addScoresTo(scores, i, spans[i].atoms, logits);

    const lattice = { scores, before: spansBefore(spans), optional: true };
    const marginals =
      name === "crf"
        ? marginalise(lattice, transitions, LABEL_BEAM).marginals
        : softmaxOfRows(scores, () => transitions.labelCount, LABEL_BEAM);
    const labels = viterbi(lattice, transitions, marginals, this.roles.rules, BEAM);

    const found = new Array<DecodedArgument>(labels.reduce((count, label) => count + Math.sign(label), 0));
    for (let i = 0, next = 0; i < spans.length; i++) {
      const label = labels[i];
      if (label !== 0) found[next++] = { span: spans[i], label, probability: marginals.get(i, label) };
    }
    return found;
  }
}
