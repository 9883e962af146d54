import type { Frame } from "../syntax/frame.js";

function bracketColumn({ predicate, arguments: spans }: Frame, length: number): string[] {
  const cells: string[] = new Array(length).fill("*");
  const mark = (role: string, start: number, end: number): void => {
    cells[start] = `(${role}*`;
    cells[end - 1] += ")";
  };
  for (const { role, start, end } of spans) mark(role, start, end);
  const particles = new Set(
    predicate.particles?.filter((at) => !spans.some(({ start, end }) => start <= at && at < end)),
  );
  let end = predicate.index + 1;
  while (particles.delete(end)) end++;
  mark("V", predicate.index, end);
  for (const particle of particles) mark("C-V", particle, particle + 1);
  return cells;
}

function cell(text: string): string {
  return text.replace(/[\s\p{Cc}]/gu, "_") || "_";
}

/** A row a token: the word, its roleset, then each predicate's roles in the brackets of CoNLL-2005. */
export function conllColumns(tokens: readonly string[], frames: readonly Frame[]): string {
  const senses: string[] = new Array(tokens.length).fill("-");
  for (const { predicate } of frames) senses[predicate.index] = cell(predicate.roleset ?? predicate.lemma);
  const columns = frames.map((frame) => bracketColumn(frame, tokens.length));
  let text = "";
  for (let row = 0; row < tokens.length; row++) {
    text += `${cell(tokens[row])}\t${senses[row]}`;
    for (const column of columns) text += `\t${column[row]}`;
    text += "\n";
  }
  return text;
}
