// A sentence gets the same reply whatever came before it or beside it, by any door.

import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { loadLabeler } from "../src/index.js";
import { entries, labelCommand } from "./cli/command.js";
import { CONLLU, conlluOf, SPACY_CONLLU, TREE } from "./formats/samples.js";
import { start } from "./http/serve.js";

const labeler = await loadLabeler();
const { run } = labelCommand();
const server = await start("--workers=2");
afterAll(server.stop);

const SENTENCES = {
  tree: [
    TREE,
    "(S (NP (PRP We)) (VP (VBD took) (NP (DT a) (JJ long) (NN walk))) (. .))",
    "(S (NP (PRP We)) (VP (VBD took) (ADVP (DT a) (NN look))) (. .))",
    "(S (NP (PRP He)) (VP (VBD gave) (PRT (RP up)) (NP (NN smoking))) (. .))",
    "(S (NP (_ Goats)) (VP (_ eat) (NP (_ hay))))",
    "(NP (DT a) (NN goat))",
  ],
  conllu: [
    CONLLU,
    SPACY_CONLLU,
    conlluOf("It PRP 2 nsubj", "is VBZ 0 ROOT", "in IN 2 prep", "the DT 5 det", "barn NN 3 pobj"),
    conlluOf("It PRP 5 nsubj", "is VBZ 5 cop", "in IN 5 case", "the DT 5 det", "barn NN 0 root"),
    conlluOf("哥哥 NN 2 nsubj", "买 VV 0 root", "苹果 NN 2 obj"),
  ],
  text: [
    "Olga fed the goats.",
    "The barn that they built last year was sold to a neighbour.",
    "We took a long walk and made a decision.",
    "Don't leave the gate open!",
    "What did Piet give up?",
    "奶奶把鸡蛋放在篮子里。",
  ],
};

const unplaced = ({ charStart: _, charEnd: __, ...entry }) => entry;

describe.each(Object.entries(SENTENCES))("%s", (field, sentences) => {
  const alone = sentences.map((sentence) => unplaced(labeler.label({ [field]: sentence }).sentences[0]));
  const joined = (order) => order.map((index) => `${sentences[index].trimEnd()}\n\n`).join("");
  const expectAlone = (found, order) => expect(found.map(unplaced)).toEqual(order.map((index) => alone[index]));
  const orders = (maxLength) => fc.array(fc.nat(sentences.length - 1), { minLength: 1, maxLength, size: "max" });

  it("through the library", async () => {
    const property = fc.property(orders(120), (order) => {
      expectAlone(labeler.label({ [field]: joined(order) }).sentences, order);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("through HTTP, on the main thread and on workers", async () => {
    const groups = fc.array(fc.oneof(orders(3), orders(200)), { minLength: 4, maxLength: 8 });
    const post = async (order) => {
      const { body } = await server.api.post("/v1/label").send({ [field]: joined(order) });
      expectAlone(body.sentences, order);
    };
    const property = fc.property(groups, async (all) => void (await Promise.all(all.map(post))));
    await fc.assert(property, { seed: 2, numRuns: 4 });
  });

  it("through the command, over several workers", async () => {
    const order = await fc.sample(fc.nat(sentences.length - 1), { seed: 3, numRuns: field === "text" ? 1500 : 12_000 });
    const found = entries(run(["--workers", "3"], joined(order)).stdout);
    expect(found).toHaveLength(order.length);
    expect(found.findIndex((entry, at) => JSON.stringify(unplaced(entry)) !== JSON.stringify(alone[order[at]]))).toBe(
      -1,
    );
  });
});

it("a light verb leaves no trace on the same word under another tag", async () => {
  const conllu = (tag) => conlluOf("They PRP 2 nsubj", `take ${tag} 0 root`, "a DT 4 det", "nap NN 2 obj");
  const post = async (tag) =>
    (await server.api.post("/v1/label").send({ conllu: conllu(tag), predicates: [[1]] })).body;
  const [before, light, after] = [await post("RB"), await post("VBP"), await post("RB")];
  expect(light.sentences[0].frames[0].predicate.roleset).toBe("take.LV");
  expect(after).toEqual(before);
});
