import { InputError } from "../syntax/input-error.js";

export const FORMATS = ["penn", "conllu", "spacy", "text"] as const;
export type Format = (typeof FORMATS)[number];

/** The request field that carries each format. */
export const FIELDS = { penn: "tree", conllu: "conllu", spacy: "spacy", text: "text" } as const;

const NAMES: Record<Format, string> = {
  penn: "Penn brackets",
  conllu: "CoNLL-U",
  spacy: "spaCy JSON",
  text: "plain text",
};

const SAMPLE_LENGTH = 65_536;
const FIRST_CONTENT = /^[^\S\r\n]*(?!#|\*x\*)(\S)/m;
// Prose may open with a bracket or a number too, so each pattern asks for more than that.
const PENN = /^\(\s*(?:[A-Z][^\s()]*\s*)?\(\s*(?:[^\s()a-z]+[\s(]|[()])|^\(\s*\)\s*(?:$|\()/;
const CONLLU = /^\d+(?:[-.]\d+)?(?:(?:\t[^\t\n]*){5}|(?: +\S+){5} +(?:\d+|_) +\S+ +(?:_|\d+:\S+) +\S+ *\r?(?:\n|$))/;
const JSON_OBJECT = /^(?:\[\s*)?\{\s*"/;
/** Text is refused only on stronger signs than those. */
const UNLIKE_PROSE = { penn: /\([A-Z$]+ [^\s()]+\)\s*[()]/, spacy: /"(?:tokens|sents|ents)"\s*:\s*\[/ };

/** Tells a format from how a file begins, comments aside. */
export function formatOf(text: string): Format {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const first = FIRST_CONTENT.exec(sample);
  const content = first === null ? "" : sample.slice(first.index + first[0].length - 1);
  if (PENN.test(content)) return "penn";
  if (CONLLU.test(content)) return "conllu";
  return JSON_OBJECT.test(content) ? "spacy" : "text";
}

/** The error for input that is plainly in another format than the one stated. */
export function wrongFormat(text: string, stated: Format): InputError | undefined {
  const found = formatOf(text);
  if (found === stated) return undefined;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const first = FIRST_CONTENT.exec(sample);
  if (first === null) return undefined;
  // What no pattern knows may still be a damaged file of the stated format.
  const damaged = stated === "penn" ? /^[()]|\([A-Z]+ *\(/m : stated === "conllu" ? /^\d+\t/m : /^\s*[[{]/;
  if (found === "text" && damaged.test(sample)) return undefined;
  if (stated === "text" && found !== "conllu" && !UNLIKE_PROSE[found as "penn" | "spacy"].test(sample))
    return undefined;
  return new InputError(
    "wrong_format",
    `The input looks like ${NAMES[found]}, not ${NAMES[stated]}. ` +
      `Send it in the "${FIELDS[found]}" field, or as a file of format "${found}".`,
    { line: sample.slice(0, first.index).split("\n").length },
  );
}
