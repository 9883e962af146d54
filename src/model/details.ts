// What `details` adds to an entry and to its arguments.

import type { OffsetUnit } from "../core/choices.js";
import { type DependencyTree, Deprel, deprelSet, WordClass } from "../core/dependency-tree.js";
import type { Argument, Frame } from "../core/frame.js";
import type { Sentence } from "../core/sentence.js";
import type { Span } from "../decode/scored.js";
import type { Senses } from "../lexicon/senses.js";
import { workspace } from "../runtime/workspace.js";
import { FeatureExtractor } from "../scorers/tree/features/extractor.js";
import { SpanTexts } from "./span-texts.js";

export interface SentenceDetails {
  lemmas: string[];
  tags: string[];
  universalTags?: string[];
  heads?: number[];
  relations?: string[];
  phrases?: { label: string; start: number; end: number }[];
}

const SEPARATORS = deprelSet(Deprel.Punctuation, Deprel.Coordinator);
const extractors = new WeakMap<Senses, FeatureExtractor>();

/** VerbNet writes `Co-Agent` and `Initial_Location`. */
function capitalised(role: string): string {
  return role.replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
}

/** Each conjunct is the run of words around it that hang from it and from no other. `from` is past any preposition. */
function conjunctsOf(
  { none, heads, deprels, classes }: DependencyTree,
  head: number,
  from: number,
  to: number,
): Span[] {
  const isInside = (token: number): boolean => token >= from && token < to && token !== none;
  // Each is worked out once, or a deep tree would take cubic time.
  const owners = new Map([[head, head]]);
  const ownerOf = (token: number): number => {
    if (!isInside(token)) return -1;
    return owners.getOrInsertComputed(token, () => {
      const above = ownerOf(heads[token]);
      return deprels[token] === Deprel.Conjunct && above >= 0 && above === heads[token] ? token : above;
    });
  };
  const separates = (token: number): boolean =>
    ((1 << deprels[token]) & SEPARATORS) !== 0 || classes[token] === WordClass.Conjunction;
  const spans: Span[] = [];
  for (let token = from; token < to; token++) {
    if (token !== head && (deprels[token] !== Deprel.Conjunct || ownerOf(token) !== token)) continue;
    let [start, end] = [token, token + 1];
    while (ownerOf(start - 1) === token) start--;
    while (ownerOf(end) === token) end++;
    while (start < token && separates(start)) start++;
    while (end - 1 > token && separates(end - 1)) end--;
    spans.push({ start, end });
  }
  return spans.length > 1 ? spans : [];
}

/** Adds the details to each argument of the frames, and returns those of the sentence. `sentence` has every tag. */
export function addDetails(
  sentence: Sentence,
  frames: readonly Frame[],
  senses: Senses,
  offsets?: OffsetUnit,
): SentenceDetails {
  const { language, lexicon } = senses;
  const { words, tags } = sentence;
  const lemmas = words.map((written, token) => {
    const word = /^\p{L}/u.test(written) ? language.treebankSpelling(written) : written;
    const normalised = language.normalise(word);
    const lemma = language.lemmaOf(normalised, tags[token], lexicon);
    if (language.tagClasses.get(tags[token]) === WordClass.Name || word === "I") return word;
    // The form that words are looked up by has lost their digits and their script.
    return lemma === normalised || /\d/.test(word) ? word.toLowerCase() : lemma;
  });
  if (frames.some((frame) => frame.arguments.length > 0)) {
    const extractor = extractors.get(senses) ?? workspace.lasting(() => new FeatureExtractor(senses));
    extractors.set(senses, extractor);
    const tree = extractor.read(sentence);
    const texts = new SpanTexts(sentence, language.wordSeparator, offsets);
    const describe = (argument: Argument, { predicate, arguments: all }: Frame): void => {
      const { start, end, head, of } = argument;
      const content = start + language.prepositionLength(tree.normalised, tags, start, head);
      const role = of === undefined ? argument.role : all[of].role;
      const listed = lexicon.rolesets.get(predicate.roleset ?? "")?.roles.find((each) => each.role === role);
      const conjuncts = conjunctsOf(tree, head, content, end);
      argument.lemma = lemmas[head];
      if (content > start)
        argument.preposition = words.slice(start, content).join(language.wordSeparator).toLowerCase();
      if (listed?.verbnet[0]?.role) argument.thematicRole = capitalised(listed.verbnet[0].role);
      if (conjuncts.length > 0)
        argument.conjuncts = conjuncts.map((span) => ({ ...span, text: texts.textOf(span.start, span.end) }));
    };
    for (const frame of frames) for (const argument of frame.arguments) describe(argument, frame);
  }
  if (sentence.scheme !== "penn") {
    const { universalTags, heads, relations } = sentence;
    return { lemmas, tags, universalTags, heads, relations };
  }
  const { labels, starts, ends } = sentence.phrases;
  return { lemmas, tags, phrases: labels.map((label, i) => ({ label, start: starts[i], end: ends[i] })) };
}
