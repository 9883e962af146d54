import { type CorpusOptions, readCorpus } from "../formats/corpus/read.js";
import { Heap } from "../kernel/heap.js";
import { RoleLabeler } from "../label/role-labeler.js";
import { readRoleModel } from "../model/role-model.js";
import { findShipped } from "../model/shipped.js";
import { InputError } from "../syntax/input-error.js";
import { languageOfCorpus } from "./corpus-language.js";
import { type Evaluation, type EvaluationOptions, evaluate } from "./evaluate.js";

export interface CorpusEvaluation extends CorpusOptions, EvaluationOptions {
  /** A model's folder. */
  model?: string;
}

export function evaluateFile(path: string, options: CorpusEvaluation): Evaluation & { model: string } {
  const corpus = readCorpus(path, options);
  if (corpus.sentences.length === 0) throw new InputError("empty_corpus", `${path} has no labelled sentences.`);
  const { scheme } = corpus.sentences[0].sentence;
  const language = languageOfCorpus(corpus);
  const folder = options.model ?? findShipped((card) => card.language === language && card.scheme === scheme);
  if (folder === undefined) {
    throw new InputError("no_model", `No shipped model reads ${scheme} trees in "${language}". Name one with --model.`);
  }
  const model = readRoleModel(folder, new Heap(), new Map());
  const { card } = model;
  if (card.scheme !== scheme) {
    const cause = `The model ${card.name} reads ${card.scheme} trees, and the corpus has ${scheme} trees.`;
    throw new InputError("no_model", `${cause} Give the right ones with --parses.`);
  }
  const { outcomes: _, ...evaluation } = evaluate(new RoleLabeler(model), corpus, options);
  return { model: card.name, ...evaluation };
}
