import type { Heap } from "../kernel/heap.js";
import type { Kernel } from "../kernel/kernel.js";
import type { Analysis } from "./analysis.js";
import { ATOM_ROW } from "./atoms.js";
import { detailCandidate, outlineCandidate } from "./candidate-atoms.js";

export const MOST_SHORTLISTED = 24;

/** One predicate's likely arguments, described in full, in order of their ends. */
export class Shortlist {
  count = 0;
  readonly starts = new Int32Array(MOST_SHORTLISTED);
  readonly ends = new Int32Array(MOST_SHORTLISTED);
  readonly heads = new Int32Array(MOST_SHORTLISTED);
  readonly atoms: Int32Array[];
  readonly predicateVector: Float32Array;
  /** For each, the sum of its words' vectors at unit length, then its head's vector. */
  readonly vectors: Float32Array[];
  private readonly kernel: Kernel;
  private readonly wordVectors: number;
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
  }

  /** `picks` are places in the analysis's candidate list. */
  fill(picks: readonly number[], predicateAtoms: Int32Array): void {
    const { analysis, kernel, stride } = this;
    const { candidates } = analysis;
    this.count = picks.length;
    kernel.zero(this.predicateVector.byteOffset, stride);
    this.addWord(this.predicateVector.byteOffset, candidates.predicate);
    for (let i = 0; i < picks.length; i++) {
      const candidate = picks[i];
      const atoms = this.atoms[i];
      this.starts[i] = candidates.starts[candidate];
      this.ends[i] = candidates.ends[candidate];
      this.heads[i] = candidates.heads[candidate];
      kernel.copy(atoms.byteOffset, predicateAtoms.byteOffset, ATOM_ROW);
      outlineCandidate(analysis, candidate, atoms);
      detailCandidate(analysis, candidate, atoms);

      const sum = this.vectors[i].byteOffset;
      kernel.zero(sum, stride * 2);
      for (let token = this.starts[i]; token < this.ends[i]; token++) this.addWord(sum, token);
      kernel.scale(sum, 1 / (Math.sqrt(kernel.dot(sum, sum, stride)) || 1), sum, stride);
      this.addWord(sum + stride * 4, this.heads[i]);
    }
  }

  overlap(a: number, b: number): boolean {
    return this.starts[a] < this.ends[b] && this.starts[b] < this.ends[a];
  }

  private addWord(sum: number, token: number): void {
    const { skeleton, lexicon } = this.analysis;
    this.kernel.addBytes(
      sum,
      lexicon.vectors.scale,
      this.wordVectors + skeleton.vectorRows[token] * this.stride,
      this.stride,
    );
  }
}
