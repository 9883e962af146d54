import { InputError } from "../syntax/input-error.js";
import { LineCounter, lineEnd, skipComments, withNewlines } from "./characters.js";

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
const MOST_STRAY_LINES = 30;
// Prose may open with a bracket or a number too, so each pattern asks for more than that.
const PENN = /^\(\s*(?:[A-Z][^\s()]*\s*)?\(\s*(?:[^\s()a-z]+[\s(]|[()])|^\(\s*\)\s*(?:$|\()/;
const CONLLU = /^\d+(?:[-.]\d+)?(?:(?:\t[^\t\n]*){5}|(?: +\S+){5} +(?:\d+|_) +\S+ +(?:_|\d+:\S+) +\S+ *\r?(?:\n|$))/;
const JSON_OBJECT = /^(?:\[\s*)?\{\s*"/;
/** What no pattern above knows may still be a damaged file of the stated format. */
const DAMAGED = { penn: /^[()]|\([A-Z]+ *\(/m, conllu: /^\d+\t/m, spacy: /^\s*[[{]/m };
/** Input stated to be text is refused only on stronger signs. */
const UNLIKE_PROSE = {
  penn: /\([A-Z$]+ [^\s()]+\)\s*[()]/,
  conllu: /\d\s+\w/,
  spacy: /"(?:tokens|sents|ents)"\s*:\s*\[/,
};

/** How a file begins, comments aside. */
function contentOf(text: string): string {
  const lines = withNewlines(text.slice(0, SAMPLE_LENGTH));
  return lines.slice(skipComments(lines, 0));
}

/** Tells a format from how a file begins. */
export function formatOf(text: string): Format {
  const content = contentOf(text);
  if (PENN.test(content)) return "penn";
  if (CONLLU.test(content)) return "conllu";
  return JSON_OBJECT.test(content) ? "spacy" : "text";
}

/** Like `formatOf`, but sees a parse behind a few stray lines, such as a parser's log or a Markdown fence. */
export function likeliestFormat(text: string): Format {
  const content = contentOf(text);
  for (let line = 0, at = 0; line < MOST_STRAY_LINES && at < content.length; line++, at = lineEnd(content, at) + 1) {
    const rest = content.slice(at);
    const found = formatOf(rest);
    if (found !== "text" && (line === 0 || UNLIKE_PROSE[found].test(rest))) return found;
  }
  return "text";
}

/** Throws for input that is plainly in another format than the one stated. */
export function checkFormat(text: string, stated: Format): void {
  const found = formatOf(text);
  if (found === stated) return;
  const content = contentOf(text);
  if (content === "") return;
  if (found === "text" && stated !== "text" && DAMAGED[stated].test(content)) return;
  if (stated === "text" && found !== "text" && !UNLIKE_PROSE[found].test(content)) return;
  throw new InputError(
    "wrong_format",
    `The input looks like ${NAMES[found]}, not ${NAMES[stated]}. ` +
      `Send it in the "${FIELDS[found]}" field, or as a file of format "${found}".`,
    { line: new LineCounter(text).lineAt(skipComments(text, 0)) },
  );
}
