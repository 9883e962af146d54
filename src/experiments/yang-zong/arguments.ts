import { Analysis } from "../../features/analysis.js";
import { ATOM_ROW, Atom } from "../../features/atoms.js";
import { outlineCandidate } from "../../features/candidate-atoms.js";
import { MOST_SHORTLISTED } from "../../features/shortlist.js";
import { describeSurroundings } from "../../features/surrounding-atoms.js";
import { Templates } from "../../features/templates.js";
import type { Pointer } from "../../kernel/kernel.js";
import type { FitOptions } from "../../learn/prior.js";
import { type Choice, trainRanker } from "../../learn/ranker.js";
import { Table } from "../../learn/table.js";
import { WeightTable } from "../../learn/weight-tables.js";
import type { AnnotatedSentence, GoldFrame, RoleSpan } from "../../syntax/annotation.js";
import type { Sentence } from "../../syntax/sentence.js";
import { Link, type Skeleton } from "../../syntax/skeleton.js";
import { rootOfSpan } from "../../syntax/span-root.js";
import type { Lab } from "../lab.js";
import type { PredicateReader } from "../predicate-reader.js";

/** What makes a candidate a gold argument: its span, its root in the input's tree, or its content word. */
export type Match = "span" | "root" | "content";

/** The arguments that classification is given, a predicate after another and each predicate's in sentence order. */
export interface ArgumentSet {
  sentenceCount: number;
  /** Each has the arguments from `first` up to `end`. */
  predicates: { sentence: number; gold: GoldFrame; roleset: string | null; first: number; end: number }[];
  /** With its gold role, or "" if it has none. */
  spans: RoleSpan[];
  atoms: Table<Int32Array>;
  /** The sum of its words' vectors at unit length, its head's vector and its predicate's. */
  vectors: Table<Float32Array>;
}

interface Candidate extends RoleSpan {
  index: number;
  head: number;
}

const YES: Choice = { options: 1, answer: 0 };
const NO: Choice = { options: 1, answer: -1 };

function contentWord({ none, heads, links }: Skeleton, { start, end }: RoleSpan): number {
  const depthOf = (token: number): number => (token === none ? 0 : 1 + depthOf(heads[token]));
  const rankOf = (token: number): number => depthOf(token) + (links[token] === Link.Punctuation ? none : 0);
  let best = start;
  for (let token = start + 1; token < end; token++) if (rankOf(token) <= rankOf(best)) best = token;
  return best;
}

/** Gives each argument of a span-based corpus the content word that these trees put highest in it. */
export function withContentHeads({ language, lexicon }: Lab, sentences: readonly AnnotatedSentence[]): GoldFrame[][] {
  const analysis = new Analysis(language, lexicon, {});
  return sentences.map(({ sentence, frames }) => {
    if (frames.length > 0) analysis.read(sentence);
    return frames.map((frame) => ({
      ...frame,
      arguments: frame.arguments.map((span) => ({ ...span, head: contentWord(analysis.skeleton, span) })),
    }));
  });
}

/** Pruning and identification. */
export class ArgumentFinder {
  private readonly templates: Templates;

  constructor(
    private readonly reader: PredicateReader,
    private readonly match: Match,
    templates: readonly string[],
  ) {
    this.templates = new Templates(reader.bench.heap, templates, Atom, Infinity);
  }

  /** Extracts the examples of identification, and returns what trains on them. */
  identifierTraining(sentences: readonly AnnotatedSentence[]): (options: FitOptions) => WeightTable {
    const { heap } = this.reader.bench;
    const features = new Table(Int32Array, this.templates.count);
    const choices: Choice[] = [];
    for (const { sentence, frame } of this.reader.read(sentences)) {
      for (const candidate of this.candidatesOf(sentences[sentence].sentence, frame)) {
        features.push(this.templates.keysOf(this.atomsOf(candidate)));
        choices.push(candidate.role === "" ? NO : YES);
      }
    }
    return (options: FitOptions): WeightTable =>
      new WeightTable(heap, trainRanker(heap, features, choices, options), this.templates);
  }

  /** Those that the identifier finds or, without one, the gold arguments. Then the gold is only those among the candidates. */
  collect(sentences: readonly AnnotatedSentence[], identifier?: WeightTable): ArgumentSet {
    const { shortlist, atomsAt, analysis } = this.reader.bench;
    const { dimensions, stride } = analysis.lexicon.vectors;
    const set: ArgumentSet = {
      sentenceCount: sentences.length,
      predicates: [],
      spans: [],
      atoms: new Table(Int32Array, ATOM_ROW),
      vectors: new Table(Float32Array, 3 * dimensions),
    };
    for (const { sentence, frame, reading } of this.reader.read(sentences)) {
      const candidates = this.candidatesOf(sentences[sentence].sentence, frame);
      const chosen = (identifier ? this.identify(candidates, identifier) : candidates.filter(({ role }) => role !== ""))
        .slice(0, MOST_SHORTLISTED)
        .sort((a, b) => a.head - b.head);
      const first = set.spans.length;
      const gold = identifier ? frame : { ...frame, arguments: chosen };
      set.predicates.push({ sentence, gold, roleset: reading.sense.id, first, end: first + chosen.length });
      set.spans.push(...chosen);
      shortlist.fill(
        chosen.map(({ index }) => index),
        atomsAt,
      );
      shortlist.readPredicateVector();
      for (const i of chosen.keys()) {
        shortlist.surround(i);
        const vectors = [shortlist.vectors[i], shortlist.vectors[i].subarray(stride), shortlist.predicateVector];
        set.atoms.push(shortlist.atoms[i]);
        set.vectors.push(...vectors.map((vector) => vector.subarray(0, dimensions)));
      }
    }
    return set;
  }

  /** Where heads are what counts, the first candidate with each head stands for it. */
  private candidatesOf(sentence: Sentence, frame: GoldFrame): Candidate[] {
    const { count, starts, ends, heads } = this.reader.bench.analysis.candidates;
    const found: Candidate[] = [];
    for (let index = 0; index < count; index++) {
      const [start, end] = [starts[index], ends[index]];
      const head = this.match === "root" ? rootOfSpan(sentence, start, end, heads[index]) : heads[index];
      const isSame = (other: RoleSpan): boolean =>
        this.match === "span" ? other.start === start && other.end === end : (other.head ?? other.start) === head;
      if (!found.some(isSame)) found.push({ index, start, end, head, role: frame.arguments.find(isSame)?.role ?? "" });
    }
    return found;
  }

  private atomsOf({ index }: Candidate): Pointer {
    const { analysis, atoms } = this.reader.bench;
    outlineCandidate(analysis, index, atoms);
    describeSurroundings(analysis, index, atoms);
    return atoms.byteOffset;
  }

  /** Those more likely to be arguments than not. Of two spans that overlap, the likelier stays. */
  private identify(candidates: Candidate[], identifier: WeightTable): Candidate[] {
    const scored = candidates.map((candidate) => ({ candidate, score: identifier.sum(this.atomsOf(candidate)) }));
    const kept: Candidate[] = [];
    for (const { candidate, score } of scored.sort((a, b) => b.score - a.score)) {
      const overlaps =
        this.match === "span" && kept.some(({ start, end }) => start < candidate.end && candidate.start < end);
      if (score > 0 && !overlaps) kept.push(candidate);
    }
    return kept;
  }
}
