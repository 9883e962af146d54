import type { DependencySentence } from "../syntax/sentence.js";

const SPACY_ONLY = "prep|pobj|pcomp|attr|acomp|dative|agent|oprd|poss|prt|relcl|npadvmod|intj|quantmod";
const UD_ONLY = "obj|obl|cop|flat|fixed|discourse|vocative|[a-z]+:[a-z]+";
const TELLING = new RegExp(`\\d[\\t ]+(?:(${SPACY_ONLY})|${UD_ONLY})[\\t ]+(?:_|\\d+:)`);

/**
 * Tells which labels a CoNLL-U text uses, by the first relation that only one scheme has. `ROOT` decides only
 * when there is none, because spaCy writes it for its Universal Dependencies models too.
 */
export function schemeOf(conllu: string): DependencySentence["scheme"] {
  const telling = TELLING.exec(conllu);
  const isSpacy = telling === null ? /\d[\t ]+ROOT\s/.test(conllu) : telling[1] !== undefined;
  return isSpacy ? "spacy" : "ud";
}
