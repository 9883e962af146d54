import { expect, it } from "vitest";
import { Clusters } from "../../src/decode/clusters.js";
import { trainClusters } from "../../src/linear/kmeans.js";
import { workspace } from "../../src/runtime/workspace.js";

const axis = (dimension) => Float32Array.from({ length: 16 }, (_, i) => Number(i === dimension));
// Two kinds of argument, unlike in both their words and their flat trees.
const points = Array.from({ length: 40 }, (_, i) => ({ vector: axis(i % 2), key: i % 2 === 0 ? 11 : 13 }));

function nearestBy(lambda, count = 2) {
  const clusters = new Clusters(trainClusters(points, { count, lambda, sample: 100, seed: 1 }));
  return (vector, key) => clusters.nearest(workspace.vectorOf(vector).reshape(16), [key])[0];
}

it("lets λ decide between the words and the flat tree", () => {
  const [byWords, byTree] = [nearestBy(0.5), nearestBy(2)];
  expect(byWords(axis(0), 11)).not.toBe(byWords(axis(1), 13));
  expect(byWords(axis(0), 13)).toBe(byWords(axis(0), 11));
  expect(byTree(axis(0), 13)).toBe(byTree(axis(1), 13));
});

it("counts an empty block, or an unseen flat tree, as no evidence", () => {
  const nearest = nearestBy(1);
  expect([nearest(axis(1), 0), nearest(axis(1), 99), nearest(axis(-1), 13)]).toEqual(
    Array(3).fill(nearest(axis(1), 13)),
  );
});

it("makes no more clusters than there are distinct points", () => {
  expect([...trainClusters(points, { count: 30, lambda: 1, sample: 100, seed: 1 }).count]).toEqual([2]);
});

it("finds the same kinds when each iteration reads only a share of the points", () => {
  const many = Array.from({ length: 900 }, (_, i) => ({ vector: axis(i % 3), key: 11 + 2 * (i % 3) }));
  const clusters = new Clusters(trainClusters(many, { count: 3, lambda: 1, sample: 900, inShares: true, seed: 1 }));
  const found = [0, 1, 2].map((kind) => clusters.nearest(workspace.vectorOf(axis(kind)).reshape(16), [0])[0]);
  expect(found.toSorted()).toEqual([0, 1, 2]);
});
