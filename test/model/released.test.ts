import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { loadLabeler } from "../../src/index.js";

const tree = "(S (NP (DT The) (NN crate)) (VP (VBD was) (VP (VBN mended) (PP (IN in) (NP (NN winter))))))";
const conllu = [
  "The DT 2 det",
  "crate NN 4 nsubj:pass",
  "was VBD 4 aux:pass",
  "mended VBN 0 root",
  "in IN 6 case",
  "winter NN 4 obl",
]
  .map((row, i) => row.replace(/(\S+) (\S+) (\d) (\S+)/, `${i + 1}\t$1\t_\t_\t$2\t_\t$3\t$4\t_\t_`))
  .join("\n");

// These folders were written by the release that introduced their format. Never train them again: the confidences
// here move if a hash, an atom or a layout changes its meaning.
it.each([
  ["format-2/penn", { tree }, [0.999, 0.5737]],
  ["format-2/ud", { conllu }, [0.999, 0.579]],
])("gives a model of %s the answers that it always had", async (name, request, [first, second]) => {
  const models = [fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url))];
  const labeler = await loadLabeler({ models, shippedModels: false });
  expect(labeler.label({ ...request, predicates: [[3]] }).sentences[0].frames[0].arguments).toMatchObject([
    { role: "ARG1", text: "The crate", confidence: expect.closeTo(first, 3) },
    { role: "ARGM-TMP", text: "in winter", confidence: expect.closeTo(second, 3) },
  ]);
});
