/** In a file of its own so that a command can list them without loading the readers. */
export const CORPUS_LAYOUTS = [
  "propbank",
  "conll2005",
  "conll2009",
  "conll2009-predicted",
  "conll2012",
  "up1",
  "up2",
] as const;

export type CorpusLayout = (typeof CORPUS_LAYOUTS)[number];
