import type { Language } from "../languages/language.js";
import { hashText } from "../learn/hash.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Roleset } from "../syntax/roleset.js";
import { type Skeleton, WordClass } from "../syntax/skeleton.js";
import { Atom, DESCRIBED_ROLES } from "./atoms.js";
import { findWords, fitOf, LONGEST_REACH, mayFollow, WordFit } from "./phrasal-verbs.js";

/** A roleset, or the lack of one, as the pipeline needs it. */
export interface Sense {
  id: string | null;
  /** Absent for a roleset that only the training corpus names. */
  roleset?: Roleset;
  isLight: boolean;
  isAuxiliary: boolean;
  /** The values of the atoms from `roleset` up to `side`. */
  atoms: number[];
}

/** One way to read a predicate. */
export interface Reading {
  sense: Sense;
  lemma: string;
  particles: readonly number[];
  fit: number;
}

/** For each lemma, the rolesets that it has in the training corpus though the frame files do not say so. */
export type CorpusSenses = Record<string, string[]>;

interface Entry {
  sense: Sense;
  lemma: string;
  /** Bits by word class; 0 for a sense from the corpus. */
  classes: number;
  otherWords: number[];
}

interface LemmaSenses {
  /** Those of the lemma alone and, as they are needed, their readings for each word class. */
  plain: Entry[];
  plainReadings: (readonly Reading[] | undefined)[];
  /** Those of the phrases that it begins, by their second word. */
  phrases: Map<number, Entry[]>;
  classes: number;
  /** The nouns that the frame files pair with this lemma as a light verb. */
  lightNouns: Set<number>;
}

const ALIAS_CLASSES = {
  verb: WordClass.Verb,
  noun: WordClass.Noun,
  adjective: WordClass.Adjective,
  other: WordClass.Other,
};
const NO_PARTICLES: readonly number[] = [];

function senseAtoms(id: string | null, roleset: Roleset | undefined): number[] {
  const atoms = new Array<number>(Atom.side).fill(0);
  const numbered = roleset?.roles.filter(({ role }) => /^ARG\d$/.test(role)) ?? [];
  const verbClass = roleset?.verbnetClasses[0] ?? "";
  atoms[Atom.roleset] = hashText(id ?? "");
  atoms[Atom.senseNumber] = hashText(id?.split(".").at(-1) ?? "");
  atoms[Atom.verbClass] = hashText(verbClass);
  atoms[Atom.verbClassGroup] = hashText(/\d+/.exec(verbClass)?.[0] ?? "");
  atoms[Atom.roles] = hashText(numbered.map(({ role }) => role).join());
  atoms[Atom.signature] = hashText(numbered.map((role) => role.role + role.function).join());
  for (const role of numbered) {
    const number = Number(role.role[3]);
    if (number >= DESCRIBED_ROLES) continue;
    atoms[Atom.role0 + number] = hashText(role.function + (role.verbnet[0]?.role ?? ""));
    atoms[Atom.gloss0 + number] = hashText(role.description.toLowerCase().split(/[ ,/]/)[0]);
  }
  return atoms.slice(Atom.roleset);
}

