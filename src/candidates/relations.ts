import { hashText } from "../learn/hash.js";
import { Link } from "../syntax/skeleton.js";

export interface Relation {
  link: Link;
  /** Of the first name in its group. */
  hash: number;
}

/**
 * Each string is a group of names for one relation: in UD v2, UD v1, spaCy and CoNLL-2009. Subtypes that come and go
 * between UD releases, such as `obl:tmod` and `obl:agent`, are grouped so that any parser's output reads alike.
 */
const GROUPS: readonly [Link, ...string[]][] = [
  [Link.Subject, "nsubj SBJ", "nsubj:pass nsubjpass", "nsubj:outer", "csubj csubjpass"],
  [Link.Object, "obj dobj OBJ"],
  [Link.IndirectObject, "iobj dative"],
  [Link.Predicative, "attr acomp PRD"],
  [Link.Oblique, "obl prep agent ADV LGS DIR LOC TMP MNR PRP EXT DTV PUT BNF", "nmod"],
  [Link.Adverb, "advmod neg", "obl:unmarked obl:tmod obl:npmod nmod:unmarked nmod:tmod nmod:npmod npadvmod"],
  [Link.OpenClause, "xcomp oprd OPRD VC"],
  [Link.Clause, "ccomp"],
  [Link.AdverbialClause, "advcl", "advcl:relcl"],
  [Link.NounClause, "acl APPO", "acl:relcl relcl"],
  [
    Link.Modifier,
    "amod AMOD",
    "compound nmod:desc NMOD",
    "nummod quantmod",
    "flat name NAME",
    "fixed mwe goeswith",
    "clf",
  ],
  [Link.Possessor, "nmod:poss poss"],
  [Link.Determiner, "det predet"],
  [Link.Apposition, "appos"],
  [Link.Expletive, "expl"],
  [Link.Auxiliary, "aux", "aux:pass auxpass"],
  [Link.Copula, "cop"],
  [Link.Marker, "case SUFFIX", "mark"],
  [Link.PrepositionObject, "pobj pcomp PMOD SUB IM"],
  [Link.Particle, "compound:prt prt PRT"],
  [Link.Conjunct, "conj CONJ"],
  [Link.Coordinator, "cc preconj COORD"],
  [Link.Loose, "dep", "parataxis PRN", "discourse intj", "vocative", "list"],
  [Link.Punctuation, "punct P"],
  [Link.None, "root ROOT"],
];

const RELATIONS = new Map<string, Relation>(
  GROUPS.flatMap(([link, ...groups]) =>
    groups.flatMap((group) => {
      const names = group.split(" ");
      const relation: Relation = { link, hash: hashText(names[0]) };
      return names.map((name): [string, Relation] => [name, relation]);
    }),
  ),
);

const UNKNOWN: Relation = { link: Link.Loose, hash: hashText("dep") };

/** An unlisted subtype counts as its main type. */
export function relationOf(name: string): Relation {
  return RELATIONS.get(name) ?? RELATIONS.get(name.split(/[:-]/, 1)[0]) ?? UNKNOWN;
}
