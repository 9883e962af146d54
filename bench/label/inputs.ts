import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Format, LabelOptions, LabelRequest, SpacyDoc } from "../../dist/index.js";

/** Some input, as a request and as a file. */
export interface Work {
  request: LabelRequest;
  /** Absent for tokens, which have no file format. */
  file?: { format: Format; text: string; options?: LabelOptions };
  sentences: number;
  tokens: number;
}

export interface Input {
  name: string;
  /** A request for each sentence of the set. */
  singles: Work[];
  /** The whole set. */
  batch: Work;
  /** The set again, joined into sentences of about `LONG` tokens. */
  long: Work;
}

export const LONG = 250;
export const INPUT_NAMES = ["penn", "ud", "spacy", "tokens", "text", "chinese", "chinese-text"];

interface Unit<T> {
  value: T;
  tokens: number;
}

interface Parse {
  text?: string;
  words: string[];
  tags: string[];
  universalTags: string[];
  /** From 0, with -1 for the root. */
  heads: number[];
  relations: string[];
}

function blocksOf(data: string, file: string): string[] {
  return gunzipSync(readFileSync(join(data, file)))
    .toString()
    .trim()
    .split(/\n\n+/);
}

function treeOf(block: string): Unit<string> {
  const rows = block.split("\n").map((row) => row.split("\t"));
  const bits = rows.map(([, , , word, tag, bit]) => {
    const leaf = ` (${tag} ${word.replaceAll("(", "-LRB-").replaceAll(")", "-RRB-")})`;
    return bit.replaceAll("(", " (").replace("*", () => leaf);
  });
  return { value: bits.join("").trim(), tokens: rows.length };
}

function parseOf(block: string): Unit<Parse> {
  const rows = block.split("\n").filter((row) => /^\d+\t/.test(row));
  const column = (index: number): string[] => rows.map((row) => row.split("\t")[index]);
  const [words, universalTags, tags, relations] = [1, 3, 4, 7].map(column);
  const heads = column(6).map((head) => Number(head) - 1);
  const text = /^# text = (.*)/m.exec(block)?.[1];
  return { value: { text, words, tags, universalTags, heads, relations }, tokens: rows.length };
}

/** One sentence whose clauses are the given ones. */
function joined(sentences: Parse[]): Parse {
  const whole: Parse = {
    words: [],
    tags: [],
    universalTags: [],
    heads: [],
    relations: [],
  };
  const root = sentences[0].heads.indexOf(-1);
  for (const { words, tags, universalTags, heads, relations } of sentences) {
    const first = whole.words.length;
    whole.words.push(...words);
    whole.tags.push(...tags);
    whole.universalTags.push(...universalTags);
    whole.heads.push(...heads.map((head) => (head >= 0 ? head + first : first > 0 ? root : -1)));
    whole.relations.push(...relations.map((relation, i) => (heads[i] < 0 && first > 0 ? "conj" : relation)));
  }
  return whole;
}

function conlluOf({ words, tags, universalTags, heads, relations }: Parse): string {
  const row = (word: string, i: number): string =>
    [i + 1, word, "_", universalTags[i], tags[i], "_", heads[i] + 1, relations[i], "_", "_"].join("\t");
  return words.map(row).join("\n");
}

/** Has every field that `Doc.to_json()` writes. */
function docOf({ words, tags, universalTags, heads, relations }: Parse): SpacyDoc {
  let end = -1;
  const tokens = words.map((word, id) => {
    const start = end + 1;
    end = start + [...word].length;
    const [tag, pos, dep, head] = [tags[id], universalTags[id], relations[id], heads[id] < 0 ? id : heads[id]];
    return { id, start, end, tag, pos, morph: pos === "PUNCT" ? "" : "Number=Sing", lemma: word, dep, head };
  });
  return { text: words.join(" "), ents: [], sents: [{ start: 0, end }], tokens };
}

function lengthened<T, U>(units: Unit<T>[], merge: (values: T[]) => U): Unit<U>[] {
  const long: Unit<U>[] = [];
  for (let from = 0, to = 0, tokens = 0; to < units.length;) {
    tokens += units[to++].tokens;
    if (tokens < LONG) continue;
    long.push({ value: merge(units.slice(from, to).map(({ value }) => value)), tokens });
    from = to;
    tokens = 0;
  }
  return long;
}

