import type { Heap } from "../kernel/heap.js";
import { Atom } from "./atoms.js";
import { TagAtom } from "./tag-atoms.js";
import { atomsOf, Templates } from "./templates.js";

/** The templates of each model in the pipeline, in the order in which they run. */
export interface StageTemplates {
  /** Restores the tags that a dependency parse lacks. */
  tagger: string[];
  /** Whether a token is a predicate. */
  finder: string[];
  /** Which roleset it has. */
  chooser: string[];
  /** Whether a candidate is an argument. */
  identifier: string[];
  /** The first-pass role, by MaxEnt and by a network. */
  classifier: string[];
  network: string[];
  /** The final role, by the CRF or by MaxEnt, which also weigh the first pass's scores. */
  decoder: string[];
}

/** The network's templates are in two parts, since those about the predicate alone serve all its candidates. */
export type Stages = Record<keyof StageTemplates | "networkShared", Templates>;

export function compileStages(heap: Heap, templates: StageTemplates): Stages {
  const before = (list: string[], next: number): Templates => new Templates(heap, list, Atom, next - 1);
  const isShared = (template: string): boolean => atomsOf(template, Atom, Infinity).every((atom) => atom < Atom.side);
  return {
    tagger: new Templates(heap, templates.tagger, TagAtom, Infinity),
    finder: before(templates.finder, Atom.roleset),
    chooser: before(templates.chooser, Atom.side),
    identifier: before(templates.identifier, Atom.category),
    classifier: before(templates.classifier, Atom.cluster),
    networkShared: before(templates.network.filter(isShared), Atom.side),
    network: before(
      templates.network.filter((template) => !isShared(template)),
      Atom.cluster,
    ),
    decoder: before(templates.decoder, Infinity),
  };
}
