import { conllColumns } from "../../formats/conll-output.js";
import { type JsonWriter, Literal } from "../../formats/json-writer.js";
import { writeEntry } from "../../label/entry-json.js";
import type { Problem } from "../../label/problem.js";
import type { SentenceEntry } from "../../label/reply.js";
import type { Frame } from "../../syntax/frame.js";
import { describePlace, printable } from "../failure.js";

const NEWLINE = new Literal("\n");

export interface FileProblem extends Problem {
  /** Absent for standard input. */
  file?: string;
}

export interface Output {
  sentence(out: JsonWriter, entry: SentenceEntry): void;
  error(problem: FileProblem): string;
}

export function describeProblem(problem: FileProblem): string {
  return printable(
    `${problem.file === undefined ? "" : `${problem.file}: `}${describePlace(problem)}${problem.detail}`,
  );
}

function row(role: string, confidence: number, text: string, note: string | null): string {
  return `${role.padEnd(18)} ${confidence.toFixed(2)}  ${printable(note ? `${text}  [${note}]` : text)}\n`;
}

function frameRows({ predicate, arguments: spans }: Frame, tokens: readonly string[]): string {
  const words = [predicate.text, ...(predicate.particles ?? []).map((index) => tokens[index])].join(" ");
  const head = row(
    `  ${printable(predicate.roleset ?? predicate.lemma)}`,
    predicate.confidence,
    words,
    predicate.description,
  );
  return head + spans.map((span) => row(`    ${span.role}`, span.confidence, span.text, span.description)).join("");
}

export const OUTPUTS = {
  jsonl: {
    sentence(out: JsonWriter, entry: SentenceEntry): void {
      writeEntry(out, entry);
      out.literal(NEWLINE);
    },
    error: (error: FileProblem): string => `${JSON.stringify({ error })}\n`,
  },
  conll: {
    sentence(out: JsonWriter, { tokens, frames }: SentenceEntry): void {
      out.raw(`${conllColumns(tokens, frames) || "# no tokens\n"}\n`);
    },
    error: (problem: FileProblem): string => `# error: ${describeProblem(problem)}\n\n`,
  },
  table: {
    sentence(out: JsonWriter, { text, tokens, frames }: SentenceEntry): void {
      const rows = frames.map((frame) => frameRows(frame, tokens)).join("");
      out.raw(`${printable(text ?? tokens.join(" ")).trim() || "(no tokens)"}\n${rows || "  (no predicates)\n"}\n`);
    },
    error: (problem: FileProblem): string => `Error: ${describeProblem(problem)}\n\n`,
  },
} satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;
