// Decides what labels each sentence.

import { InputError } from "../core/input-error.js";
import type { DependencySentence } from "../core/sentence.js";
import type { ScorerInput } from "../decode/scored.js";
import { wrongFormat } from "../formats/format.js";
import { placed } from "../formats/read-result.js";
import { rootSpelling } from "../formats/scheme.js";
import { languageIn, type NamedLanguage } from "../languages/identify.js";
import type { Parser } from "../model/parser.js";
import { missingTags, untaggedTokens } from "../model/parser-quirks.js";
import type { RoleModel } from "../model/role-model.js";
import type { DocumentContext, ReadSentence } from "./context.js";
import type { ModelChoice } from "./model-choice.js";

/** A sentence that has passed every check. */
export interface Job {
  found: ReadSentence;
  model: RoleModel;
  /** For a sentence that has no tree, or a tree that has no tags. */
  parser: Parser | undefined;
  predicates: ScorerInput["predicates"];
}

/** A sentence that no model reads. `error` is what it comes to if the input has nothing else. */
export interface Skipped {
  found: ReadSentence;
  model: undefined;
  skipped: "language" | "format";
  error: InputError;
}

export function placedAt(error: InputError, { line, document, documentId }: ReadSentence): InputError {
  return placed(
    error,
    Object.fromEntries(Object.entries({ line, document, documentId }).filter(([, value]) => value !== undefined)),
  );
}

/** Settles a dependency tree's scheme. One that shows none takes whichever has a model. */
function settleScheme(
  found: ReadSentence,
  context: DocumentContext,
  choice: ModelChoice,
  language?: NamedLanguage,
): void {
  const sentence = found.sentence as DependencySentence;
  const stated = choice.scheme ?? found.scheme;
  if (stated !== undefined) {
    sentence.scheme = stated;
    return;
  }
  const root = rootSpelling(sentence);
  const likeliest = context.schemes[root] ?? (root === "ROOT" ? "spacy" : sentence.scheme);
  const other = likeliest === "ud" ? "spacy" : "ud";
  sentence.scheme = choice.find(likeliest, language) || !choice.find(other, language) ? likeliest : other;
}

export function jobFor(
  found: ReadSentence,
  context: DocumentContext,
  choice: ModelChoice,
  given: ScorerInput["predicates"],
): Job | Skipped | InputError {
  const { sentence, data } = found;
  if (data !== undefined) return { found, model: undefined, skipped: "format", error: wrongFormat(data, "text") };
  const language = choice.language ?? found.language ?? languageIn(sentence, context.language, choice.knownWords);
  if (sentence.scheme === "ud" || sentence.scheme === "spacy") settleScheme(found, context, choice, language);

  const needsParser =
    sentence.scheme === undefined || (sentence.scheme === "penn" && untaggedTokens(sentence).length > 0);
  const parser = needsParser ? choice.textModel(language)?.parser : undefined;
  const model = choice.modelFor(sentence, language);
  if (model === undefined) {
    const error =
      sentence.scheme === undefined && !parser
        ? choice.missingTextModel(language)
        : choice.missingModel(sentence.scheme ?? "ud", language);
    return choice.isDetectedForeign(language) ? { found, model, skipped: "language", error } : error;
  }
  // A user's own model may have been trained on such tags.
  if (
    needsParser &&
    !parser &&
    sentence.scheme === "penn" &&
    !sentence.tags.some((tag) => model.senses.language.tagClasses.has(tag) && tag !== "XX")
  ) {
    return missingTags(model.senses.language);
  }

  const predicates = typeof given === "object" ? [...new Set(given)].sort((a, b) => a - b) : given;
  const last = typeof predicates === "object" ? (predicates.at(-1) ?? -1) : -1;
  if (last < sentence.words.length) return { found, model, parser, predicates };
  const cause = `The predicate ${last} is past the end of the sentence, which has ${sentence.words.length} tokens.`;
  return new InputError("predicate_out_of_range", `${cause} Count from 0 within each sentence, leaving out traces.`);
}
