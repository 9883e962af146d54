import type { AnnotatedSentence, Corpus } from "../../syntax/annotation.js";
import type { Sentence } from "../../syntax/sentence.js";
import { blocksOf, fault, inFile, isComment, type Line, readText } from "./blocks.js";
import { readConll2005 } from "./conll2005.js";
import { readConll2009 } from "./conll2009.js";
import type { Entry } from "./entry.js";
import type { CorpusLayout } from "./layouts.js";
import { checkParse, readParses } from "./parses.js";
import { readConll2012, readPropbankRelease } from "./propbank-columns.js";
import { layoutOf } from "./tell-layout.js";
import { readUp1, readUp2 } from "./universal-propositions.js";

export interface CorpusOptions {
  /** A CoNLL-U or Penn file of the same tokens, whose trees replace the corpus's own. */
  parses?: string;
  /** Told from the file unless stated. */
  layout?: CorpusLayout;
}

const READERS: Record<CorpusLayout, { unit: Corpus["unit"]; read(blocks: Line[][]): Entry[] }> = {
  propbank: { unit: "span", read: readPropbankRelease },
  conll2005: { unit: "span", read: readConll2005 },
  conll2009: { unit: "head", read: (blocks) => readConll2009(blocks, "gold") },
  "conll2009-predicted": { unit: "head", read: (blocks) => readConll2009(blocks, "predicted") },
  conll2012: { unit: "span", read: readConll2012 },
  up1: { unit: "head", read: readUp1 },
  up2: { unit: "head", read: readUp2 },
};

const SENTENCES_TO_TELL_BY = 500;

function ownTree({ tree, words, line }: Entry): Sentence {
  if (tree) return tree();
  const lacking = words ? "trees" : "words";
  throw fault(line, `The file has no ${lacking}. Give a CoNLL-U or Penn file of the same tokens as its parses.`);
}

/** Reads a corpus of roles, plain or .gz, in any of the layouts. */
export function readCorpus(path: string, options: CorpusOptions = {}): Corpus {
  const { unit, entries } = inFile(path, () => {
    const blocks = blocksOf(readText(path));
    if (blocks.every((block) => block.every(isComment))) throw fault(1, "The file has no sentences. Check its path.");
    const { unit, read } = READERS[options.layout ?? layoutOf(blocks.slice(0, SENTENCES_TO_TELL_BY))];
    return { unit, entries: read(blocks) };
  });
  const parses =
    options.parses === undefined ? undefined : { path: options.parses, sentences: readParses(options.parses) };
  const sentences: AnnotatedSentence[] = [];
  inFile(path, () => {
    entries.forEach((entry, index) => {
      if (parses) checkParse(entry, index, parses);
      if (!entry.frames) return;
      const sentence = parses?.sentences[index] ?? ownTree(entry);
      if (entry.entities) sentence.entities ??= entry.entities;
      sentences.push({ sentence, frames: entry.frames });
    });
    if (parses && parses.sentences.length > entries.length) {
      throw fault(
        entries[entries.length - 1].line,
        `This is the last of ${entries.length} sentences, but ${parses.path} has ${parses.sentences.length}. ` +
          "Give parses of the same sentences.",
      );
    }
  });
  return { sentences, unit };
}
