/** A stretch of a file that can be read without the rest. It is empty when nothing is left. */
export interface Extent {
  start: number;
  end: number;
  /** False if more text might lengthen it. */
  complete: boolean;
}
