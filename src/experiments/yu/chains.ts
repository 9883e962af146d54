import { Cut } from "../../candidates/candidate-list.js";
import { Atom } from "../../features/atoms.js";
import { detailCandidate, outlineCandidate } from "../../features/candidate-atoms.js";
import { YU_FEATURES } from "../../features/default-templates.js";
import { describeSurroundings } from "../../features/surrounding-atoms.js";
import { Templates } from "../../features/templates.js";
import type { Workbench } from "../../label/workbench.js";
import type { AnnotatedSentence, Corpus, GoldFrame, RoleSpan } from "../../syntax/annotation.js";
import { WordClass } from "../../syntax/skeleton.js";
import { rootOfSpan } from "../../syntax/span-root.js";
import type { SetName } from "../data.js";
import type { Lab } from "../lab.js";
import type { PredicateReader } from "../predicate-reader.js";
import { type Unit, unitsOf } from "./units.js";

export const OUTSIDE = "O";
const PREDICATE = "V";

/** One predicate's sentence as a sequence of units. */
export interface Chain {
  sentence: number;
  frame: GoldFrame;
  /** The root of each is its `head`. */
  spans: Omit<RoleSpan, "role">[];
  /** [unit][F1 to F17]. F8 and F9 are left for a first pass to fill. */
  keys: Int32Array;
  /** `B-ARG0`, `I-ARG0` and so on. An argument that does not begin and end with a unit is left out. */
  tags: string[];
}

/** The corpus's own trees, with the parser's entities where the corpus names none. */
export function sentencesWithEntities({ data }: Lab, set: SetName): AnnotatedSentence[] {
  const { sentences } = data.read("own", set);
  if (!data.has("auto", set) || sentences.some(({ sentence }) => sentence.entities)) return sentences;
  const parsed = data.read("auto", set).sentences;
  return sentences.map(({ sentence, frames }, i) => ({
    sentence: { ...sentence, entities: parsed[i].sentence.entities },
    frames,
  }));
}

function goldTags(spans: Chain["spans"], frame: GoldFrame, unit: Corpus["unit"]): string[] {
  const tags = spans.map(({ start }): string => (start === frame.predicate ? PREDICATE : OUTSIDE));
  for (const { role, start, end, head = start } of frame.arguments) {
    const first = spans.findIndex((span) => (unit === "span" ? span.start === start : span.head === head));
    const last = unit === "span" ? spans.findIndex((span) => span.end === end) : first;
    if (first < 0 || last < 0 || tags.slice(first, last + 1).some((tag) => tag !== OUTSIDE)) continue;
    tags.fill(`I-${role}`, first, last + 1)[first] = `B-${role}`;
  }
  return tags;
}

/** The arguments that a chain's tags spell. An `I-` tag that continues nothing begins an argument. */
export function argumentsOf({ spans }: Chain, tags: readonly string[]): RoleSpan[] {
  const found: RoleSpan[] = [];
  for (const [i, tag] of tags.entries()) {
    if (tag === OUTSIDE || tag === PREDICATE) continue;
    const role = tag.slice(2);
    if (tag[0] === "I" && tags[i - 1]?.slice(2) === role) found[found.length - 1].end = spans[i].end;
    else found.push({ role, ...spans[i] });
  }
  return found;
}

function describeUnit({ analysis, atoms }: Workbench, predicate: number, unit: Unit): void {
  const { start, end, head, label, path, pathLength } = unit;
  const { candidates, skeleton } = analysis;
  if (start === predicate) {
    atoms.fill(-1, Atom.side);
    return;
  }
  candidates.reset(predicate, []);
  candidates.add(start, end, head, Cut.Whole, label, 0, path, pathLength);
  outlineCandidate(analysis, 0, atoms);
  detailCandidate(analysis, 0, atoms);
  describeSurroundings(analysis, 0, atoms);
  // A preposition is a unit of its own, so F7 has to look outside the noun phrase.
  atoms[Atom.marker] = skeleton.words[skeleton.classes[head] === WordClass.Adposition ? head : skeleton.markers[head]];
  for (let token = start; token < end; token++) atoms[Atom.entity] ||= skeleton.entities[token];
}

/** A predicate read as an auxiliary has no arguments, as in the labeler, so its chain is empty. */
export function chainsOf(
  reader: PredicateReader,
  sentences: readonly AnnotatedSentence[],
  unit: Corpus["unit"],
): Chain[] {
  const { bench } = reader;
  const templates = new Templates(bench.heap, YU_FEATURES, Atom, Infinity);
  return Array.from(reader.read(sentences), ({ sentence: number, frame, reading }) => {
    const { sentence } = sentences[number];
    const units = reading.sense.isAuxiliary ? [] : unitsOf(sentence, bench.analysis.skeleton, frame.predicate);
    const keys = new Int32Array(units.length * templates.count);
    const spans = units.map((described, i) => {
      const { start, end, head } = described;
      describeUnit(bench, frame.predicate, described);
      keys.set(templates.keysOf(bench.atoms.byteOffset), i * templates.count);
      return { start, end, head: rootOfSpan(sentence, start, end, head) };
    });
    return { sentence: number, frame, spans, keys, tags: goldTags(spans, frame, unit) };
  });
}
