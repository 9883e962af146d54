import { expect, test } from "vitest";
import { readTreeModel } from "../../../src/model/tree-model.js";
import { voted } from "../../../src/train/teacher/vote.js";

const about = (probability) => expect.closeTo(probability, 1);

function votedFrames(rolesets) {
  const head = (token, role) => ({ head: token, roles: { [role]: 1 }, spans: [[token, token + 1, 1]] });
  const sentence = {
    words: ["Farmers", "sold", "apples", "yesterday"],
    tags: ["NNS NOUN", "VBD VERB", "NNS NOUN", "NN NOUN"],
    heads: [1, -1, 1, 1],
    relations: ["nsubj", "root", "obj", "obl:unmarked"],
    predicateProbabilities: [0, 1, 0, 0],
    frames: [{ predicate: 1, rolesets, heads: [head(0, "ARG0"), head(2, "ARG3")] }],
  };
  return voted([sentence], readTreeModel("models/en-ud"))[0].frames;
}

test("a role that both give stays sure, one that only the teacher gives becomes doubtful, and one that it missed appears", () => {
  expect(votedFrames({})).toMatchObject([
    {
      rolesets: { "sell.01": about(1) },
      heads: [
        { head: 0, roles: { ARG0: about(1) }, spans: [[0, 1, 1]] },
        { head: 2, roles: { ARG3: about(0.55), ARG1: about(0.45) } },
        { head: 3, roles: { "ARGM-TMP": about(0.45) } },
      ],
    },
  ]);
});

test("a roleset that only the teacher gives shares its probability with the tree model's", () => {
  expect(votedFrames({ "sell_out.02": 1 })[0].rolesets).toEqual({ "sell_out.02": about(0.55), "sell.01": about(0.45) });
});
