import { expect, it } from "vitest";
import { Graph } from "../../src/nn/graph.js";
import { Templates } from "../../src/runtime/templates.js";
import { workspace } from "../../src/runtime/workspace.js";
import { roleLogits, savedRoleNetwork } from "../../src/scorers/tree/role-network.js";
import { trainRoleNetwork } from "../../src/train/tree/role-network.js";
import { matrixOf, tableOf } from "../numerics.js";

const NAMES = { bias: 0, group: 1, own: 2, trait: 3 };
const compile = (template) => new Templates([template], NAMES);
const templates = {
  shared: compile("group"),
  own: compile("own"),
  conjunctions: compile("bias"),
  traits: compile("trait"),
};
const TRAIT_LABELS = [1, 2];
const BAG = { minCount: 1, rate: 0.1, dropout: 0, rarity: 0 };
const OPTIONS = {
  units: 32,
  epochs: 40,
  rate: 0.02,
  dropout: 0.1,
  embeddings: BAG,
  conjunctions: { ...BAG, prune: 0 },
  seed: 1,
};

const rowOf = (...atoms) => workspace.hold(Int32Array.from(atoms));
const atomsOf = ({ group = 0, own = 0 }) => [rowOf(0, group, own, 0)];
const traitsOf = ({ traits = [0, 0] }) => traits.map((trait) => rowOf(0, 0, 0, trait));
const denseOf = ({ sign = 0 }) => Array.from({ length: 16 }, (_, i) => (i === 4 ? sign : 0));
const NOTHING = denseOf({});

/** Each case is a group of its own, with a `label` or with `odds` for each label. */
function examplesOf(distinct) {
  const cases = Array(100).fill(distinct).flat();
  const keys = (name, rowsOf = atomsOf) =>
    tableOf(
      Int32Array,
      cases.flatMap((example) => rowsOf(example).map((atoms) => [...templates[name].keysOf(atoms)])),
    );
  const zeros = tableOf(Float32Array, Array(cases.length).fill(NOTHING));
  return {
    features: {
      shared: keys("shared"),
      own: keys("own"),
      conjunctions: keys("conjunctions"),
      traits: keys("traits", traitsOf),
    },
    predicateVectors: zeros,
    spanVectors: tableOf(Float32Array, cases.map(denseOf)),
    earlierLogits: zeros,
    targets: tableOf(
      Float32Array,
      cases.map(({ label, odds = { [label]: 1 } }) => NOTHING.map((_, each) => odds[each] ?? 0)),
    ),
    labelCount: 3,
    traitLabels: TRAIT_LABELS,
    firsts: [...cases.keys(), cases.length],
    before: cases.map(() => 0),
  };
}

/** Returns what gives a case its logits. */
function logitsAfter(gold, modelLabelled) {
  const network = savedRoleNetwork(trainRoleNetwork(examplesOf(gold), OPTIONS, modelLabelled), templates, TRAIT_LABELS);
  return (example) => {
    const input = {
      predicates: atomsOf(example),
      predicateVectors: matrixOf([NOTHING]),
      traits: traitsOf(example),
      spans: atomsOf(example),
      spanVectors: matrixOf([denseOf(example)]),
      owners: [0],
      earlierLogits: matrixOf([NOTHING]),
    };
    return roleLogits(new Graph(), network, input).values;
  };
}

function trained(gold) {
  const logitsOf = logitsAfter(gold);
  return (example) => logitsOf(example).argMax(0, 3);
}

it("learns the exclusive or of a feature and a dense input, which no linear model can", () => {
  const cases = [0, 1].flatMap((group) =>
    [1, -1].map((sign) => ({ group, sign, label: Number((group === 0) === sign > 0) })),
  );
  expect(cases.map(trained(cases))).toEqual(cases.map(({ label }) => label));
});

it("gives an example the label whose trait it matches, whichever label that is", () => {
  const orders = [
    [7, 8],
    [8, 7],
  ];
  const cases = orders.flatMap((traits) =>
    [7, 8].map((own) => ({ own, sign: own === 7 ? 1 : -1, traits, label: TRAIT_LABELS[traits.indexOf(own)] })),
  );
  expect(cases.map(trained(cases))).toEqual(cases.map(({ label }) => label));
});

it("learns a teacher's probabilities from model-labelled parts, beside the gold labels", () => {
  const gold = { own: 1, sign: 1, label: 0 };
  const taught = [
    { own: 2, sign: 1, odds: { 1: 0.75, 2: 0.25 } },
    { own: 3, sign: 1, odds: { 1: 0.25, 2: 0.75 } },
  ];
  const logitsOf = logitsAfter([gold], { parts: [() => examplesOf(taught)], sampled: 1 });
  expect(logitsOf(gold).argMax(0, 3)).toBe(0);
  for (const example of taught) {
    const logits = logitsOf(example);
    expect(logits.get(0, 1) - logits.get(0, 2)).toBeCloseTo(Math.log(example.odds[1] / example.odds[2]), 0);
  }
});
