import type { GoldFrame } from "../../core/annotation.js";
import { spansBefore } from "../../decode/lattice.js";
import type { RoleSet } from "../../decode/role-set.js";
import { overlap, type Span } from "../../decode/scored.js";
import { LinearClassifier, type LinearWeights, strideOf } from "../../linear/linear.js";
import { trainMaxEnt } from "../../linear/maxent.js";
import { Table } from "../../linear/table.js";
import { workspace } from "../../runtime/workspace.js";
import { type Shortlist, shortlistOf } from "../../scorers/tree/features/shortlist.js";
import { doubtOf, networkInput, type RoleClassifierWeights } from "../../scorers/tree/role-classifier.js";
import { reported } from "../progress.js";
import { type Dataset, type Example, goldLabels, type Visit, visit } from "./dataset.js";
import { type ModelLabelled, mapParts, sampleOf } from "./model-labelled.js";
import type { NetworkExamples } from "./network-examples.js";
import { trainRoleNetwork } from "./role-network.js";

/** Calls `use` for each predicate with its shortlist, the places in it whose label is known, and their labels. */
function visitShortlists(
  { extractor, roles }: Dataset,
  examples: readonly Example[],
  use: (known: number[], labels: number[], shortlist: Shortlist, at: Visit) => void,
): void {
  visit(extractor, examples, (at) => {
    const { instance, example, candidates, atoms } = at;
    const gold = goldLabels(roles, at);
    const shortlist = shortlistOf(extractor, candidates, instance.picks, atoms);
    // Where only some arguments are marked, a span that overlaps one of them is still known to be it or not.
    const known = [...shortlist.spans.keys()].filter(
      (i) => !example.partial || instance.frame.arguments.some((marked) => overlap(marked, shortlist.spans[i])),
    );
    if (known.length > 0)
      use(
        known,
        known.map((i) => gold[instance.picks[i]]),
        shortlist,
        at,
      );
  });
}

function trainClassifier(dataset: Dataset, examples: readonly Example[]): LinearWeights {
  const { stages, roles, settings, begin } = dataset;
  const features = new Table(Int32Array, stages.classifier.count);
  const labels: number[] = [];
  visitShortlists(dataset, examples, (known, gold, { spans }) => {
    for (const i of known) features.push(stages.classifier.keysOf(spans[i].atoms));
    labels.push(...gold);
  });
  return trainMaxEnt(
    { features, labels, labelCount: roles.names.length },
    reported(begin, "first-pass MaxEnt", settings.classifier),
  );
}

/** How likely each label is to be a span's: its gold one is certain, unless the frame is model-labelled. */
function targetOf(roles: RoleSet, { possible }: GoldFrame, span: Span, gold: number): Float32Array {
  const target = new Float32Array(strideOf(roles.names.length));
  if (possible === undefined) return target.fill(1, gold, gold + 1);
  target[0] = 1;
  for (const { role, start, end, probability } of possible) {
    const label = start === span.start && end === span.end ? roles.names.indexOf(role) : -1;
    if (label < 1) continue;
    target[label] = Math.min(probability, target[0]);
    target[0] -= target[label];
  }
  return target;
}

function networkExamples(dataset: Dataset, examples: readonly Example[], weights: LinearWeights): NetworkExamples {
  const { extractor, stages, roles } = dataset;
  const { shared, own, conjunctions, traits } = stages.network;
  const labelCount = roles.names.length;
  const { stride } = extractor.lexicon.vectors;
  const classifier = new LinearClassifier(weights, stages.classifier);
  const keysFor = ({ count }: { count: number }): Table<Int32Array> => new Table(Int32Array, count);
  const found: NetworkExamples = {
    features: {
      shared: keysFor(shared),
      own: keysFor(own),
      conjunctions: keysFor(conjunctions),
      traits: keysFor(traits),
    },
    predicateVectors: new Table(Float32Array, stride),
    spanVectors: new Table(Float32Array, 2 * stride),
    earlierLogits: new Table(Float32Array, strideOf(labelCount)),
    targets: new Table(Float32Array, strideOf(labelCount)),
    labelCount,
    traitLabels: roles.described,
    firsts: [0],
    before: [],
  };
  const { features } = found;
  visitShortlists(dataset, examples, (known, labels, shortlist, { candidates, instance }) => {
    const scored = { ...shortlist, logits: workspace.matrix(shortlist.spans.length, strideOf(labelCount)) };
    for (const i of known) classifier.addScoresTo(scored.logits, i, scored.spans[i].atoms);
    const input = networkInput(
      extractor,
      known.map((i) => doubtOf(extractor, candidates, scored, i)),
      roles.described.length,
    );
    for (const [i, atoms] of input.spans.entries()) {
      found.earlierLogits.push(input.earlierLogits.row(i).values);
      found.spanVectors.push(input.spanVectors.row(i).values);
      found.targets.push(targetOf(roles, instance.frame, scored.spans[known[i]], labels[i]));
      features.own.push(own.keysOf(atoms));
      features.conjunctions.push(conjunctions.keysOf(atoms));
    }
    features.shared.push(shared.keysOf(input.predicates[0]));
    for (const atoms of input.traits) features.traits.push(traits.keysOf(atoms));
    found.predicateVectors.push(input.predicateVectors.flat.values);
    found.firsts.push(found.targets.count);
    found.before.push(...spansBefore(known.map((i) => scored.spans[i])));
  });
  return found;
}

export function trainRoleClassifier(
  dataset: Dataset,
  examples: readonly Example[],
  modelLabelled: ModelLabelled<Example[]>,
): RoleClassifierWeights {
  const { network, seed } = dataset.settings;
  const classifier = trainClassifier(dataset, examples.concat(...sampleOf(modelLabelled)));
  const onProgress = dataset.begin("first-pass network");
  const parts = mapParts(modelLabelled, (part) => workspace.scoped(() => networkExamples(dataset, part, classifier)));
  return workspace.scoped(() => ({
    classifier,
    ...trainRoleNetwork(networkExamples(dataset, examples, classifier), { ...network, seed, onProgress }, parts),
  }));
}
