// The files that pass between Rolecall and the teacher in scripts/teacher: gzipped JSON Lines, a sentence a line.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { RoleSpan } from "../../core/annotation.js";
import type { DependencySentence } from "../../core/sentence.js";

/** The role of a particle, which is part of its roleset and no argument. */
export const PARTICLE = "C-V";

export interface TeacherFrame {
  predicate: number;
  roleset: string | null;
  arguments: RoleSpan[];
}

/** Each layer but the words may be absent, and is then not learnt from this sentence. */
export interface TeacherSentence {
  words: string[];
  /** For each token position, the rolesets that the word can have here. */
  senses?: Record<number, string[]>;
  /** A treebank tag and a universal one, with a space between. */
  tags?: string[];
  heads?: number[];
  relations?: string[];
  phrases?: [start: number, end: number][];
  frames?: TeacherFrame[];
  /** Predicates and modifiers that are not marked are unknown, not absent. */
  partial?: boolean;
}

/** A word that may head an argument. Its spans' probabilities are given that it does. */
export interface LabelledHead {
  head: number;
  roles: Record<string, number>;
  spans: [start: number, end: number, probability: number][];
}

export interface LabelledFrame {
  predicate: number;
  /** Empty where none is known. */
  rolesets: Record<string, number>;
  heads: LabelledHead[];
}

/** What the teacher writes, and a student learns from. */
export interface LabelledSentence extends Required<Pick<TeacherSentence, "words" | "tags" | "heads" | "relations">> {
  /** `null` where it is not known. */
  predicateProbabilities: (number | null)[];
  frames: LabelledFrame[];
  /** Whether people labelled it. */
  isGold?: boolean;
}

export function treeOf({
  words,
  tags,
  heads,
  relations,
}: Pick<LabelledSentence, "words" | "tags" | "heads" | "relations">): DependencySentence {
  const pairs = tags.map((pair) => pair.split(" "));
  return {
    scheme: "ud",
    words,
    tags: pairs.map(([tag]) => tag),
    universalTags: pairs.map(([, tag]) => tag),
    heads,
    relations,
  };
}

export function readLines<T>(path: string): T[] {
  const lines = gunzipSync(readFileSync(path)).toString().split("\n");
  return lines.flatMap((line) => (line ? [JSON.parse(line) as T] : []));
}

/** The file appears only when it is whole. */
export function writeLines(path: string, rows: readonly object[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, gzipSync(rows.map((row) => `${JSON.stringify(row)}\n`).join(""), { level: 3 }));
  renameSync(`${path}.partial`, path);
}

/** The names of a folder's files of sentences, in order. */
export function labelledFiles(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).filter((file) => file.endsWith(".jsonl.gz")).sort();
}

/** Writes into `to`, changed by `convert`, each file of `from` that is not there yet. */
export function convertFiles(
  from: string,
  to: string,
  convert: (sentences: LabelledSentence[], file: string) => LabelledSentence[],
  report: (share: number) => void,
): void {
  const files = labelledFiles(from).filter((file) => !existsSync(join(to, file)));
  for (const [i, file] of files.entries()) {
    writeLines(join(to, file), convert(readLines(join(from, file)), file));
    report((i + 1) / files.length);
  }
}
