import { mkdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { languageOfCorpus } from "../evaluate/corpus-language.js";
import type { CorpusLayout } from "../formats/corpus/layouts.js";
import { readCorpus } from "../formats/corpus/read.js";
import { readWordVectors } from "../formats/word-vectors.js";
import { Heap } from "../kernel/heap.js";
import type { Language } from "../languages/language.js";
import { LANGUAGES } from "../languages/registry.js";
import { Lexicon } from "../lexicon/lexicon.js";
import type { Source } from "../model/folder.js";
import { type RoleCard, readRoleModel, writeRoleModel } from "../model/role-model.js";
import { findShipped } from "../model/shipped.js";
import type { Corpus } from "../syntax/annotation.js";
import { InputError } from "../syntax/input-error.js";
import { buildLexicon } from "./lexicon.js";
import { type RoleTraining, trainRoleModel } from "./roles/train.js";

export interface OwnTraining extends Pick<RoleTraining, "settings" | "onProgress"> {
  train: string;
  dev: string;
  out: string;
  parses?: string;
  devParses?: string;
  vectors?: string;
  language?: string;
  layout?: CorpusLayout;
}

function languageNamed(code: string): Language {
  const language = LANGUAGES.get(code);
  if (language) return language;
  const known = [...LANGUAGES.keys()].join(", ");
  throw new InputError(
    "no_model",
    `There are no rules for the language "${code}". State one of ${known} with --language.`,
  );
}

function schemeOf(path: string, corpus: Corpus): string {
  if (corpus.sentences.length > 0) return corpus.sentences[0].sentence.scheme;
  throw new InputError("empty_corpus", `${path} has no labelled sentences.`);
}

/** The shipped lexicon of the language, with the user's vectors in place of its own if there are any. */
async function lexiconFor(
  language: Language,
  corpus: Corpus,
  vectors: string | undefined,
  heap: Heap,
): Promise<Lexicon> {
  const folder = findShipped((card) => card.language === language.code);
  const shipped = folder === undefined ? undefined : readRoleModel(folder, heap, new Map()).lexicon;
  if (vectors === undefined) {
    if (shipped) return shipped;
    throw new InputError("no_model", `No word vectors are shipped for "${language.code}". Give some with --vectors.`);
  }
  const trainingWords = corpus.sentences.flatMap(({ sentence }) => sentence.words);
  const { normalise } = language;
  return new Lexicon(
    await buildLexicon({ vectors: readWordVectors(vectors), inventory: shipped?.arrays, trainingWords, normalise }),
  );
}

/** Trains a model on a user's files. Its folder holds its lexicon too, so it depends on no other. */
export async function trainOwnModel(options: OwnTraining): Promise<RoleCard> {
  const { layout, settings, onProgress } = options;
  const train = readCorpus(options.train, { layout, parses: options.parses });
  const dev = readCorpus(options.dev, { layout, parses: options.devParses });
  const [scheme, devScheme] = [schemeOf(options.train, train), schemeOf(options.dev, dev)];
  if (scheme !== devScheme) {
    const cause = `The training corpus has ${scheme} trees and the held-out one has ${devScheme} trees.`;
    throw new InputError("wrong_format", `${cause} Give both --parses and --dev-parses, from one parser.`);
  }
  const language = languageNamed(options.language ?? languageOfCorpus(train));
  // A folder that cannot be made should stop the run before the long part.
  mkdirSync(options.out, { recursive: true });
  const heap = new Heap();
  const lexicon = await lexiconFor(language, train, options.vectors, heap);
  const own = (path: string): Source => ({ name: basename(path), licence: "not stated" });
  const about = {
    name: basename(resolve(options.out)),
    description: `Semantic roles, trained on ${basename(options.train)}.`,
    licence: "as its sources allow",
    sources: [
      own(options.train),
      ...(options.vectors === undefined ? [] : [own(options.vectors)]),
      { name: `Rolecall's lexicon for "${language.code}"`, licence: "CC BY-SA 4.0" },
    ],
    lexicon: { checksum: lexicon.checksum },
  };
  const model = trainRoleModel({ heap, language, lexicon, train: [train], dev, settings, about, onProgress });
  writeRoleModel(options.out, model);
  return model.card;
}
