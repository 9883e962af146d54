import { expect, it } from "vitest";
import { english } from "../../src/languages/english/index.js";
import { Senses } from "../../src/lexicon/senses.js";
import { readLexicon } from "../../src/model/lexicon.js";
import { shippedFolder } from "../../src/model/shipped.js";
import { FeatureExtractor } from "../../src/scorers/tree/features/extractor.js";

const senses = new Senses(english, readLexicon(shippedFolder("en-lexicon")));

/** Each token is `word/TAG/head/relation`. */
function candidatesOf(tokens, word, offersChunks = false) {
  const extractor = new FeatureExtractor(senses, offersChunks);
  const cells = tokens.split(" ").map((token) => token.split("/"));
  const [words, tags, heads, relations] = [0, 1, 2, 3].map((column) => cells.map((row) => row[column]));
  extractor.read({
    scheme: "spacy",
    words,
    tags,
    universalTags: tags,
    heads: heads.map((head) => head - 1),
    relations,
  });
  const predicate = words.indexOf(word);
  const { count, starts, ends } = extractor.candidatesOf(predicate, extractor.sensesOf(predicate)[0]);
  return Array.from({ length: count }, (_, i) => words.slice(starts[i], ends[i]).join(" "));
}

it.each([
  [
    "an object without a phrase that was hung on it",
    "Mend/VB/0/ROOT nets/NNS/1/dobj at/IN/2/prep dawn/NN/3/pobj",
    ["nets", "at dawn"],
  ],
  [
    "an object that was split into three",
    "Mend/VB/0/ROOT nets/NNS/1/dobj of/IN/1/prep hemp/NN/3/pobj from/IN/1/prep Oban/NNP/5/pobj",
    ["nets of hemp from Oban"],
  ],
  [
    "an object that was made the root, up to the next pause",
    "Mend/VB/3/amod torn/JJ/3/amod nets/NNS/0/ROOT ,/,/3/punct please/UH/3/intj",
    ["torn nets"],
  ],
  ["a phrase that was hung on a later verb", "Mend/VB/3/dep nets/NNS/3/nsubj sell/VB/0/ROOT fish/NN/3/dobj", ["nets"]],
])("offers %s", (_, tokens, spans) => {
  expect(candidatesOf(tokens, "Mend")).toEqual(expect.arrayContaining(spans));
});

it.each([
  [
    "the nets",
    "We/PRP/2/nsubj mend/VBP/0/ROOT and/CC/2/cc dry/VBP/2/conj the/DT/6/det nets/NNS/4/dobj daily/RB/4/advmod",
  ],
  ["the men", "Mondays/NNS/3/compound the/DT/3/det men/NNS/4/nsubj mend/VBP/0/ROOT nets/NNS/4/dobj"],
  ["nets", "We/PRP/2/nsubj mend/VBP/0/ROOT nets/NNS/5/nmod these/DT/5/det mornings/NNS/6/compound work/NN/2/dobj"],
])("offers the chunk %s only to a model that asks for chunks", (chunk, tokens) => {
  expect(candidatesOf(tokens, "mend", true)).toContain(chunk);
  expect(candidatesOf(tokens, "mend")).not.toContain(chunk);
});
