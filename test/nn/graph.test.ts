import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { Batch } from "../../src/nn/batch.js";
import { Graph } from "../../src/nn/graph.js";
import { LearnedWeights } from "../../src/nn/learned-weights.js";
import { logisticLoss, softmaxLoss } from "../../src/nn/losses.js";
import { BidirectionalLstm } from "../../src/nn/lstm.js";
import { savedWeights } from "../../src/nn/saved-weights.js";

test("a layer's 16-bit product is close to the exact one, whatever the size of the input", async () => {
  const sizes = fc.constantFrom(16, 48, 400);
  const scales = fc.constantFrom(0, 1e-9, 1, 1e9);
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), sizes, scales, fc.boolean(), (rows, inputs, scale, aligned) => {
      const random = seededRandom(rows);
      const weights = new LearnedWeights(random);
      const layer = weights.layer("layer", inputs, 32);
      const matrix = weights.matrix("layer");
      weights.pack(0);
      const graph = new Graph();
      const input = graph.zeros(rows, inputs);
      // A row that points the way of a column gives the largest sum there can be.
      const { values } = input.values.flat;
      values.set(values.map((_, i) => scale * (aligned ? matrix[(i % inputs) * 32] : random() - 0.5)));
      const errors = graph.apply(layer, input).values.flat.values.map((value, at) => {
        const row = values.subarray((at >> 5) * inputs, ((at >> 5) + 1) * inputs);
        return Math.abs(value - row.reduce((sum, x, i) => sum + x * matrix[i * 32 + (at & 31)], 0));
      });
      expect(Math.max(...errors)).toBeLessThanOrEqual(5e-4 * scale);
    }),
    { seed: 1, numRuns: 40 },
  );
});

const rowOf = ({ lengths, order }, sequence, item) =>
  order[lengths.slice(0, sequence).reduce((sum, length) => sum + length, item)];

function tagger(weights, outputs = 16) {
  const table = weights.embeddings("table", 5, 16);
  const lstm = new BidirectionalLstm(weights, "lstm", 16, 16);
  const top = weights.layer("top", 32, outputs);
  return (graph, sequences) => {
    const batch = new Batch(sequences.map((items) => items.length));
    const input = graph.zeros(batch.rows, 16);
    for (const [s, items] of sequences.entries()) {
      for (const [i, item] of items.entries()) graph.addEmbedding(input, rowOf(batch, s, i), table, item);
    }
    const states = lstm.run(graph, batch, input);
    return { batch, scores: graph.apply(top, graph.drop(graph.sum(states, graph.multiply(states, states)))) };
  };
}

const structuredCopy = (arrays) =>
  Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, array.slice()]));

const SEQUENCES = [[0, 1, 2, 3], [4, 2, 0], [3, 3, 1], [1]];

function scoresOf({ batch, scores }, sequence) {
  return Array.from({ length: batch.lengths[sequence] }, (_, i) => scores.values.get(rowOf(batch, sequence, i), 0));
}

test("a sequence gets the same scores in a batch as alone, and nearly the same from saved weights", () => {
  const weights = new LearnedWeights(seededRandom(1));
  const learned = tagger(weights);
  const arrays = weights.toArrays();
  const saved = tagger(savedWeights(structuredCopy(arrays)));
  const together = learned(new Graph(), SEQUENCES);
  SEQUENCES.forEach((items, i) => {
    const expected = scoresOf(together, i);
    expect(scoresOf(learned(new Graph(), [items]), 0)).toEqual(expected);
    expect(scoresOf(saved(new Graph(), [items]), 0)).toEqual(expected.map((x) => expect.closeTo(x, 2)));
  });
});

test("gradients through dropout, a batched LSTM, a product and each loss agree with finite differences", () => {
  const weights = new LearnedWeights(seededRandom(1));
  const run = tagger(weights);
  const parameters = [...weights.layers.values()].map((layer) => layer.matrix);
  parameters.push(weights.layers.get("lstm.forward.input").bias, weights.tables.get("table").table);
  const table = parameters.at(-1).values.flat.values;
  table.set(table.map((value) => 5 * value));
  const loss = (backward) => {
    weights.pack(0);
    const graph = new Graph({ random: seededRandom(2), dropout: 0.3, pace: 1 });
    const { scores } = run(graph, SEQUENCES);
    let total = 0;
    for (let row = 0; row < scores.values.rows; row++) {
      if (row % 3 === 0) total += softmaxLoss(scores, row, 7, [[row % 7, 1]]);
      else if (row % 3 === 1) total += logisticLoss(scores, row, 2, 0.3, 0.8);
      else
        total += softmaxLoss(scores, row, 7, [
          [1, 0.5],
          [row % 7, 0.2],
        ]);
    }
    if (backward) graph.backward();
    return total;
  };
  loss(true);
  const random = seededRandom(3);
  for (const parameter of parameters) {
    const [values, gradient] = [parameter.values.flat.values, parameter.gradient.flat.values];
    const start = values.slice();
    const direction = start.map(() => 0.02 * (random() - 0.5));
    const lossAt = (step) => {
      values.set(start.map((value, i) => value + step * direction[i]));
      return loss(false);
    };
    const measured = (lossAt(1) - lossAt(-1)) / 2;
    values.set(start);
    const predicted = direction.reduce((sum, step, i) => sum + step * gradient[i], 0);
    const typical = 0.006 * Math.hypot(...gradient);
    expect(Math.abs(measured - predicted)).toBeLessThan(0.05 * typical);
  }
});

test("dropout leaves out its share and keeps the mean", () => {
  const graph = new Graph({ random: seededRandom(1), dropout: 0.25, pace: 1 });
  const ones = graph.zeros(1000, 64);
  ones.values.flat.values.fill(1);
  const { values } = graph.drop(ones).values.flat;
  expect(values.filter((value) => value === 0).length / values.length).toBeCloseTo(0.25, 2);
  expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(1, 1);
});

test("training that starts from saved weights gives their scores, with zeros for new outputs", () => {
  const first = new LearnedWeights(seededRandom(1));
  tagger(first);
  const expected = scoresOf(tagger(savedWeights(structuredCopy(first.toArrays())))(new Graph(), SEQUENCES), 0);
  const second = new LearnedWeights(seededRandom(2));
  const run = tagger(second, 32);
  second.startFrom(structuredCopy(first.toArrays()));
  second.pack(0);
  const found = run(new Graph(), SEQUENCES);
  expect(scoresOf(found, 0)).toEqual(expected.map((x) => expect.closeTo(x, 2)));
  expect([...found.scores.values.row(0).values.slice(16)]).toEqual(Array(16).fill(0));
});
