import { execFileSync } from "node:child_process";
import { cpuSeconds } from "./label/measure.ts";

const SENTENCES_IN_A_DOCUMENT = 10;
const ROUNDS = 6;
const SCRIPT = `
import json, sys, time, spacy
nlp = spacy.load(sys.argv[1], enable=["tok2vec", "tagger", "parser"])
documents = json.load(sys.stdin)
def seconds(batch_size):
    start = time.process_time()
    for _ in nlp.pipe(documents, batch_size=batch_size): pass
    return time.process_time() - start
print(min(seconds(size) for size in (256, 64, 16)))
`;

export function documentsOf(sentences: string[], separator: string): string[] {
  return Array.from({ length: Math.ceil(sentences.length / SENTENCES_IN_A_DOCUMENT) }, (_, i) =>
    sentences.slice(i * SENTENCES_IN_A_DOCUMENT, (i + 1) * SENTENCES_IN_A_DOCUMENT).join(separator),
  );
}

/** The CPU seconds of spaCy's best pass, on one core. */
export function spacySeconds(python: string, model: string, documents: string[]): number {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  return Number(execFileSync(python, ["-c", SCRIPT, model], { input: JSON.stringify(documents), env }));
}

export function bestSeconds(documents: string[], work: (text: string) => unknown): number {
  return Math.min(...Array.from({ length: ROUNDS }, () => cpuSeconds(() => documents.forEach(work))));
}
