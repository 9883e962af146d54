import { readFileSync } from "node:fs";

export const TREE = "(S (NP (NNP Mary)) (VP (VBD opened) (NP (DT the) (NN door))) (. .))";

/** CoNLL-U from rows of "FORM XPOS HEAD DEPREL [MISC]". */
export function conlluOf(...rows) {
  const lines = rows.map((row, index) => {
    const [form, tag, head, relation, misc = "_"] = row.split(" ");
    return [index + 1, form, "_", "_", tag, "_", head, relation, "_", misc].join("\t");
  });
  return `${lines.join("\n")}\n\n`;
}

export const CONLLU = `# text = Mary opened the door.\n${conlluOf(
  "Mary NNP 2 nsubj",
  "opened VBD 0 root",
  "the DT 4 det",
  "door NN 2 obj SpaceAfter=No",
  ". . 2 punct",
)}`;

export const SPACY_CONLLU = conlluOf("She PRP 2 nsubj", "sat VBD 0 ROOT", "on IN 2 prep", "it PRP 3 pobj");

/** What spaCy 3.8 wrote for three sentences with an emoji and whitespace tokens. */
export function spacyDoc(size = "md") {
  return JSON.parse(readFileSync(new URL(`../fixtures/spacy-${size}.json`, import.meta.url), "utf8"));
}

/** Each reading in brief: a sentence's words, or an error's code and place. */
export function outline(readings) {
  return [...readings].map((reading) =>
    reading instanceof Error
      ? [reading.code, reading.place.line, reading.place.column].filter(Boolean).join(":")
      : reading.sentence.words.join(" "),
  );
}
