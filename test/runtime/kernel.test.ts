import * as fc from "fast-check";
import { expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { ByteMatrix } from "../../src/runtime/byte-matrix.js";
import { PackedMatrix } from "../../src/runtime/packed-matrix.js";
import { QuantisedMatrix } from "../../src/runtime/quantised-matrix.js";
import { workspace } from "../../src/runtime/workspace.js";

const floats = (values, length = values.length) => {
  const vector = workspace.vector(length);
  vector.values.fill(99).set(values);
  return vector;
};
const small = (length) => fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 60 });

it("finds the best score's margin over the next, ties included", async () => {
  await check(fc.integer({ min: 2, max: 20 }).chain(small), (scores) => {
    const [first, second] = scores.toSorted((a, b) => b - a);
    expect(floats(scores, 32).reshape(32).margin(0, scores.length)).toBe(first - second);
  });
});

it("takes the softmax of the scores within reach of the best", async () => {
  await check(small(13), fc.constantFrom(3, Infinity), (scores, reach) => {
    const out = floats([], 16);
    const odds = scores.map((score) => (score >= Math.max(...scores) - reach ? Math.exp(score) : 0));
    const total = odds.reduce((a, b) => a + b);
    expect(out.setSoftmax(floats(scores, 16), 13, reach)).toBeCloseTo(Math.log(total), 4);
    expect([...out.values]).toEqual([...odds, 0, 0, 0].map((value) => expect.closeTo(value / total, 5)));
  });
});

it("multiplies a matrix by a vector of any length that has zeros", async () => {
  const operands = fc.constantFrom(1, 41, 64, 130).chain((rows) => fc.tuple(small(rows), small(rows * 16)));
  await check(operands, ([dense, matrix]) => {
    const vector = dense.map((value) => value % 2);
    const out = workspace.vector(16).addProduct(floats(vector, 144), floats(matrix).reshape(16)).values;
    expect(out).toEqual(
      out.map((_, column) => vector.reduce((sum, value, row) => sum + value * matrix[row * 16 + column], 0)),
    );
  });
});

it("sums rows of bytes to unit length, and no rows to zero", async () => {
  await check(small(3 * 32), fc.array(fc.nat(2), { maxLength: 256, size: "max" }), (bytes, rows) => {
    const out = floats([], 32);
    const table = Int8Array.from(bytes, (byte) => byte * 14);
    new ByteMatrix(table, 32).setUnitSum(out.reshape(32), 0, rows, 0, rows.length);
    const sums = Array.from(out.values, (_, column) => rows.reduce((sum, row) => sum + table[row * 32 + column], 0));
    expect([...out.values]).toEqual(sums.map((sum) => expect.closeTo(sum / (Math.hypot(...sums) || 1), 5)));
  });
});

it("multiplies in 8 bits nearly exactly, and without overflow where every product and every rounding adds up", async () => {
  const shape = fc.tuple(fc.integer({ min: 1, max: 37 }), fc.constantFrom(16, 96, 112, 208), fc.constantFrom(16, 48));
  const kind = fc.constantFrom("random", "alike", "one peak", "zeros");
  await check(shape, kind, fc.nat(), ([rows, inner, columns], kind, seed) => {
    const random = seededRandom(seed);
    const draw = {
      random: () => random() - 0.5,
      alike: () => 3,
      "one peak": (k) => (k === 5 ? -7 : 0),
      zeros: () => 0,
    };
    const left = floats(Array.from({ length: rows * inner }, (_, i) => draw[kind](i % inner))).reshape(inner);
    const weights = Array.from({ length: inner * columns }, (_, i) => draw[kind](Math.floor(i / columns)));
    const right = floats(weights).reshape(columns);
    const out = floats([], rows * columns).reshape(columns);
    new QuantisedMatrix(PackedMatrix.of(right)).addProductTo(out, left);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const [a, b] = [[...left.row(row).values], weights.filter((_, i) => i % columns === column)];
        const error = out.get(row, column) - a.reduce((sum, value, k) => sum + value * b[k], 99);
        expect(Math.abs(error)).toBeLessThan(
          1e-4 + Math.hypot(...a) * Math.hypot(...b) * (kind === "alike" ? 0.06 : 0.01),
        );
      }
    }
  });
});
