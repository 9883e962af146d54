import { type Found, placed, sentenceTooLong } from "../formats/reading.js";
import { DEFAULT_LANGUAGE, identify, type NamedLanguage } from "../languages/identify.js";
import type { KnownWords } from "../languages/known-words.js";
import { isVerbTag } from "../languages/verb-tags.js";
import type { Card, Storage } from "../model/folder.js";
import type { Parser } from "../parse/parser.js";
import type { PredicateKind } from "../syntax/frame.js";
import { InputError } from "../syntax/input-error.js";
import type { Roleset } from "../syntax/roleset.js";
import type { Sentence } from "../syntax/sentence.js";
import { checkRequest, invalidRequest } from "./check-request.js";
import type { Labeler } from "./labeler.js";
import { ModelChoice } from "./model-choice.js";
import type { Models, Roles, Unparsed } from "./models.js";
import { problemOf } from "./problem.js";
import { checkInput, type InputReading, readInput } from "./read-input.js";
import type { Entry, LabelReply, SentenceEntry } from "./reply.js";
import { replyTooLarge, sizeOf } from "./reply-size.js";
import type { LabelOptions, LabelRequest, Limits } from "./request.js";

const USUAL_KINDS: readonly PredicateKind[] = ["verb", "noun", "adjective"];
const NO_WORDS = { words: [] };

/** A sentence that has passed every check, and what labels it. */
interface Job {
  found: Found<Sentence | Unparsed>;
  model: Roles;
  /** For a sentence that has no tree. */
  parser: Parser | undefined;
  predicates: readonly number[] | undefined;
}

/** Takes a request to its reply: check, read, choose models, parse where there is no tree, label. */
export class Pipeline implements Labeler {
  readonly cards: (Card & Storage)[];
  private readonly usualWords: KnownWords | undefined;

  constructor(
    private readonly models: Models,
    readonly limits: Limits,
  ) {
    this.cards = [...models.roles, ...models.parsers].map(({ card }) => card);
    this.usualWords = models.roles.findLast(({ card }) => card.language === DEFAULT_LANGUAGE.code)?.lexicon;
  }

  label(request: LabelRequest & { onError?: "fail" }): LabelReply<SentenceEntry>;
  label(request: LabelRequest): LabelReply;
  label(request: LabelRequest): LabelReply {
    return { sentences: [...this.entries(request)] };
  }

  entries(request: LabelRequest): Iterable<Entry> {
    const checked = checkRequest(request);
    checkInput(checked, this.limits);
    return this.labelReadings(this.read(checked), checked);
  }

  /** The first half of `entries`, for a request that is known to be well formed. */
  read(request: LabelRequest): InputReading[] {
    const choice = new ModelChoice(this.models.roles, request);
    const scheme = choice.named?.card.scheme;
    return readInput(request, {
      limits: this.limits,
      usualScheme: scheme === "penn" ? undefined : scheme,
      splitter: () => this.splitter(choice),
    });
  }

  /** The second half of `entries`. */
  labelReadings(readings: InputReading[], options: LabelOptions & Pick<LabelRequest, "predicates">): Iterable<Entry> {
    const { predicates, onError } = options;
    const choice = new ModelChoice(this.models.roles, options);
    const languages = choice.language === undefined ? this.languagesOf(readings) : [];
    const jobs = readings.map((reading, index) => {
      const language = choice.language ?? languages[index];
      const job = reading instanceof InputError ? reading : this.jobFor(reading, choice, language, predicates?.[index]);
      if (!(job instanceof InputError)) return job;
      if (!(reading instanceof InputError) && reading.line !== undefined) placed(job, { line: reading.line });
      placed(job, { sentence: index });
      if (onError === "report") return job;
      throw job;
    });
    if (predicates !== undefined && predicates.length !== jobs.length) {
      const counts = `"predicates" has ${predicates.length} lists for ${jobs.length} sentences.`;
      throw invalidRequest(`${counts} Give one list for each sentence, empty where nothing is to be labelled.`);
    }
    return this.run(jobs, options);
  }

  labelVerbs(text: string): SentenceEntry {
    const choice = new ModelChoice(this.models.roles, {});
    const found = { sentence: this.splitter(choice).tokenise(text) };
    if (found.sentence.words.length > this.limits.tokens) throw sentenceTooLong(this.limits.tokens, {});
    const job = this.jobFor(found, choice, this.languagesOf([found])[0], undefined);
    if (job instanceof InputError) throw job;
    const sentence = treeOf(job);
    const predicates = sentence.tags.flatMap((tag, index) => (isVerbTag(tag) ? [index] : []));
    return entryOf({ ...job, predicates }, sentence, {});
  }

  roleset(id: string): Roleset | undefined {
    for (const { lexicon } of this.models.roles) {
      const roleset = lexicon.rolesets.get(id);
      if (roleset !== undefined) return roleset;
    }
    return undefined;
  }

  private languagesOf(readings: InputReading[]): (NamedLanguage | undefined)[] {
    const sentences = readings.map((reading) => (reading instanceof InputError ? NO_WORDS : reading.sentence));
    return identify(sentences, this.usualWords);
  }

  private parserFor(language: NamedLanguage | undefined): Parser | undefined {
    const { parsers } = this.models;
    return language === undefined ? parsers[0] : parsers.find(({ card }) => card.language === language.code);
  }

  private splitter(choice: ModelChoice): Parser {
    const parser = this.parserFor(choice.language);
    if (parser === undefined) throw choice.missingParser(choice.language);
    return parser;
  }

  private jobFor(
    found: Found<Sentence | Unparsed>,
    choice: ModelChoice,
    language: NamedLanguage | undefined,
    given: readonly number[] | undefined,
  ): Job | InputError {
    const { scheme, words } = found.sentence;
    const parser = scheme === undefined ? this.parserFor(language) : undefined;
    if (scheme === undefined && parser === undefined) return choice.missingParser(language);
    const model = choice.choose(scheme ?? "ud", language);
    if (model instanceof InputError) return model;
    const predicates = given && [...new Set(given)].sort((a, b) => a - b);
    const last = predicates?.at(-1) ?? -1;
    if (last < words.length) return { found, model, parser, predicates };
    const cause = `The predicate ${last} is past the end of the sentence, which has ${words.length} tokens.`;
    return new InputError("predicate_out_of_range", `${cause} Count from 0 within each sentence, leaving out traces.`);
  }

  private *run(jobs: (Job | InputError)[], options: LabelOptions): Generator<Entry> {
    const limit = this.limits.replyBytes;
    let size = 0;
    for (const job of jobs) {
      const entry = job instanceof InputError ? { error: problemOf(job) } : entryOf(job, treeOf(job), options);
      size += sizeOf(entry);
      if (size > limit) throw replyTooLarge(limit);
      yield entry;
    }
  }
}

function treeOf({ found: { sentence }, parser }: Job): Sentence {
  return sentence.scheme === undefined ? (parser as Parser).parse(sentence) : sentence;
}

function entryOf({ found, model, predicates }: Job, sentence: Sentence, options: LabelOptions): SentenceEntry {
  const { kinds = USUAL_KINDS, decoder = "crf" } = options;
  const { words: tokens, source, tokenStart } = sentence;
  const frames = model.labeler.frames(sentence, { predicates, kinds, decoder });
  const { name } = model.card;
  if (source === undefined) return { model: name, tokens, frames };
  const { text, charStart } = source;
  if (charStart === undefined) return { model: name, text, tokens, frames };
  if (tokenStart === undefined) return { model: name, text, charStart, tokens, frames };
  return { model: name, document: found.document, text, charStart, tokenStart, tokens, frames };
}
