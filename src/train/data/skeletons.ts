import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { blocksOf, inFile, type Line, readText, spacedRow, tokenRows } from "../../formats/corpus/blocks.js";
import { readParses } from "../../formats/corpus/parses.js";
import { COLUMNS } from "../../formats/corpus/propbank-columns.js";

/** A sentence of the PropBank release, with its masked words filled in. */
export interface FilledSentence {
  rows: string[][];
  /** Its place in its document. */
  index: number;
}

export interface Filled<S> {
  sentences: S[];
  /** Sentences that lack either roles or words that fit them. */
  dropped: number;
}

const SKELETON = ".gold_skel";
const FORM = 1;

function blocksIn(path: string): Line[][] {
  return inFile(path, () => blocksOf(readText(path)));
}

/** The treebanks were revised after the roles were added, so only what still has the same length is paired. */
function fill(skeletonPath: string, words: string[][]): Filled<FilledSentence> {
  const skeleton = blocksIn(skeletonPath);
  const sentences = (skeleton.length === words.length ? skeleton : []).flatMap((block, index) => {
    if (block.length !== words[index].length) return [];
    return [{ index, rows: block.map((line, token) => spacedRow(line).cells.with(COLUMNS.word, words[index][token])) }];
  });
  return { sentences, dropped: words.length - sentences.length };
}

function together<S>(documents: Filled<S>[]): Filled<S> {
  return {
    sentences: documents.flatMap((document) => document.sentences),
    dropped: documents.reduce((sum, document) => sum + document.dropped, 0),
  };
}

/** One split of the English Web Treebank: roles from the PropBank release, words and dependency trees from UD. */
export function fillEwt(release: string, treebank: string, split: string): Filled<FilledSentence & { conllu: string }> {
  const listed = blocksIn(join(release, "docs/evaluation", `ewt.${split}.txt`)).flat();
  return together(
    listed.map(({ text }) => {
      const document = text.replace(/\.conllu$/, "");
      const skeleton = join(release, "data/google/ewt", document + SKELETON);
      const trees = blocksIn(join(treebank, "not-to-release/sources", `${document.replace("/00/", "/")}.conllu`));
      if (!existsSync(skeleton)) return { sentences: [], dropped: trees.length };
      const words = trees.map((block) => tokenRows(block).map(({ cells }) => cells[FORM]));
      const { sentences, dropped } = fill(skeleton, words);
      const conlluOf = (index: number): string => trees[index].map((line) => line.text).join("\n");
      return { sentences: sentences.map((sentence) => ({ ...sentence, conllu: conlluOf(sentence.index) })), dropped };
    }),
  );
}

/** MASC, for each document whose Penn trees are in `treesFolder`, without what only transcripts of speech have. */
export function fillMasc(release: string, treesFolder: string): Filled<FilledSentence> {
  const root = join(release, "data/oanc");
  const skeletons = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(SKELETON));
  const { sentences, dropped } = together(
    skeletons.sort().flatMap((file) => {
      const trees = join(treesFolder, `${basename(file, SKELETON)}.mrg`);
      if (!existsSync(trees)) return [];
      return fill(
        join(root, file),
        readParses(trees).map((sentence) => sentence.words),
      );
    }),
  );
  const isMarkup = (cells: string[]): boolean =>
    cells[COLUMNS.tag] === "CODE" || cells[COLUMNS.parse].includes("EDITED");
  const fluent = sentences.filter(({ rows }) => !rows.some(isMarkup));
  // SU ends a spoken sentence.
  for (const cells of fluent.flatMap(({ rows }) => rows)) if (cells[COLUMNS.tag] === "SU") cells[COLUMNS.tag] = ".";
  return { sentences: fluent, dropped: dropped + sentences.length - fluent.length };
}
