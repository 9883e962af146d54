import { WordClass } from "../../syntax/skeleton.js";
import { tagClassesFrom } from "../language.js";
import { OBJECT_MARKERS, TIME_NOUN } from "./words.js";

const GSD_PUNCTUATION = ". , : `` '' \" ( ) / ... EC HYPH";

/** The Chinese Treebank's tags, and in the second string of each group those that UD Chinese GSD adds. */
export const tagClasses = tagClassesFrom(
  (
    [
      [WordClass.Verb, "VV VA VC VE", ""],
      [WordClass.Modal, "", "MD"],
      [WordClass.Noun, "NN NT M", "NNB SFN SFV PFN"],
      [WordClass.Name, "NR URL", "NNP ADD"],
      [WordClass.Pronoun, "PN", "PRP PRD WP"],
      [WordClass.Adjective, "JJ", "PFA SFA"],
      [WordClass.Adverb, "AD", "RB"],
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

const TREEBANK_TAGS = new Map(
  Object.entries({
    NN: "SFN SFV PFN",
    M: "NNB",
    NR: "NNP ADD",
    PN: "PRP PRD WP",
    JJ: "PFA SFA",
    AD: "RB",
    P: "IN",
    SP: "UH",
    PU: GSD_PUNCTUATION,
  }).flatMap(([tag, others]) => others.split(" ").map((other) => [other, tag])),
);

/** One tag set for every dependency parser: the Treebank's, with `MD` kept for modals. */
export function treebankTag(word: string, tag: string, universalTag: string): string {
  if (tag === "BB") return OBJECT_MARKERS.includes(word) ? "BA" : "LB";
  const own = TREEBANK_TAGS.get(tag) ?? tag;
  // A restored tag is a guess, and must not hide a verb.
  if (universalTag === "VERB" && !/^(?:V|BA|LB|SB|MD)/.test(own)) return "VV";
  return (own === "NN" || own === "M") && TIME_NOUN.test(word) ? "NT" : own;
}
