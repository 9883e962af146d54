import type { Heap } from "../kernel/heap.js";
import type { NetworkInputs } from "../learn/feed-forward.js";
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
  /** The first-pass role, by MaxEnt. */
  classifier: string[];
  /** Where MaxEnt is unsure: what the network embeds, and what it scores the roles by directly. */
  network: string[];
  conjunctions: string[];
  /** The final role, by the CRF or by MaxEnt, which also weigh the first pass's scores. */
  decoder: string[];
}

export interface Stages extends Record<Exclude<keyof StageTemplates, "network" | "conjunctions">, Templates> {
  /** The templates about the predicate alone serve all its candidates. */
  network: NetworkInputs<Templates>;
}

/** Read at the places of each numbered role in turn, so that an agent is an agent whatever its number. */
const ROLE_TRAITS = ["role0", "gloss0"];

export function compileStages(heap: Heap, templates: StageTemplates): Stages {
  const before = (list: string[], next: number): Templates => new Templates(heap, list, Atom, next - 1);
  const isShared = (template: string): boolean => atomsOf(template, Atom, Infinity).every((atom) => atom < Atom.side);
  return {
    tagger: new Templates(heap, templates.tagger, TagAtom, Infinity),
    finder: before(templates.finder, Atom.roleset),
    chooser: before(templates.chooser, Atom.side),
    identifier: before(templates.identifier, Atom.category),
    classifier: before(templates.classifier, Atom.pathLength),
    network: {
      shared: before(templates.network.filter(isShared), Atom.side),
      own: before(
        templates.network.filter((template) => !isShared(template)),
        Atom.cluster,
      ),
      conjunctions: before(templates.conjunctions, Atom.cluster),
      traits: before(ROLE_TRAITS, Atom.side),
    },
    decoder: before(templates.decoder, Infinity),
  };
}
