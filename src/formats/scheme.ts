import type { DependencySentence } from "../syntax/sentence.js";

export type DependencyScheme = DependencySentence["scheme"];

// An input's scheme is told by its first relation that only one scheme has. `ROOT` is a weaker sign,
// because spaCy writes it for its Universal Dependencies models too.
const SPACY_ONLY = "prep|pobj|pcomp|attr|acomp|dative|agent|oprd|poss|prt|relcl|npadvmod|intj|quantmod";
const UD_ONLY = "obj|obl|cop|flat|fixed|discourse|vocative|[a-z]+:[a-z]+";
const TELLING = `(?:(${SPACY_ONLY})|${UD_ONLY})`;
const TELLING_RELATION = new RegExp(`^${TELLING}$`);
const TELLING_ROW = new RegExp(`[\\t ]\\d+[\\t ]+${TELLING}[\\t ]+(?:_|\\d+:)`);

function told(match: RegExpExecArray | null): DependencyScheme | undefined {
  if (match === null) return undefined;
  return match[1] === undefined ? "ud" : "spacy";
}

/** Undefined for a relation that both schemes have. */
export function schemeOfRelation(relation: string): DependencyScheme | undefined {
  return told(TELLING_RELATION.exec(relation));
}

/** Undefined for a text that could be in either. */
export function schemeOfConllu(conllu: string): DependencyScheme | undefined {
  return told(TELLING_ROW.exec(conllu)) ?? (/[\t ]\d+[\t ]+ROOT\s/.test(conllu) ? "spacy" : undefined);
}
