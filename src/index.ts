import type { Labeler, LabelerOptions } from "./label/labeler.js";
import { loadPipeline } from "./label/load.js";

export type { SpacyDoc, SpacySpan, SpacyToken } from "./formats/spacy-doc.js";
export type { Labeler, LabelerOptions } from "./label/labeler.js";
export { type Problem, problemOf } from "./label/problem.js";
export type { Entry, ErrorEntry, LabelReply, SentenceEntry } from "./label/reply.js";
export {
  DEFAULT_LIMITS,
  type Format,
  type LabelOptions,
  type LabelRequest,
  type Limits,
  requestForFile,
} from "./label/request.js";
export { type Card, ModelError } from "./model/folder.js";
export type { Argument, Decoder, Frame, Predicate, PredicateKind } from "./syntax/frame.js";
export { InputError } from "./syntax/input-error.js";
export type { Roleset } from "./syntax/roleset.js";

/** Loads and checks the models. Rejects with a `ModelError` if one is missing or damaged. */
export async function loadLabeler(options: LabelerOptions = {}): Promise<Labeler> {
  return loadPipeline(options);
}
