import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { crfModel, crfObjective } from "../../src/decode/crf.js";
import { indexFeatures } from "../../src/linear/feature-index.js";
import { LinearModel, strideOf } from "../../src/linear/linear.js";
import { maxEntObjective, trainMaxEnt } from "../../src/linear/maxent.js";
import { addPrior } from "../../src/linear/prior.js";
import { rankerObjective } from "../../src/linear/ranker.js";
import { workspace } from "../../src/runtime/workspace.js";
import { below, expectTrueGradient, randomFeatures, randomise, tableOf } from "../numerics.js";

const OPTIONS = { variance: 2, minCount: 1, prune: 0, iterations: 1 };
// More than one block of labels, so that rows differ in length.
const labelCount = 11;

function randomised(vector, random) {
  randomise(vector.values, random);
  return vector;
}

function examplesOf(random, labels) {
  const logits = () => randomise(new Float32Array(strideOf(labelCount)), random);
  return {
    features: randomFeatures(random, labels.length),
    labels,
    labelCount,
    logits: tableOf(Float32Array, labels.map(logits)),
  };
}

describe.each([1, 2, 3])("with seed %i, finite differences agree with the gradient of", (seed) => {
  it("MaxEnt and its Gaussian prior", () => {
    const random = seededRandom(seed);
    const examples = examplesOf(
      random,
      Array.from({ length: 12 }, () => below(random, labelCount)),
    );
    const model = new LinearModel(examples, OPTIONS);
    expectTrueGradient(addPrior(maxEntObjective(model, examples), 2), randomised(model.weights, random));
  });

  it.each([
    ["a linear chain", false, [0, 1, 2, 3, 0, 1], [3, 0, 9, 9, 10, 1]],
    ["a lattice", true, [0, 0, 1, 2, 0, 1], [3, 0, 0, 9, 0, 1]],
  ])("the CRF over %s", (_, optional, before, labels) => {
    const random = seededRandom(seed);
    const examples = { ...examplesOf(random, labels), sizes: [4, 0, 2], before, optional };
    const model = crfModel(examples, OPTIONS);
    expectTrueGradient(crfObjective(model, examples), randomised(model.weights, random));
  });

  it("the ranker, for choices and for yes or no", () => {
    const random = seededRandom(seed);
    const choices = [
      [3, 2],
      [1, 0],
      [1, -1],
      [4, 0],
    ].map(([options, answer]) => ({ options, answer }));
    const index = indexFeatures(randomFeatures(random, 9), 1);
    const weights = randomised(workspace.vector(16), random);
    expectTrueGradient(rankerObjective(index, 3, choices), weights, 1);
  });
});

it("leaves an earlier model's logits as they are where the prior outweighs the examples", () => {
  const { logitWeight } = trainMaxEnt(examplesOf(seededRandom(1), [0, 1, 2]), {
    ...OPTIONS,
    variance: 1e-3,
    iterations: 20,
  });
  expect(logitWeight[0]).toBeCloseTo(1, 1);
});
