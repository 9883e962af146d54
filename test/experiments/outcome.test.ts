import { expect, test } from "vitest";
import { f1Of, gainInterval, outcomeOf } from "../../src/experiments/outcome.js";

const options = { resamples: 1000, seed: 1 };
const rightWhere = (isRight) => ({
  sentences: Array.from({ length: 1000 }, (_, i) => ({ right: Number(isRight(i)), predicted: 1, gold: 1 })),
  roles: {},
});

test("the bootstrap is paired: a system does not differ from itself", () => {
  const half = rightWhere((i) => i % 2 === 0);
  expect(gainInterval(half, half, options)).toEqual([0, 0]);
});

test("its interval is the binomial one", () => {
  // A tenth of the sentences gain: 10 ± 1.96 · √(0.1 · 0.9 / 1000) · 100.
  const [low, high] = gainInterval(
    rightWhere((i) => i < 600),
    rightWhere((i) => i < 500),
    options,
  );
  expect(low).toBeCloseTo(8.14, 0);
  expect(high).toBeCloseTo(11.86, 0);
});

test("spans must match whole, heads need not, and a sense is one more item", () => {
  const frame = (roleset, start) => ({ predicate: 0, roleset, arguments: [{ role: "ARG1", start, end: 4, head: 3 }] });
  const answers = [{ sentence: 0, gold: frame("mend.01", 1), found: frame("mend.02", 2) }];
  expect(f1Of(outcomeOf(answers, 1, { unit: "span" }))).toBe(0);
  expect(f1Of(outcomeOf(answers, 1, { unit: "head" }))).toBe(100);
  expect(f1Of(outcomeOf(answers, 1, { unit: "head", senses: true }))).toBe(50);
});
