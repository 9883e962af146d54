import { DEFAULT_LANGUAGE, identify } from "../languages/identify.js";
import type { Corpus } from "../syntax/annotation.js";

const SENTENCES_TO_TELL_BY = 200;

/** The code of the language that most of a corpus's first sentences are in. */
export function languageOfCorpus({ sentences }: Corpus): string {
  const sample = sentences.slice(0, SENTENCES_TO_TELL_BY).map(({ sentence }) => sentence);
  const codes = identify(sample, undefined).flatMap((language) => language?.code ?? []);
  const votes = (code: string): number => codes.filter((other) => other === code).length;
  return [...new Set(codes)].sort((a, b) => votes(b) - votes(a))[0] ?? DEFAULT_LANGUAGE.code;
}
