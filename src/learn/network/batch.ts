/**
 * Lays sequences out step by step: every first item, then every second item, and so on. With the longest sequence
 * first, those still running at a step are adjacent rows, and a recurrent layer advances them in one product.
 */
export class Batch {
  readonly rows: number;
  readonly steps: number;
  /** The first row of each step, and then `rows`. */
  private readonly starts: number[] = [0];

  /** `lengths` are in descending order. */
  constructor(readonly lengths: readonly number[]) {
    this.steps = lengths[0];
    for (let step = 0, running = lengths.length; step < this.steps; step++) {
      while (lengths[running - 1] <= step) running--;
      this.starts.push(this.starts[step] + running);
    }
    this.rows = this.starts[this.steps];
  }

  rowOf(sequence: number, step: number): number {
    return this.starts[step] + sequence;
  }

  /** How many sequences have an item at this step; 0 outside the batch. */
  running(step: number): number {
    return step < 0 || step >= this.steps ? 0 : this.starts[step + 1] - this.starts[step];
  }
}
