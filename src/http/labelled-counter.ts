import { Counter, type CounterConfiguration } from "prom-client";

/**
 * A counter for what every request does. prom-client hashes the labels at each increment, which costs as much as
 * labelling a word or two, so the counts wait in a map until a scrape.
 */
export class LabelledCounter {
  private readonly waiting = new Map<string, Map<number | undefined, number>>();

  /** It has one label or two, and the second is a number. */
  constructor(configuration: CounterConfiguration<string>) {
    const counter = new Counter({
      ...configuration,
      collect: (): void => {
        for (const [first, counts] of this.waiting) {
          for (const [second, count] of counts) {
            counter.labels(first, ...(second === undefined ? [] : [String(second)])).inc(count);
          }
        }
        this.waiting.clear();
      },
    });
  }

  add(count: number, first: string, second?: number): void {
    const counts = this.waiting.get(first) ?? new Map<number | undefined, number>();
    if (counts.size === 0) this.waiting.set(first, counts);
    counts.set(second, (counts.get(second) ?? 0) + count);
  }
}
