import type { Language } from "../languages/language.js";
import { hashText } from "../learn/hash.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Roleset } from "../syntax/roleset.js";
import { Link, type Skeleton, WordClass } from "../syntax/skeleton.js";
import { Atom } from "./atoms.js";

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
  wordBits: number;
}

interface LemmaSenses {
  entries: Entry[];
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
const PARTICLE_REACH = 4;
const LONGEST_REACH = 12;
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
    if (number <= 3) atoms[Atom.role0 + number] = hashText(role.function + (role.verbnet[0]?.role ?? ""));
    if (number <= 2) atoms[Atom.gloss0 + number] = hashText(role.description.toLowerCase().split(/[ ,/]/)[0]);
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
  readingsOf(skeleton: Skeleton, token: number): Reading[] {
    const readings: Reading[] = [];
    const lemma = skeleton.lemmaTexts[token];
    this.addReadings(this.of(lemma, skeleton.lemmas[token]), skeleton, token, readings);
    for (let i = 0; readings.length === 0 && i < this.language.inflectedTags.length; i++) {
      const other = this.language.lemmaOf(skeleton.normalised[token], this.language.inflectedTags[i], this.lexicon);
      if (other !== lemma) this.addReadings(this.of(other, hashText(other)), skeleton, token, readings);
    }
    if (readings.length === 0) readings.push({ sense: this.unknown, lemma, particles: NO_PARTICLES, fit: 0 });
    return readings;
  }

  private addReadings(senses: LemmaSenses | undefined, skeleton: Skeleton, token: number, readings: Reading[]): void {
    if (!senses) return;
    // A common verb begins a hundred phrases. One bit for each of the next words rules most of them out at once.
    let nearby = 0;
    for (let next = Math.min(skeleton.none - 1, token + LONGEST_REACH); next > token; next--)
      nearby |= 1 << skeleton.words[next];
    for (const { sense, lemma, classes, otherWords, wordBits } of senses.entries) {
      if ((wordBits & ~nearby) !== 0) continue;
      const particles = otherWords.length === 0 ? NO_PARTICLES : findWords(skeleton, token, otherWords);
      if (!particles) continue;
      const classFit = classes === 0 ? 1 : classes & (1 << skeleton.classes[token]) ? 3 : 2;
      const wordFit = particles.length === 0 ? WordFit.None : fitOf(skeleton, token, particles[0]);
      // A preposition that an alias merely names, as in `rely_on`, belongs to an argument.
      const isPhrasal = wordFit === WordFit.Particle || (wordFit !== WordFit.None && sense.id?.includes("_") === true);
      const fit = wordFit * 4 + classFit;
      const reading = isPhrasal
        ? { sense, lemma, particles, fit }
        : { sense, lemma: wordFit !== WordFit.None ? lemma.split("_")[0] : lemma, particles: NO_PARTICLES, fit };
      const last = readings.length - 1;
      if (last < 0 || readings[last].sense !== sense) readings.push(reading);
      else if (fit > readings[last].fit) readings[last] = reading;
    }
  }

  private of(lemma: string, hash: number): LemmaSenses | undefined {
    const known = this.byLemma.get(hash);
    if (known) return known;
    const listed = this.lexicon.rolesets.candidates(lemma);
    const learnt = this.fromCorpus.get(hash);
    if (listed.length === 0 && !learnt) return undefined;
    const senses: LemmaSenses = { entries: [], classes: 0, lightNouns: new Set() };
    for (const { roleset, alias, otherWords } of listed) {
      const words = otherWords.map((word) => hashText(word));
      if (alias.wordClass === "light") for (const word of words) senses.lightNouns.add(word);
      else
        senses.entries.push({
          sense: this.sense(roleset.id),
          lemma: [lemma, ...otherWords].join("_"),
          classes: 1 << ALIAS_CLASSES[alias.wordClass],
          otherWords: words,
          wordBits: words.reduce((bits, word) => bits | (1 << word), 0),
        });
    }
    for (const id of learnt ?? [])
      senses.entries.push({ sense: this.sense(id), lemma, classes: 0, otherWords: [], wordBits: 0 });
    // Each sense's aliases must be neighbours, so that the best of them can stand for it.
    senses.entries.sort(
      (a, b) => Number(String(a.sense.id) > String(b.sense.id)) - Number(String(a.sense.id) < String(b.sense.id)),
    );
    for (const { classes, otherWords } of senses.entries) senses.classes |= (otherWords.length === 0 && classes) || 1;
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

/** How the second word of an alias stands to the verb. */
const enum WordFit {
  None,
  Near,
  Next,
  Particle,
}

function fitOf({ none, heads, links, firstChild, objects }: Skeleton, verb: number, word: number): WordFit {
  // Parsers often take a particle that follows the object for an adverb.
  const isSplitOff =
    links[word] === Link.Adverb && heads[word] === verb && firstChild[word] === none && objects[verb] < word;
  if (links[word] === Link.Particle || isSplitOff) return WordFit.Particle;
  return word === verb + 1 ? WordFit.Next : WordFit.Near;
}

/** Where the words of an alias stand after its first, in order: close by, or attached as the verb's particle. */
function findWords(skeleton: Skeleton, verb: number, wanted: readonly number[]): number[] | undefined {
  const { none, words, heads, links } = skeleton;
  let found: number[] | undefined;
  let last = verb;
  for (let token = verb + 1; token < none && token <= verb + LONGEST_REACH; token++) {
    if (words[token] !== wanted[found?.length ?? 0]) continue;
    if (token - last > PARTICLE_REACH && (heads[token] !== verb || links[token] !== Link.Particle)) continue;
    found = [...(found ?? []), token];
    if (found.length === wanted.length) return found;
    last = token;
  }
  return undefined;
}