function inputOf<T>(
  name: string,
  units: Unit<T>[],
  long: Unit<T>[],
  pack: (values: T[]) => Pick<Work, "request" | "file">,
): Input {
  const workOf = (some: Unit<T>[]): Work => {
    const { request, file } = pack(some.map(({ value }) => value));
    const tokens = some.reduce((sum, unit) => sum + unit.tokens, 0);
    // Through JSON, so that strings and objects lie in memory as a caller's would.
    return { request: JSON.parse(JSON.stringify(request)), file, sentences: some.length, tokens };
  };
  return { name, singles: units.map((unit) => workOf([unit])), batch: workOf(units), long: workOf(long) };
}

function textInput(name: string, field: string, format: Format, units: Unit<string>[], long: Unit<string>[]): Input {
  // Raw text comes in paragraphs of five sentences.
  const after = (index: number): string =>
    format === "penn" ? "\n" : format === "text" && index % 5 < 4 ? " " : "\n\n";
  return inputOf(name, units, long, (values) => {
    const text = values.map((value, index) => value + after(index)).join("");
    return { request: { [field]: text }, file: { format, text } };
  });
}

function conlluInput(name: string, blocks: string[]): Input {
  const parses = blocks.map(parseOf);
  const units = parses.map(({ tokens }, index) => ({ value: blocks[index], tokens }));
  return textInput(
    name,
    "conllu",
    "conllu",
    units,
    lengthened(parses, (all) => conlluOf(joined(all))),
  );
}

function mapped<T, U>(units: Unit<T>[], change: (value: T) => U): Unit<U>[] {
  return units.map(({ value, tokens }) => ({ value: change(value), tokens }));
}

export function withOptions({ name, singles, batch, long }: Input, options: LabelOptions): Input {
  const changed = (work: Work): Work => ({
    ...work,
    request: { ...work.request, ...options },
    file: work.file && { ...work.file, options },
  });
  return { name, singles: singles.map(changed), batch: changed(batch), long: changed(long) };
}

/** Nothing is tuned on the test sets. */
export function readInput(data: string, name: string, set: "dev" | "test" = "test"): Input {
  if (name === "penn") {
    const trees = blocksOf(data, `en/ewt.${set}.gold_conll.gz`).map(treeOf);
    const long = lengthened(trees, (all) => `(S ${all.join(" ").replaceAll("(TOP ", "(S ")})`);
    return textInput("Penn trees", "tree", "penn", trees, long);
  }
  if (name === "chinese") return conlluInput("Chinese CoNLL-U", blocksOf(data, `zh/gsd.${set}.conllup.gz`));
  if (name === "chinese-text") {
    const texts = mapped(blocksOf(data, `zh/gsd.${set}.conllup.gz`).map(parseOf), ({ words }) => words.join(""));
    const runOn = lengthened(texts, (all) => all.join("").replace(/[。！？]/g, "，"));
    return textInput("Chinese text", "text", "text", texts, runOn);
  }
  if (name === "spacy") {
    const parses = blocksOf(data, `en/ewt.${set}.spacy.conllu.gz`).map(parseOf);
    return inputOf(
      "spaCy JSON",
      mapped(parses, docOf),
      lengthened(parses, (all) => docOf(joined(all))),
      (spacy) => ({
        request: { spacy },
        file: { format: "spacy", text: spacy.map((doc) => `${JSON.stringify(doc)}\n`).join("") },
      }),
    );
  }
  const blocks = blocksOf(data, `en/ewt.${set}.conllu.gz`);
  if (name === "ud") return conlluInput("UD CoNLL-U", blocks);
  const parses = blocks.map(parseOf);
  const words = mapped(parses, (sentence) => sentence.words);
  const runOn = lengthened(words, (all) => all.flat().map((word) => (/^[.?!]+$/.test(word) ? "," : word)));
  if (name === "tokens") return inputOf("Tokens", words, runOn, (tokens) => ({ request: { tokens } }));
  const texts = mapped(parses, (sentence) => sentence.text ?? sentence.words.join(" "));
  return textInput(
    "Raw text",
    "text",
    "text",
    texts,
    mapped(runOn, (all) => all.join(" ")),
  );
}
