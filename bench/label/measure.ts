import type { Labeler } from "../../dist/index.js";

export const DEFAULT_SECONDS = 1.5;
const TURNS = 5;

/** What the parts of a run share. */
export interface Setup {
  data: string;
  set: "dev" | "test";
  python: string;
  labeler: Labeler;
  /** CPU time for one reading. */
  seconds: number;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The median CPU seconds of `work`, the collector's threads included, over `seconds` and after as long a warm-up. */
export function cpuSecondsOf(work: () => void, seconds: number): number {
  const passes = (): number[] => {
    const times: number[] = [];
    for (let spent = 0; spent < seconds; spent += times[times.length - 1]) times.push(cpuSeconds(work));
    return times;
  };
  passes();
  return quantile(passes(), 0.5);
}

/** A shared machine's speed drifts, so the two take turns. Gives the pair of rates whose ratio is the median. */
export async function inTurns(
  rate: () => Promise<number>,
  baseline: () => Promise<number> | number,
): Promise<[rate: number, baseline: number]> {
  const pairs: [number, number][] = [];
  while (pairs.length < TURNS) pairs.push([await rate(), await baseline()]);
  return pairs.sort(([a, b], [c, d]) => a / b - c / d)[TURNS >> 1];
}

export function ratio(value: number, baseline: number | undefined): string {
  return baseline === undefined ? "–" : `${(value / baseline).toFixed(2)}×`;
}
