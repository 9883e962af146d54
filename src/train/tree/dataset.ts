import type { AnnotatedSentence, Corpus, GoldFrame } from "../../core/annotation.js";
import { Atom } from "../../core/atoms.js";
import { rootOfSpan } from "../../core/span-root.js";
import type { RoleSet } from "../../decode/role-set.js";
import type { SenseCandidate } from "../../lexicon/senses.js";
import { workspace } from "../../runtime/workspace.js";
import type { CandidateList } from "../../scorers/tree/candidates/candidate-list.js";
import type { FeatureExtractor } from "../../scorers/tree/features/extractor.js";
import { describePredicate, describeSense } from "../../scorers/tree/features/predicate-atoms.js";
import type { Stages } from "../../scorers/tree/features/stages.js";
import type { BeginStep } from "../progress.js";
import type { TreeSettings } from "./settings.js";

/** A gold frame, with what the stages trained so far made of its predicate. */
export interface Instance {
  frame: GoldFrame;
  sense: SenseCandidate;
  /** The candidates that identification kept. */
  picks: number[];
}

export interface Example extends AnnotatedSentence {
  unit: Corpus["unit"];
  /** Every parse of one sentence is in the same fold. */
  fold: number;
  /** Only some of its predicates and arguments are marked, so an absent label is no evidence. */
  partial: boolean;
  instances: Instance[];
}

/** What every stage of training works with. */
export interface Dataset {
  examples: Example[];
  extractor: FeatureExtractor;
  stages: Stages;
  roles: RoleSet;
  settings: TreeSettings;
  begin: BeginStep;
}

/** An instance as serving would meet it. */
export interface Visit {
  instance: Instance;
  example: Example;
  /** Describes the predicate and its sense. */
  atoms: Int32Array;
  candidates: CandidateList;
}

/** Has the extractor read each sentence in turn, and gives `use` a fresh row of atoms for it. */
export function readEach<E extends AnnotatedSentence & { partial?: boolean }>(
  extractor: FeatureExtractor,
  examples: Iterable<E>,
  use: (example: E, atoms: Int32Array) => void,
): void {
  for (const example of examples) {
    if (example.sentence.words.length === 0) continue;
    workspace.scoped(() => {
      const atoms = workspace.atoms();
      atoms[Atom.partial] = Number(example.partial === true);
      extractor.read(example.sentence);
      use(example, atoms);
    });
  }
}

export function visit(extractor: FeatureExtractor, examples: readonly Example[], use: (visit: Visit) => void): void {
  const labelled = examples.filter(({ instances }) => instances.length > 0);
  readEach(extractor, labelled, (example, atoms) => {
    for (const instance of example.instances) {
      describePredicate(extractor, instance.frame.predicate, atoms);
      describeSense(instance.sense, atoms);
      use({ instance, example, atoms, candidates: extractor.candidatesOf(instance.frame.predicate, instance.sense) });
    }
  });
}

/** The label of each candidate. A gold span that is no candidate, or overlaps another, is left out. */
export function goldLabels(roles: RoleSet, { instance, example: { sentence, unit }, candidates }: Visit): number[] {
  const { count, starts, ends, heads } = candidates;
  const labels = new Array<number>(count).fill(0);
  const isFree = (i: number): boolean =>
    labels.every((label, k) => label === 0 || ends[k] <= starts[i] || ends[i] <= starts[k]);
  for (const { role, start, end, head } of instance.frame.arguments) {
    const found = labels.findIndex((_, i) => {
      const matches =
        unit === "span"
          ? starts[i] === start && ends[i] === end
          : rootOfSpan(sentence, starts[i], ends[i], heads[i]) === (head ?? start);
      return matches && isFree(i);
    });
    if (found >= 0) labels[found] = Math.max(0, roles.names.indexOf(role));
  }
  return labels;
}

/** For each of the first `count` folds, trains on the other folds and applies the result to it. */
export function crossApply<M>(
  examples: readonly Example[],
  count: number,
  train: (rest: Example[]) => M,
  apply: (model: M, heldOut: Example[]) => void,
): void {
  for (let fold = 0; fold < count; fold++) {
    const model = train(examples.filter((example) => example.fold !== fold));
    workspace.scoped(() =>
      apply(
        model,
        examples.filter((example) => example.fold === fold),
      ),
    );
  }
}