/** The rolesets that each word can have. It holds only what the lexicon and the model list, so it stays bounded. */
export class Senses {
  readonly unknown: Sense;
  private readonly byId = new Map<string, Sense>();
  private readonly byLemma = new Map<number, LemmaSenses>();
  private readonly fromCorpus: Map<number, string[]>;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    corpusSenses: CorpusSenses,
  ) {
    this.fromCorpus = new Map(Object.entries(corpusSenses).map(([lemma, ids]) => [hashText(lemma), ids]));
    this.unknown = { id: null, isLight: false, isAuxiliary: false, atoms: senseAtoms(null, undefined) };
  }

  /** As bits, the word classes in which the token's own lemma has a roleset. */
  classesOf(skeleton: Skeleton, token: number): number {
    return this.of(skeleton.lemmaTexts[token], skeleton.lemmas[token])?.classes ?? 0;
  }

  pairsAsLightVerb(skeleton: Skeleton, verb: number, noun: number): boolean {
    return this.byLemma.get(skeleton.lemmas[verb])?.lightNouns.has(skeleton.lemmas[noun]) ?? false;
  }

  /** One reading for each roleset that the token can have here, or a single one with no roleset. */
  readingsOf(skeleton: Skeleton, token: number): readonly Reading[] {
    const lemma = skeleton.lemmaTexts[token];
    let readings = readingsIn(this.of(lemma, skeleton.lemmas[token]), skeleton, token);
    for (let i = 0; readings.length === 0 && i < this.language.inflectedTags.length; i++) {
      const other = this.language.lemmaOf(skeleton.normalised[token], this.language.inflectedTags[i], this.lexicon);
      if (other !== lemma) readings = readingsIn(this.of(other, hashText(other)), skeleton, token);
    }
    return readings.length > 0 ? readings : [{ sense: this.unknown, lemma, particles: NO_PARTICLES, fit: 0 }];
  }

  private of(lemma: string, hash: number): LemmaSenses | undefined {
    const known = this.byLemma.get(hash);
    if (known) return known;
    const listed = this.lexicon.rolesets.candidates(lemma);
    const learnt = this.fromCorpus.get(hash);
    if (listed.length === 0 && !learnt) return undefined;
    const senses: LemmaSenses = { plain: [], plainReadings: [], phrases: new Map(), classes: 0, lightNouns: new Set() };
    for (const { roleset, alias, otherWords } of listed) {
      const words = otherWords.map((word) => hashText(word));
      if (alias.wordClass === "light") {
        for (const word of words) senses.lightNouns.add(word);
        continue;
      }
      const classes = 1 << ALIAS_CLASSES[alias.wordClass];
      const entry = {
        sense: this.sense(roleset.id),
        lemma: [lemma, ...otherWords].join("_"),
        classes,
        otherWords: words,
      };
      if (words.length === 0) senses.plain.push(entry);
      else senses.phrases.set(words[0], [...(senses.phrases.get(words[0]) ?? []), entry]);
      senses.classes |= words.length === 0 ? classes : 1;
    }
    for (const id of learnt ?? []) {
      senses.plain.push({ sense: this.sense(id), lemma, classes: 0, otherWords: [] });
      senses.classes |= 1;
    }
    this.byLemma.set(hash, senses);
    return senses;
  }

  private sense(id: string): Sense {
    const roleset = this.lexicon.rolesets.get(id);
    const sense = this.byId.get(id) ?? {
      id,
      roleset,
      isLight: id.endsWith(".LV"),
      isAuxiliary: this.language.auxiliaryRolesets.has(id),
      atoms: senseAtoms(id, roleset),
    };
    this.byId.set(id, sense);
    return sense;
  }
}

function readingsIn(senses: LemmaSenses | undefined, skeleton: Skeleton, token: number): readonly Reading[] {
  if (!senses) return [];
  const wordClass = skeleton.classes[token];
  senses.plainReadings[wordClass] ??= senses.plain
    .map((entry) => readingOf(entry, wordClass, NO_PARTICLES, WordFit.None))
    .reduce(withReading, []);
  let readings = senses.plainReadings[wordClass];
  const last = senses.phrases.size === 0 ? token : Math.min(skeleton.none - 1, token + LONGEST_REACH);
  for (let next = token + 1; next <= last; next++) {
    const entries = mayFollow(skeleton, token, token, next) && senses.phrases.get(skeleton.words[next]);
    if (!entries) continue;
    for (const entry of entries) {
      const words = findWords(skeleton, token, entry.otherWords);
      if (words) readings = withReading(readings, readingOf(entry, wordClass, words, fitOf(skeleton, token, words[0])));
    }
  }
  return readings;
}

function readingOf(
  { sense, lemma, classes }: Entry,
  wordClass: WordClass,
  words: readonly number[],
  wordFit: WordFit,
): Reading {
  const fit = wordFit * 4 + (classes === 0 ? 1 : classes & (1 << wordClass) ? 3 : 2);
  // A preposition that an alias merely names, as in `rely_on`, belongs to an argument.
  if (wordFit === WordFit.None || wordFit === WordFit.Particle || sense.id?.includes("_"))
    return { sense, lemma, particles: words, fit };
  return { sense, lemma: lemma.slice(0, lemma.indexOf("_")), particles: NO_PARTICLES, fit };
}

/** The alias that fits best stands for its sense. */
function withReading(readings: readonly Reading[], reading: Reading): readonly Reading[] {
  const rival = readings.findIndex(({ sense }) => sense === reading.sense);
  if (rival < 0) return [...readings, reading];
  return reading.fit > readings[rival].fit ? readings.with(rival, reading) : readings;
}
