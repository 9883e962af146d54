import { type Heap, padded } from "../kernel/heap.js";
import type { Kernel, Pointer } from "../kernel/kernel.js";
import type { Analysis } from "./analysis.js";
import { ATOM_ROW, Atom } from "./atoms.js";
import { detailCandidate, outlineCandidate } from "./candidate-atoms.js";
import { describeSurroundings } from "./surrounding-atoms.js";

export const MOST_SHORTLISTED = 24;

// The compiler folds the members of a module's own constant, but not those of an import.
const A = Atom;
const PREDICATE_ATOMS = padded(Atom.side);
const MOST_RANK = 11;
/** So many words' vectors stand for a longer span. Their sum fits in 16 bits. */
const MOST_SUMMED = 256;

/** One predicate's likely arguments, described in detail, in order of their ends. */
export class Shortlist {
  count = 0;
  readonly starts = new Int32Array(MOST_SHORTLISTED);
  readonly ends = new Int32Array(MOST_SHORTLISTED);
  readonly heads = new Int32Array(MOST_SHORTLISTED);
  readonly atoms: Int32Array[];
  /** For each, the sum of its words' vectors at unit length and, once it is surrounded, its head's vector. */
  readonly vectors: Float32Array[];
  readonly predicateVector: Float32Array;
  /** Where those lie in the heap. Asking an array takes a call. */
  readonly atomsAt: Pointer[];
  readonly vectorsAt: Pointer[];
  readonly predicateVectorAt: Pointer;
  private picks: readonly number[] = [];
  /** The vector rows of a span's words. */
  private readonly rows: Int32Array;
  private readonly rowsAt: Pointer;
  private readonly kernel: Kernel;
  private readonly wordVectors: Pointer;
  private readonly stride: number;

  constructor(
    heap: Heap,
    private readonly analysis: Analysis,
  ) {
    const { stride, values } = analysis.lexicon.vectors;
    this.kernel = heap.kernel;
    this.stride = stride;
    this.wordVectors = heap.hold(values).byteOffset;
    this.atoms = Array.from({ length: MOST_SHORTLISTED }, () => heap.allocate(Int32Array, ATOM_ROW));
    this.vectors = this.atoms.map(() => heap.allocate(Float32Array, stride * 2));
    this.predicateVector = heap.allocate(Float32Array, stride);
    this.rows = heap.allocate(Int32Array, MOST_SUMMED);
    this.atomsAt = this.atoms.map((row) => row.byteOffset);
    this.vectorsAt = this.vectors.map((row) => row.byteOffset);
    this.predicateVectorAt = this.predicateVector.byteOffset;
    this.rowsAt = this.rows.byteOffset;
  }

  /** `picks` are places in the analysis's candidate list. */
  fill(picks: readonly number[], predicateAtoms: Pointer): void {
    const { analysis, starts, ends } = this;
    const { candidates } = analysis;
    this.picks = picks;
    this.count = picks.length;
    for (let i = 0; i < picks.length; i++) {
      starts[i] = candidates.starts[picks[i]];
      ends[i] = candidates.ends[picks[i]];
      this.heads[i] = candidates.heads[picks[i]];
    }
    for (let i = 0; i < picks.length; i++) {
      const atoms = this.atoms[i];
      this.kernel.copy(this.atomsAt[i], predicateAtoms, PREDICATE_ATOMS);
      outlineCandidate(analysis, picks[i], atoms);
      detailCandidate(analysis, picks[i], atoms);
      atoms[A.nesting] = this.nestingOf(i);
      this.sumWords(this.vectorsAt[i], starts[i], ends[i]);
    }
  }

  /** Adds what only the network reads. */
  surround(place: number): void {
    const { analysis, heads } = this;
    const { predicate } = analysis.candidates;
    describeSurroundings(analysis, this.picks[place], this.atoms[place]);
    this.atoms[place][A.rank] = this.rankOf(place, predicate);
    this.sumWords(this.vectorsAt[place] + this.stride * 4, heads[place], heads[place] + 1);
  }

  /** Fills `predicateVector`, which only the network reads. */
  readPredicateVector(): void {
    const { predicate } = this.analysis.candidates;
    this.sumWords(this.predicateVectorAt, predicate, predicate + 1);
  }

  overlap(a: number, b: number): boolean {
    return this.starts[a] < this.ends[b] && this.starts[b] < this.ends[a];
  }

  private nestingOf(place: number): number {
    const { starts, ends } = this;
    let nesting = 0;
    for (let other = 0; other < this.count; other++) {
      if (other === place) continue;
      const bit = starts[other] === starts[place] ? 1 : 2;
      if (starts[other] <= starts[place] && ends[other] >= ends[place]) nesting |= bit;
      else if (starts[other] >= starts[place] && ends[other] <= ends[place]) nesting |= bit << 2;
    }
    return nesting;
  }

  private rankOf(place: number, predicate: number): number {
    const { starts, ends } = this;
    let before = 0;
    let after = 0;
    for (let other = 0; other < this.count; other++) {
      const weight = starts[other] > predicate ? 4 : 1;
      if (ends[other] <= starts[place]) before += weight;
      else if (starts[other] >= ends[place]) after += weight;
    }
    return Math.min(before, MOST_RANK) * 16 + Math.min(after, MOST_RANK);
  }

  private sumWords(sum: Pointer, start: number, end: number): void {
    const { rows } = this;
    const { vectorRows } = this.analysis.skeleton;
    const count = Math.min(end - start, MOST_SUMMED);
    for (let i = 0; i < count; i++) rows[i] = vectorRows[start + i];
    this.kernel.unitSum(sum, this.wordVectors, this.rowsAt, count, this.stride);
  }
}
