/** How a candidate's span was made. The values are features in trained models: add members only at the end. */
export const enum Cut {
  /** A whole phrase or subtree. */
  Whole,
  Word,
  /** A phrase above the predicate, without the branch that holds the predicate. */
  Remainder,
  /** A prepositional phrase or clause without its marker. */
  Unmarked,
  /** Without the words that the parser hung on its end, or on its start. */
  TrimmedEnd,
  TrimmedStart,
  /** With the next phrase joined on. */
  Joined,
  /** A phrase from inside another candidate. */
  Detached,
  /** With the brackets or quotation marks around it. */
  Enclosed,
  /** From after the predicate to where a phrase or the sentence ends, across subtrees. */
  Stretched,
  /** Beside the predicate, but attached elsewhere. */
  Stray,
  /** Near the predicate, and found by its words' classes more than by the tree. */
  Chunk,
}

/** The search goes outward from the predicate and stops here, so that no sentence takes quadratic time. */
export const MAX_CANDIDATES = 96;

/** The spans that may be arguments of one predicate. The arrays are reused from predicate to predicate. */
export class CandidateList {
  count = 0;
  readonly starts = new Int32Array(MAX_CANDIDATES);
  readonly ends = new Int32Array(MAX_CANDIDATES);
  /** The content word. */
  readonly heads = new Int32Array(MAX_CANDIDATES);
  readonly cuts = new Int32Array(MAX_CANDIDATES);
  /** Hashes, in the scheme's own terms: the span's label, what lies beside it, and its path to the predicate. */
  readonly labels = new Int32Array(MAX_CANDIDATES);
  readonly contexts = new Int32Array(MAX_CANDIDATES);
  readonly paths = new Int32Array(MAX_CANDIDATES);
  readonly pathLengths = new Int32Array(MAX_CANDIDATES);
  predicate = 0;
  private particles: readonly number[] = [];

  reset(predicate: number, particles: readonly number[]): void {
    this.count = 0;
    this.predicate = predicate;
    this.particles = particles;
  }

  /** False for a span that is empty, already listed, or holds the predicate or one of its particles. */
  admits(start: number, end: number, head: number): boolean {
    const { count, starts, ends, particles, predicate } = this;
    if (count === MAX_CANDIDATES || head < start || head >= end || (start <= predicate && predicate < end))
      return false;
    for (let i = 0; i < particles.length; i++) if (start <= particles[i] && particles[i] < end) return false;
    for (let i = count - 1; i >= 0; i--) if (starts[i] === start && ends[i] === end) return false;
    return true;
  }

  /** The span must be one that the list admits. */
  add(
    start: number,
    end: number,
    head: number,
    cut: Cut,
    label: number,
    context: number,
    path: number,
    pathLength: number,
  ): void {
    const { count } = this;
    this.starts[count] = start;
    this.ends[count] = end;
    this.heads[count] = head;
    this.cuts[count] = cut;
    this.labels[count] = label;
    this.contexts[count] = context;
    this.paths[count] = path;
    this.pathLengths[count] = pathLength;
    this.count++;
  }
}
