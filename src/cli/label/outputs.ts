import { conllColumns } from "../../formats/conll-output.js";
import type { Problem } from "../../label/problem.js";
import type { SentenceEntry } from "../../label/reply.js";
import type { Frame } from "../../syntax/frame.js";
import { describePlace, printable } from "../failure.js";

export interface FileProblem extends Problem {
  /** Absent for standard input. */
  file?: string;
}

export interface Output {
  sentence(entry: SentenceEntry): string;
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
    sentence: (entry: SentenceEntry): string => `${JSON.stringify(entry)}\n`,
    error: (error: FileProblem): string => `${JSON.stringify({ error })}\n`,
  },
  conll: {
    sentence: ({ tokens, frames }: SentenceEntry): string => `${conllColumns(tokens, frames) || "# no tokens\n"}\n`,
    error: (problem: FileProblem): string => `# error: ${describeProblem(problem)}\n\n`,
  },
  table: {
    sentence: ({ text, tokens, frames }: SentenceEntry): string => {
      const rows = frames.map((frame) => frameRows(frame, tokens)).join("");
      return `${printable(text ?? tokens.join(" ")).trim() || "(no tokens)"}\n${rows || "  (no predicates)\n"}\n`;
    },
    error: (problem: FileProblem): string => `Error: ${describeProblem(problem)}\n\n`,
  },
} satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;
