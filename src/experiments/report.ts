import type { Plot } from "./plot.js";

/** What an experiment shows. */
export interface Report {
  title: string;
  /** Markdown paragraphs and tables. */
  blocks: string[];
  plot?: Plot;
}

/** The first column names the rows and the others are figures. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const rule = header.map((_, column) => (column === 0 ? "---" : "---:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function figure(value: number): string {
  return value.toFixed(2);
}

export function signed(value: number): string {
  const digits = figure(Math.abs(value));
  return Number(digits) === 0 ? digits : (value < 0 ? "−" : "+") + digits;
}

export function counted(count: number): string {
  return count.toLocaleString("en");
}
