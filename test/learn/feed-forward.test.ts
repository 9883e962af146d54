import { expect, it } from "vitest";
import { Heap } from "../../src/kernel/heap.js";
import { Network } from "../../src/learn/feed-forward.js";
import { trainNetwork } from "../../src/learn/feed-forward-training.js";
import { tableOf } from "./numerics.js";

it("learns the exclusive or of a feature and a dense input, which no linear model can", () => {
  const heap = new Heap();
  const cases = Array.from({ length: 400 }, (_, i) => ({ key: i % 2 === 0 ? 5 : 7, sign: i % 4 < 2 ? 1 : -1 }));
  const labelOf = ({ key, sign }) => Number((key === 5) === sign > 0);
  const denseOf = ({ sign }) => Array.from({ length: 32 }, (_, i) => (i === 20 ? sign : 0));
  const examples = {
    features: tableOf(
      Int32Array,
      cases.map(({ key }) => [key]),
    ),
    dense: tableOf(Float32Array, cases.map(denseOf)),
    labels: cases.map(labelOf),
    labelCount: 2,
  };
  const options = {
    units: 32,
    epochs: 30,
    minCount: 1,
    rate: 0.02,
    embeddingRate: 0.1,
    dropout: 0.1,
    featureDropout: 0,
    rarity: 0,
    seed: 1,
  };
  const network = new Network(heap, trainNetwork(heap, examples, options), 2, 16);
  const scores = heap.allocate(Float32Array, 16);
  for (const example of cases.slice(0, 4)) {
    const dense = heap.copyOf(Float32Array, denseOf(example)).byteOffset;
    network.share(heap.copyOf(Int32Array, [example.key]), dense);
    network.score(scores.byteOffset, heap.allocate(Int32Array, 0), dense + 64);
    expect(scores[labelOf(example)] - scores[1 - labelOf(example)]).toBeGreaterThan(2);
  }
});
