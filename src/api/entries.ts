// Labels jobs in batches, and makes their entries.

import { InputError } from "../core/input-error.js";
import { isWorthCopying, ownCopy } from "../core/own-copy.js";
import type { Parse, Sentence, Tokens } from "../core/sentence.js";
import { addDetails } from "../model/details.js";
import { labelSentences } from "../model/label.js";
import { untaggedTokens, withoutVerbChains, withTags } from "../model/parser-quirks.js";
import type { ReadSentence } from "./context.js";
import type { Job, Skipped } from "./jobs.js";
import { problemOf } from "./problem.js";
import type { Entry, SentenceEntry } from "./reply.js";
import type { LabelOptions } from "./request.js";
import type { FrameSelection } from "./selection.js";

export type Planned = Job | Skipped | InputError;

function entryOf(
  found: ReadSentence,
  model: string | null,
  frames: SentenceEntry["frames"],
  { offsets }: LabelOptions,
): SentenceEntry {
  const { words, source, tokenStart, cuts } = found.sentence;
  const entry = { model } as SentenceEntry;
  if (found.document !== undefined) entry.document = found.document;
  if (found.documentId !== undefined) entry.documentId = ownCopy(found.documentId);
  if (found.sentenceId !== undefined) entry.sentenceId = ownCopy(found.sentenceId);
  if (source !== undefined) entry.text = ownCopy(source.text);
  if (source?.charStart !== undefined) entry.charStart = offsets === "utf16" ? source.unitStart : source.charStart;
  if (tokenStart !== undefined) entry.tokenStart = tokenStart;
  entry.tokens = words.some(isWorthCopying) ? words.map(ownCopy) : words;
  entry.frames = frames;
  if (cuts !== undefined) entry.cuts = cuts;
  return entry;
}

/** The jobs' sentences as trees. The jobs share a model, and so a parser if they need one. */
function treesOf(jobs: readonly Job[], known: readonly (Parse | undefined)[] = []): Sentence[] {
  const isUnparsed = (_: unknown, i: number): boolean => jobs[i].found.sentence.scheme === undefined;
  const unparsed = jobs.filter(isUnparsed);
  const parses =
    unparsed[0]?.parser?.parse(
      unparsed.map(({ found }) => found.sentence),
      known.filter(isUnparsed),
    ) ?? [];
  let next = 0;
  return jobs.map(({ found: { sentence }, model, parser }) => {
    if (sentence.scheme === undefined) return parses[next++];
    if (sentence.scheme === "penn") return parser ? withTags(sentence, untaggedTokens(sentence), parser) : sentence;
    // A model trained on heads may have been trained on CoNLL-2009 itself.
    return model.card.unit === "span" ? withoutVerbChains(sentence) : sentence;
  });
}

function labelJobs(jobs: readonly Job[], selection: FrameSelection, options: LabelOptions): SentenceEntry[] {
  const { decoder = "crf", offsets, details } = options;
  const [{ model }] = jobs;
  const given = model.card.kind === "text" ? undefined : treesOf(jobs);
  const sentences: readonly Tokens[] = given ?? jobs.map(({ found }) => found.sentence);
  const inputs = sentences.map((sentence, i) => ({ sentence, predicates: jobs[i].predicates }));
  const labelled = labelSentences(model, inputs, { isWanted: selection.isWanted, decoder, offsets, parses: details });
  const trees =
    given ??
    (details
      ? treesOf(
          jobs,
          labelled.map(({ parse }) => parse),
        )
      : []);
  return labelled.map(({ frames, tags }, i) => {
    const entry = entryOf(jobs[i].found, model.card.name, frames, options);
    if (sentences[i].cuts !== undefined) entry.cuts = sentences[i].cuts;
    if (!details) return entry;
    const tree = { ...trees[i], tags: tags.length > 0 ? [...tags] : trees[i].tags };
    return Object.assign(entry, addDetails(tree, frames, model.senses, offsets));
  });
}

/** The entries of one batch, in order. */
function labelBatch(batch: readonly (Entry | Job)[], selection: FrameSelection, options: LabelOptions): Entry[] {
  const jobs = batch.filter((item) => "found" in item);
  const labelled = new Map<Job["model"], SentenceEntry[]>();
  for (const { model } of jobs) {
    if (labelled.has(model)) continue;
    const own = jobs.filter((job) => job.model === model);
    labelled.set(model, labelJobs(own, selection, options).reverse());
  }
  return batch.map((item) => ("found" in item ? (labelled.get(item.model)?.pop() as Entry) : item));
}

/** An entry for each planned sentence, a batch at a time. */
export function* batchesOfEntries(
  planned: readonly Planned[],
  selection: FrameSelection,
  options: LabelOptions,
): Generator<Entry[]> {
  let batch: (Entry | Job)[] = [];
  let load = 0;
  for (const item of planned) {
    if (item instanceof InputError) batch.push({ error: problemOf(item) });
    else if (item.model === undefined) batch.push({ ...entryOf(item.found, null, [], options), skipped: item.skipped });
    else if (!options.details && !selection.mayMatch(item.found.sentence.words, item.model.senses)) {
      batch.push(entryOf(item.found, item.model.card.name, [], options));
    } else {
      batch.push(item);
      load += item.found.sentence.words.length / item.model.scorer.batchTokens;
    }
    if (load < 1 && batch.length < 1000) continue;
    yield labelBatch(batch, selection, options);
    [batch, load] = [[], 0];
  }
  if (batch.length > 0) yield labelBatch(batch, selection, options);
}
