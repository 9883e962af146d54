import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { readText } from "../../../src/formats/corpus/blocks.js";
import { readCorpus } from "../../../src/formats/corpus/read.js";
import { buildDataFolder } from "../../../src/train/data/data-folder.js";
import { cloneRepository, REPOSITORIES } from "../../../src/train/data/upstream.js";
import { scratchFiles } from "../../scratch-files.js";

const { folder, write } = scratchFiles();
const at = (...parts) => join(folder, ...parts);

const SKELETON = `d  0  0  [WORD]  NNS  (TOP(S(NP*)  -  -  (ARG0*) \nd  0  1  [WORD]  VBP  (VP*)))  hunt  hunt.01  (V*) \n\n`;
const OWLS =
  "# text = Owls hunt\n1\tOwls\towl\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\thunt\thunt\tVERB\tVBP\t_\t0\troot\t_\t_\n\n";
const YES = "1\tYes\tyes\tINTJ\tUH\t_\t0\troot\t_\t_\n\n";
const DOCUMENTS = {
  fits: [SKELETON + SKELETON, OWLS + YES],
  resplit: [SKELETON, OWLS + OWLS],
  unlabelled: [undefined, OWLS],
};
for (const [name, [skeleton, trees]] of Object.entries(DOCUMENTS)) {
  if (skeleton) write(`up/propbank-release/data/google/ewt/blog/00/${name}.xml.gold_skel`, skeleton);
  write(`up/UD_English-EWT/not-to-release/sources/blog/${name}.xml.conllu`, trees);
}
write(
  "up/propbank-release/docs/evaluation/ewt.train.txt",
  Object.keys(DOCUMENTS)
    .map((name) => `blog/00/${name}.xml\n`)
    .join(""),
);
write("up/propbank-release/docs/evaluation/ewt.dev.txt", "blog/00/fits.xml.conllu\n");
write("up/propbank-release/docs/evaluation/ewt.test.txt", "blog/00/fits.xml");
const EXAMPLE = '<example><text>Foxes hunt</text><propbank><rel relloc="1">hunt</rel></propbank></example>';
write(
  "up/propbank-frames/frames/hunt.xml",
  `<frameset><predicate><roleset id="hunt.01">${EXAMPLE}${EXAMPLE}</roleset></predicate></frameset>`,
);

test("the words are joined to the roles, and what does not pair is dropped", () => {
  const { sets, frameFiles } = buildDataFolder(at("data"), { from: at("up") });
  expect(sets[0]).toEqual({ set: "ewt.train", sentences: 1, tokens: 2, predicates: 1, dropped: 4 });
  expect([frameFiles, readdirSync(at("data/frames"))]).toEqual([1, ["hunt.xml"]]);
  expect(readText(at("data/en/frame-examples.words.gz"))).toBe("examples\t0\t0\tFoxes\nexamples\t0\t1\thunt\n\n");
  const [owls] = readCorpus(at("data/en/ewt.dev.gold_conll.gz"), { parses: at("data/en/ewt.dev.conllu.gz") }).sentences;
  expect(owls).toMatchObject({ sentence: { words: ["Owls", "hunt"] }, frames: [{ roleset: "hunt.01" }] });
});

test("MASC takes its words from Penn trees and loses its transcript markup", () => {
  const spoken = "t 1 0 [WORD] UH (TOP(INTJ* - -\nt 1 1 [WORD] SU *)) - -\n";
  write("up/propbank-release/data/oanc/masc/spoken/00/talk.gold_skel", `t 0 0 [WORD] CODE (TOP*) - -\n\n${spoken}`);
  write("masc/talk.mrg", "( (CODE <TURN>))\n\n( (INTJ (UH Hello) (-NONE- *) (SU /)))\n");
  buildDataFolder(at("data"), { from: at("up"), mascTrees: at("masc") });
  expect(readCorpus(at("data/en/masc.test.gold_conll.gz")).sentences).toMatchObject([
    { sentence: { words: ["Hello", "/"], tags: ["UH", "."] } },
  ]);
});

test("archives serve as well as folders, and a missing copy is named", () => {
  mkdirSync(at("archives"));
  expect(() => buildDataFolder(at("unpacked"), { from: at("archives") })).toThrow(/no folder propbank-release/);
  for (const { name } of Object.values(REPOSITORIES)) {
    execFileSync("tar", ["-czf", at("archives", `${name}.tar.gz`), "-C", at("up"), name]);
  }
  expect(buildDataFolder(at("unpacked"), { from: at("archives") }).sets.map((set) => set.sentences)).toEqual([1, 1, 1]);
});

test("a clone has the pinned commit's files, from the wanted folders alone", () => {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", ["-C", at("origin"), ...identity, ...args], { encoding: "utf8" }).trim();
  const commit = (content) => {
    write("origin/frames/hunt.xml", content);
    git("add", ".");
    git("commit", "--quiet", "-m", content);
    return git("rev-parse", "HEAD");
  };
  write("origin/large/file", "unwanted");
  git("init", "--quiet");
  git("config", "uploadpack.allowFilter", "true");
  const repository = {
    name: "frames",
    url: pathToFileURL(at("origin")).href,
    commit: commit("pinned"),
    folders: ["frames"],
  };
  commit("later");

  const clone = cloneRepository(repository, at("clones"));
  expect(readFileSync(join(clone, "frames/hunt.xml"), "utf8")).toBe("pinned");
  expect(readdirSync(clone).sort()).toEqual([".git", "frames"]);
  expect(() => cloneRepository({ ...repository, commit: "1".repeat(40) }, at("other"))).toThrow(
    /Could not clone .*--from/,
  );
});
