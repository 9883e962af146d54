import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { readRolesets } from "../../src/formats/propbank-frames.js";
import { normalise } from "../../src/languages/english/normalise.js";
import { spellingsOf } from "../../src/languages/english/spellings.js";
import { Lexicon } from "../../src/lexicon/lexicon.js";
import { CLUSTER_SIZES } from "../../src/lexicon/word-vectors.js";
import { writeModelFolder } from "../../src/model/folder.js";
import { readLexicon } from "../../src/model/lexicon.js";
import { buildLexicon } from "../../src/train/lexicon.js";
import { scratchFiles } from "../scratch-files.js";

const { folder } = scratchFiles();
const rolesets = readRolesets("test/fixtures/frames");
const random = seededRandom(1);
const vectorsFor = (words) =>
  words.map((word) => ({ word, values: Float32Array.from({ length: 5 }, () => 3 + random()) }));
const vectorOf = ({ vectors }, row) =>
  Array.from(vectors.values.subarray(row * vectors.stride, (row + 1) * vectors.stride), (byte) => byte * vectors.scale);

const arrays = await buildLexicon({
  vectors: vectorsFor(["the", "The", "hen", "owl", "rare", "barn", "stack"]),
  rolesets,
  trainingWords: ["Barn", "hennery", "zzz"],
  commonWords: 3,
  normalise,
  spellingsOf,
  standInsFor: (word) => (word === "hennery" ? ["hen", "absent"] : []),
});
const card = { kind: "lexicon", name: "small", language: "en", description: "", licence: "MIT", sources: [] };
writeModelFolder(folder, card, arrays);
const lexicon = readLexicon(folder);

describe("vectors", () => {
  test("are kept for the commonest words, training words and aliases", () => {
    const words = ["the", "hen", "owl", "barn", "stack", "hennery", "rare", "zzz"];
    expect(words.map((word) => lexicon.rankOf(word))).toEqual([1, 2, 3, 4, 5, 6, 0, 0]);
    expect(vectorOf(lexicon, 6)).toEqual(vectorOf(lexicon, 2));
  });

  test("are centred, of unit length and padded, with zeros for unknown words", () => {
    expect(lexicon.vectors).toMatchObject({ dimensions: 5, stride: 16, size: 7 });
    expect(vectorOf(lexicon, 0)).toEqual(Array(16).fill(0));
    for (let row = 1; row < 7; row++) expect(Math.hypot(...vectorOf(lexicon, row))).toBeCloseTo(1, 1);
    expect(lexicon.vectors.values.some((byte) => byte < 0)).toBe(true);
  });

  test("fall into nested clusters, the same each time, in any script and with no rolesets", async () => {
    const vectors = vectorsFor(Array.from({ length: 1500 }, (_, k) => `词${k}`));
    // Pruned tables give many words one vector.
    vectors.push(...vectors.slice(0, 500).map(({ word, values }) => ({ word: `${word}儿`, values })));
    const build = async () =>
      new Lexicon(await buildLexicon({ vectors, trainingWords: [], normalise: (word) => word }));
    const built = await build();
    const clustersOf = (row) => [...built.vectors.clusters.subarray(3 * row, 3 * row + 3)];
    const all = vectors.map(({ word }) => clustersOf(built.rankOf(word)));
    expect(new Set(all.map(([coarse]) => coarse)).size).toBe(CLUSTER_SIZES[0]);
    for (const [coarse, middle, fine] of all)
      expect([Math.ceil(middle / 4), Math.ceil(fine / 4)]).toEqual([coarse, middle]);
    expect(built.rankOf("词7儿")).toBe(built.rankOf("词7"));
    expect(built.rolesets.candidates("词7")).toEqual([]);
    expect((await build()).checksum).toBe(built.checksum);
    expect(built.checksum).not.toBe(lexicon.checksum);
  });

  test("cannot be none", async () => {
    await expect(buildLexicon({ vectors: [], trainingWords: [], normalise })).rejects.toThrow(/no word vectors/);
  });
});

describe("rolesets", () => {
  const candidates = (lemma) =>
    lexicon.rolesets.candidates(lemma).map(({ roleset, otherWords }) => [roleset.id, ...otherWords]);

  test("come back as they were stored, as the same object each time", () => {
    expect(rolesets.map(({ id }) => lexicon.rolesets.get(id))).toEqual(rolesets);
    expect(lexicon.rolesets.candidates("stacking")[0].roleset).toBe(lexicon.rolesets.get("stack.01"));
    expect(lexicon.rolesets.get("stack.99")).toBeUndefined();
  });

  test("are found by an alias's first word, in any spelling", () => {
    expect(candidates("stack")).toEqual([["stack.01"], ["stack_up.02", "up"]]);
    expect(candidates("finalise")).toEqual([["do.02"]]);
    expect(candidates("hen")).toEqual([]);
    expect([lexicon.isAlias("stacking", "noun"), lexicon.isAlias("stacking", "verb")]).toEqual([true, false]);
  });

  test("include a light sense for any verb, which is a candidate for those that begin a light-verb phrase", () => {
    expect(candidates("do")).toEqual([["do.02"], ["do.LV"], ["stack.01", "stacking"]]);
    expect(lexicon.rolesets.get("stack.LV")).toMatchObject({ id: "stack.LV", description: "light verb", roles: [] });
    expect(lexicon.rolesets.get("stacking.LV")).toBeUndefined();
  });
});
