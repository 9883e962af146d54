import fc from "fast-check";
import { expect, it } from "vitest";
import { Heap } from "../../src/kernel/heap.js";
import { buildKeyTable, KeyTable } from "../../src/learn/key-table.js";
import { seededRandom } from "../../src/learn/random.js";
import { packRows, packWeights, RowTable, WeightTable } from "../../src/learn/weight-tables.js";
import { below, randomise } from "./numerics.js";

const heap = new Heap();

it("finds every key that it was given and no other", () => {
  const property = fc.property(fc.uniqueArray(fc.integer(), { maxLength: 300, size: "max" }), (keys) => {
    const given = keys.filter((_, i) => i % 2 === 0);
    const table = new KeyTable(
      heap,
      buildKeyTable(
        given,
        given.map((_, i) => i + 1),
      ),
    );
    expect(keys.map((key) => table.get(key))).toEqual(keys.map((_, i) => (i % 2 === 0 ? i / 2 + 1 : 0)));
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

it("sums each of many rows of weights, leaving out the pruned ones", () => {
  const random = seededRandom(1);
  const keys = Array.from({ length: 200 }, (_, id) => id * 2 + 1);
  const weights = randomise(new Float32Array(200), random);
  const table = new WeightTable(heap, packWeights(keys, weights, 0.2), 90);
  const ids = Array.from({ length: 90 * 27 }, () => 1 + below(random, 199));
  const sums = table.sumRows(
    heap
      .copyOf(
        Int32Array,
        ids.map((id) => keys[id]),
      )
      .subarray(0, 27),
    90,
  );
  for (const [row, sum] of sums.entries()) {
    const kept = ids.slice(row * 27, row * 27 + 27).filter((id) => Math.abs(weights[id]) >= 0.2);
    expect(sum).toBeCloseTo(
      kept.reduce((total, id) => total + weights[id], 0),
      4,
    );
  }
});

it("adds rows of every length to within their rounding", () => {
  const random = seededRandom(2);
  const rows = [8, 48, 16, 24, 8, 40].map((length, i) => ({
    key: i * 2 + 1,
    weights: randomise(new Float32Array(length), random),
  }));
  const sums = heap.allocate(Float32Array, 64);
  new RowTable(heap, packRows(rows, 0)).addRows(
    sums.byteOffset,
    heap.copyOf(Int32Array, [99, ...rows.map(({ key }) => key)]),
  );
  for (const [at, sum] of sums.entries()) {
    expect(Math.abs(sum - rows.reduce((total, { weights }) => total + (weights[at] ?? 0), 0))).toBeLessThan(
      rows.length / 254,
    );
  }
});
