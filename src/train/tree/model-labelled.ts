/** A model-labelled corpus, in parts that are made one at a time, since it is too large to hold. */
export interface ModelLabelled<P> {
  parts: readonly (() => P)[];
  /** The network's features are chosen by their counts in the gold examples and this many parts. */
  counted: number;
}

export const NO_PARTS: ModelLabelled<never> = { parts: [], counted: 0 };

export function mapParts<P, Q>({ parts, counted }: ModelLabelled<P>, change: (part: P) => Q): ModelLabelled<Q> {
  return { parts: parts.map((read) => (): Q => change(read())), counted };
}

/** The first `count` parts, each made when it is reached. */
export function firstParts<P>({ parts }: ModelLabelled<P>, count: number): IteratorObject<P> {
  return parts
    .values()
    .take(count)
    .map((read) => read());
}
