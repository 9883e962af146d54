/** A model-labelled corpus, in parts that are made one at a time, since it is too large to hold. */
export interface ModelLabelled<P> {
  parts: readonly (() => P)[];
  /** How many of them are a sample, which MaxEnt holds beside the gold examples, and which chooses the features. */
  sampled: number;
}

export const NO_PARTS: ModelLabelled<never> = { parts: [], sampled: 0 };

export function mapParts<P, Q>({ parts, sampled }: ModelLabelled<P>, change: (part: P) => Q): ModelLabelled<Q> {
  return { parts: parts.map((read) => (): Q => change(read())), sampled };
}

/** The first parts, each made when it is reached. */
export function sampleOf<P>({ parts, sampled }: ModelLabelled<P>, count: number = sampled): IteratorObject<P> {
  return parts
    .values()
    .take(count)
    .map((read) => read());
}
