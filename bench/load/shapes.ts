// The largest and oddest requests, legal and not, each on a fresh, warm server.
// Usage: shapes.ts [PART_OF_A_NAME] [QUERY], where the query is such as quality=best&details=true
import { percentile, printTable, probing, send, serve } from "./harness.ts";
import { batch, conllu, text, tree } from "./workload.ts";

const MEGABYTES = 8_000_000;
const NOUN = "(NP (NN door))";
const VERB = "(VB go)";

function coordinated(sentences: number): string {
  return `(S ${String(batch(tree, sentences)).replaceAll("\n", " ")})\n`;
}

function dependencies(length: number, headOf: (id: number) => number, relation: string, until = length): string {
  const row = (id: number): string =>
    `${id}\tgo\tgo\tVERB\tVB\t_\t${headOf(id)}\t${id === 1 ? "root" : id > until ? "conj" : relation}\t_\t_\n`;
  return Array.from({ length }, (_, index) => row(index + 1)).join("");
}

/** A name, a format ("" for a JSON body) and the body. */
const SHAPES: [string, string, () => string | Buffer][] = [
  ["800 trees of 14 tokens", "penn", () => batch(tree, 800)],
  ["8,000 trees of 14 tokens", "penn", () => batch(tree, 8000)],
  ["800 trees of 140 tokens", "penn", () => coordinated(10).repeat(800)],
  ["800 sentences of text", "text", () => batch(text, 800)],
  ["8,000 sentences of text", "text", () => batch(text, 8000)],
  ["1,000 verbs in a flat tree", "penn", () => `(VP ${VERB.repeat(1000)})`],
  ["500 verbs and 500 phrases in a flat tree", "penn", () => `(VP ${(VERB + NOUN).repeat(500)})`],
  ["The flat tree that is worst for the main thread", "penn", () => `(VP ${VERB.repeat(218)})`],
  ["The flat tree that is worst for it at best quality", "penn", () => `(VP ${VERB.repeat(108)})`],
  ["A chain of brackets 500 deep", "penn", () => `${`(VP ${VERB}`.repeat(499)}${")".repeat(499)}`],
  ["1,000 verbs under one head", "conllu", () => dependencies(1000, (id) => Math.min(id - 1, 1), "conj")],
  ["1,000 verbs in a chain", "conllu", () => dependencies(1000, (id) => id - 1, "xcomp")],
  ["700 conjuncts under 300 clauses", "conllu", () => dependencies(1000, (id) => id - 1, "ccomp", 300)],
  ["1,000 verbs as tokens", "", () => JSON.stringify({ tokens: [Array(1000).fill("go")] })],
  ["10,000 words with no punctuation", "text", () => "they want to go and see the door of it ".repeat(1000)],
  ["300,000 Chinese characters with no punctuation", "text", () => "我们想去看看那扇门".repeat(33_000)],
  ["A token of 8 MB in a tree", "penn", () => `(S (NP (NN ${"a".repeat(MEGABYTES)})) (VP ${VERB}))`],
  ["A token of 8 MB in text", "text", () => `We saw ${"a".repeat(MEGABYTES)}.`],
  [
    "A token of 8 MB shared by 999 verbs",
    "penn",
    () => `(S (NP (DT a) (NN ${"a".repeat(MEGABYTES)})) (VP ${`(VP ${VERB})`.repeat(998)}))`,
  ],
  ["Past a limit: a body of 80 MB", "penn", () => Buffer.alloc(10 * MEGABYTES, "(")],
  ["Past a limit: 8 MB of open brackets", "penn", () => "(S".repeat(MEGABYTES / 2)],
  ["Past a limit: a tree of a million tokens", "penn", () => `(VP ${VERB.repeat(1_000_000)})`],
  ["Past a limit: a million trees", "penn", () => VERB.repeat(1_000_000)],
  ["Past a limit: 40,000 CoNLL-U sentences", "conllu", () => batch(conllu, 40_000)],
  ["Past a limit: 2 million empty sentences", "", () => JSON.stringify({ tokens: Array(MEGABYTES / 4).fill([]) })],
  ["Past a limit: 100,000 sentences of text", "text", () => batch(text, 100_000)],
  [
    "Refused: JSON nested 4 million deep",
    "",
    () => `{"tokens":${"[".repeat(MEGABYTES / 2)}${"]".repeat(MEGABYTES / 2)}}`,
  ],
];

const [part = "", query = ""] = process.argv.slice(2);
const rows: (string | number)[][] = [];
for (const [name, format, make] of SHAPES.filter(([name]) => name.includes(part))) {
  const server = await serve("--workers=1", "--shutdown-delay=0");
  const url = (as: string): string => `${server.url}/v1/label?${query}${as && `&format=${as}`}`;
  for (const count of [1, 2000]) await send(url("penn"), batch(tree, count));
  const body = Buffer.from(make());
  const [{ status, ms }, probes] = await probing(() => send(url("penn"), tree()), send(url(format), body));
  rows.push([name, String(status), ms, percentile(probes, 1), server.peakMegabytes()]);
  await server.stop();
}
printTable(["Request", "Status", "ms", "Slowest sentence beside it, ms", "Peak resident MB"], rows);
