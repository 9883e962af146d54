import { existsSync } from "node:fs";
import { batchesOfEntries } from "../api/entries.js";
import { jobFor } from "../api/jobs.js";
import { loadModels } from "../api/load.js";
import { ModelChoice } from "../api/model-choice.js";
import type { SentenceEntry } from "../api/reply.js";
import { FrameSelection } from "../api/selection.js";
import { PREDICATE_KINDS, type Quality, type TreeSource } from "../core/choices.js";
import { InputError } from "../core/input-error.js";
import type { Sentence, Unparsed } from "../core/sentence.js";
import { type CorpusOptions, checkLabelled, readAnyCorpus } from "../formats/corpus/read.js";
import { readCard } from "../model/folder.js";
import type { TreeCard } from "../model/tree-model.js";
import { languageOfCorpus } from "./corpus-language.js";
import { type Confusion, confusionsOf } from "./errors.js";
import { type Evaluation, type EvaluationOptions, evaluate, type FrameSource } from "./evaluate.js";

export interface CorpusEvaluation extends CorpusOptions, EvaluationOptions {
  /** A shipped model's name, or a model's folder. */
  model?: string;
  /** By default, the trees if the corpus has them. */
  input?: "tree" | "tokens";
  quality?: Quality;
  treeSource?: TreeSource;
  /** List the wrong arguments too. */
  errors?: boolean;
}

/** The library's remedies name the fields of a request, where the command has flags. */
function refusal(error: InputError, { scheme }: Sentence | Unparsed, named: TreeCard | undefined): InputError {
  if (!named || named.scheme === (scheme ?? "ud")) {
    return new InputError(error.code, `${error.message} --model and --parses choose others.`);
  }
  const cause = `The model ${named.name} reads ${named.scheme} trees, and the corpus has ${scheme ?? "no"} trees.`;
  return new InputError("no_model", `${cause} Give the right ones with --parses.`);
}

/** Labels a corpus as a request of its sentences would be, and scores the result. */
export function evaluateFile(
  path: string,
  options: CorpusEvaluation,
): Evaluation & { model: string; errors?: Confusion[] } {
  const corpus = readAnyCorpus(path, options);
  checkLabelled(path, corpus);
  const folders =
    options.model !== undefined && (/[\\/]/.test(options.model) || existsSync(options.model)) ? [options.model] : [];
  const name = folders.length > 0 ? readCard(folders[0]).name : options.model;
  const models = loadModels(folders, true);
  const named = models.trees.find(({ card }) => card.name === name)?.card;
  const choice = new ModelChoice(models, {
    model: name,
    quality: options.quality,
    treeSource: options.treeSource,
    language: name ? undefined : languageOfCorpus(corpus),
  });
  const selection = new FrameSelection({ kinds: PREDICATE_KINDS }, () => []);
  let model = "";
  const source: FrameSource<Sentence | Unparsed> = (batch, decoder) => {
    const jobs = batch.map(({ sentence, predicates }) => {
      const scheme = sentence.scheme === "penn" ? undefined : sentence.scheme;
      const job = jobFor({ sentence, scheme }, { schemes: {} }, choice, predicates);
      if (job instanceof InputError) throw refusal(job, sentence, named);
      model = job.model?.card.name ?? model;
      return job;
    });
    return [...batchesOfEntries(jobs, selection, { decoder })].flat().map((entry) => (entry as SentenceEntry).frames);
  };
  const { outcomes: _, predictions, ...evaluation } = evaluate(source, corpus, options);
  return { model, ...evaluation, errors: options.errors ? confusionsOf(corpus, predictions) : undefined };
}
