import { WordClass } from "../../core/dependency-tree.js";
import { tagClassesFrom } from "../language.js";
import { ADVERB_KINDS, adverbKindOf } from "./adverbs.js";
import { keysByWord, OBJECT_MARKERS, PERSON_NOUN, TIME_NOUN, wordSet } from "./words.js";

const ASPECT_MARKERS = wordSet("了 着 过");
const NEGATIVE_MODAL = /^[不未没]/;
const GSD_PUNCTUATION = ". , : `` '' \" ( ) / ... EC HYPH";

/** The Chinese Treebank's tags, and in the second string of each group those that UD Chinese GSD and we add. */
export const tagClasses = tagClassesFrom(
  (
    [
      [WordClass.Verb, "VV VA VC VE", ""],
      [WordClass.Modal, "", "MD MD-NEG"],
      [WordClass.Noun, "NN NT M", "NNB SFN SFV PFN NN-PERSON"],
      [WordClass.Name, "NR URL", "NNP ADD"],
      [WordClass.Pronoun, "PN", "PRP PRD WP"],
      [WordClass.Adjective, "JJ", "PFA SFA"],
      [WordClass.Adverb, "AD", `RB AD-${ADVERB_KINDS.join(" AD-")}`],
      [WordClass.Adposition, "P LC CS", "IN"],
      [WordClass.Particle, "BA LB SB DEC DEG DER DEV AS SP MSP ETC", "BB UH"],
      [WordClass.Determiner, "DT", ""],
      [WordClass.Number, "CD OD", ""],
      [WordClass.Conjunction, "CC", ""],
      [WordClass.Punctuation, "PU", GSD_PUNCTUATION],
      [WordClass.Other, "IJ ON FW", "XX LS"],
    ] as const
  ).map(([wordClass, treebank, gsd]) => [wordClass, `${treebank} ${gsd}`.trim()]),
);

const TREEBANK_TAGS = keysByWord({
  NN: "SFN SFV PFN",
  M: "NNB",
  NR: "NNP ADD",
  PN: "PRP PRD WP",
  JJ: "PFA SFA",
  AD: "RB",
  P: "IN",
  SP: "UH",
  PU: GSD_PUNCTUATION,
});

/** The tags that each universal tag allows, the usual one first. A restored tag is a guess, and gives way to these. */
const ALLOWED = new Map(
  Object.entries({
    VERB: "VV VA VC VE BA LB SB MD",
    AUX: "MD VC VV AS BA LB SB",
    NOUN: "NN NT M LC",
    PROPN: "NR",
    PRON: "PN",
    ADJ: "JJ VA",
    ADV: "AD",
    ADP: "P LC CS BA LB SB DEC DEG",
    PUNCT: "PU",
  }).map(([universal, tags]) => [universal, tags.split(" ")]),
);

/**
 * One tag set for every dependency parser: the Treebank's, with `MD` for modals and with kinds of adverb and noun, so that a
 * model knows those that its corpus lacks.
 */
export function treebankTag(word: string, given: string, universalTag: string): string {
  let tag = given === "BB" ? (OBJECT_MARKERS.includes(word) ? "BA" : "LB") : (TREEBANK_TAGS.get(given) ?? given);
  const allowed = ALLOWED.get(universalTag);
  if (allowed !== undefined && !allowed.includes(tag)) tag = allowed[0];
  if (tag === "MD") return ASPECT_MARKERS.has(word) ? "AS" : NEGATIVE_MODAL.test(word) ? "MD-NEG" : tag;
  const kind = tag === "AD" ? adverbKindOf(word) : undefined;
  if (kind !== undefined) return `AD-${kind}`;
  if ((tag === "NN" || tag === "M") && TIME_NOUN.test(word)) return "NT";
  return tag === "NN" && PERSON_NOUN.test(word) ? "NN-PERSON" : tag;
}

const UNIVERSAL_TAGS = keysByWord({
  VERB: "VV VA VE",
  AUX: "VC MD AS LB SB",
  NOUN: "NN NT M",
  PROPN: "NR",
  PRON: "PN",
  ADJ: "JJ",
  ADV: "AD",
  ADP: "P LC BA",
  SCONJ: "CS",
  CCONJ: "CC",
  DET: "DT",
  NUM: "CD OD",
  PART: "DEC DEG DER DEV SP MSP ETC",
  INTJ: "IJ",
  PUNCT: "PU",
});

export function universalTagOf(tag: string): string {
  return UNIVERSAL_TAGS.get(tag) ?? "X";
}
