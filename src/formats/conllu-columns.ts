import type { DependencyScheme } from "./scheme.js";

/** Which column holds what, from 0; -1 where none does. */
export interface Columns {
  form: number;
  universalTag: number;
  tag: number;
  head: number;
  relation: number;
  enhanced: number;
  misc: number;
  entity: number;
  /** How many a row should have. */
  count: number;
  /** Where the layout itself tells the scheme. */
  scheme?: DependencyScheme;
}

export const COLUMNS_COMMENT = /#[ \t]*global\.columns[ \t]*=[ \t]*(.*)/y;

/** The columns that a CoNLL-U Plus header names. */
export function columnsNamed(header: string): Columns {
  const names = header.trim().split(/\s+/);
  const read = ["FORM", "UPOS", "XPOS", "HEAD", "DEPREL", "DEPS", "MISC"];
  const [form, universalTag, tag, head, relation, enhanced, misc] = read.map((name) => names.indexOf(name));
  return { form, universalTag, tag, head, relation, enhanced, misc, entity: -1, count: names.length };
}

export const CONLLU = columnsNamed("ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC");
/** CoreNLP's `conll` output: index, word, lemma, tag, entity, head and relation. */
const CORENLP: Columns = { ...columnsNamed("ID FORM LEMMA XPOS NER HEAD DEPREL"), entity: 4 };
// As in spaCy's trees, and unlike UD's, prepositions and copulas are heads in CoNLL-2009.
const CONLL_2009: Columns = { ...columnsNamed("ID FORM _ _ XPOS _ _ _ HEAD _ DEPREL _"), scheme: "spacy" };
const PREDICTED_2009: Columns = { ...columnsNamed("ID FORM _ _ _ XPOS _ _ _ HEAD _ DEPREL"), scheme: "spacy" };

/** The layout of a file with no header, by which columns of a sentence's first row are numbers. */
export function columnsOfRow(count: number, isNumber: (column: number) => boolean): Columns {
  if (count > CONLLU.head && isNumber(CONLLU.head)) return CONLLU;
  if (count === CORENLP.count && isNumber(CORENLP.head)) return CORENLP;
  if (count < CONLL_2009.count) return CONLLU;
  return [CONLL_2009, PREDICTED_2009].find(({ head }) => isNumber(head)) ?? CONLLU;
}
