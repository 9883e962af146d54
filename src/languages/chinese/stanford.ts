// spaCy and CoreNLP draw Chinese trees as Stanford does: a modal or a result hangs on the verb beside it, and whatever
// has no name is `dep`. These steps give them the shape that UD has.

import type { Tree } from "./tree.js";
import { LINKING_ADVERBS, VERB_SUFFIXES, wordSet } from "./words.js";

const MODALS = wordSet("要 需要 需 敢 肯 愿 愿意 应 应当 应该 必须 须 得 能 能够 会 可 可以");
const SUBORDINATORS = wordSet("因为 由于 虽然 尽管 如果 即使");
const FINAL_PARTICLES = wordSet("吗 呢 吧 啊 呀 啦");
const NOMINAL = /^(?:N|PN|DT|CD|OD|M$)/;

/** Puts `verb` in the place of the one that follows it, with that one's earlier dependents. */
function raise(tree: Tree, verb: number): void {
  const lower = tree.heads[verb];
  tree.attach(verb, tree.heads[lower], tree.relations[lower]);
  for (const child of tree.childrenOf(lower).slice()) if (child < verb) tree.attach(child, verb);
  tree.attach(lower, verb, "xcomp");
}

/** Told to parse a text as one sentence, spaCy often makes its last mark the root. */
function unseatMark(tree: Tree, mark: number): void {
  const children = tree.childrenOf(mark);
  const root = children.findLast((child) => tree.isVerb(child)) ?? children.at(-1);
  if (root !== undefined) tree.promote(root, "punct");
}

/** 要走, 开始下雨 and 跑得快. */
function earlierVerb(tree: Tree, token: number): void {
  const { words, tags, relations } = tree;
  if (tags[token + 1] === "DER" && relations[token] === "dep") {
    raise(tree, token);
    if (tree.childrenOf(token + 1).length === 0) tree.attach(token + 1, token, "compound:prt");
  } else if (relations[token] !== "xcomp" || tree.childrenOf(token).length > 0) return;
  else if (MODALS.has(words[token])) relations[token] = "aux";
  else if (LINKING_ADVERBS.has(words[token])) relations[token] = "advcl";
  else raise(tree, token);
}

/** 吃完 has a particle, and 寄给他 a preposition. 到 is one only where something moves. */
function result(tree: Tree, token: number): void {
  const { words, heads, relations } = tree;
  const moves = tree.child(heads[token], "aux:ba", "auxpass", "nmod:prep") !== undefined;
  const isPreposition = VERB_SUFFIXES.has(words[token]) && (words[token] !== "到" || moves);
  relations[token] = isPreposition ? "mark" : "compound:prt";
}

function isTime(tree: Tree, token: number): boolean {
  const unit = tree.child(token, "mark:clf") ?? token;
  return tree.tags[unit] === "NT" || /^(?:时间|星期|小时)$/.test(tree.words[unit]);
}

/** A noun phrase that the parser hung on a verb without saying why. */
function looseNoun(tree: Tree, token: number): string | undefined {
  const { words, tags, heads, relations } = tree;
  const verb = heads[token];
  if (isTime(tree, token) || /^[次遍]$/.test(words[tree.child(token, "mark:clf") ?? token])) return "nmod:tmod";
  if (token > verb) return tree.child(verb, "dobj", "ccomp") === undefined ? "obj" : "nmod:tmod";
  const isMarked = tree.childrenOf(verb).some((child) => child < token && /^(?:BA|LB)$/.test(tags[child]));
  const isSubject = !isMarked && words[token + 1] !== ":" && tree.child(verb, "nsubj", "nsubjpass") === undefined;
  return isSubject && relations[token] === "dep" ? "nsubj" : undefined;
}

function relationOf(tree: Tree, token: number): string | undefined {
  const { words, tags, heads, relations } = tree;
  const [tag, head, relation] = [tags[token], heads[token], relations[token]];
  if (tag === "CS" && relation === "advmod") return "mark";
  if (relation === "aux:prtmod") return "mark";
  if (relation === "advmod:loc" || relation === "nmod:prep") return tree.isVerb(token) ? "advcl" : "obl";
  if (relation === "xcomp" && tag.startsWith("AD")) return "advmod";
  if (head < 0 || !tree.isVerb(head) || !NOMINAL.test(tag)) return undefined;
  if (relation === "nsubj") return words[token] === "时候" ? "nmod:tmod" : undefined;
  return ["dep", "nmod:topic", "nmod:range"].includes(relation) ? looseNoun(tree, token) : undefined;
}

/** 因为下雨，所以没去, where the parser made the reason the main clause. */
function subordinate(tree: Tree, verb: number): void {
  const main = tree.child(verb, "conj");
  const opener = tree.childrenOf(verb)[0];
  if (main === undefined || main < verb || !SUBORDINATORS.has(tree.words[opener])) return;
  tree.attach(main, -1, tree.relations[verb]);
  for (const child of tree.childrenOf(verb).slice()) if (child > main) tree.attach(child, main);
  tree.attach(verb, main, "advcl");
}

export function redrawStanford(tree: Tree): void {
  const { words, tags, heads, relations } = tree;
  for (const root of tree.childrenOf(-1).slice()) if (tags[root] === "PU") unseatMark(tree, root);
  for (const token of tags.keys()) {
    const [head, relation] = [heads[token], relations[token]];
    if (tags[token] === "P" && tree.child(token, "dobj") !== undefined) tags[token] = "VV";
    if (relation === "aux:prtmod") tags[token] = "MSP";
    const isLeaf = tree.childrenOf(token).length === 0;
    const isResult = relation === "dep" && isLeaf && token - head < 3 && !NOMINAL.test(tags[token]);
    if (head < 0 || !tree.isVerb(head)) continue;
    if (head < token && (relation === "advmod:rcomp" || isResult)) result(tree, token);
    else if (head > token && tree.isVerb(token)) earlierVerb(tree, token);
  }
  for (const token of tags.keys()) relations[token] = relationOf(tree, token) ?? relations[token];
  for (const root of tree.childrenOf(-1).slice()) subordinate(tree, root);
  const [root] = tree.childrenOf(-1);
  const last = tags.findLastIndex((tag) => tag !== "PU");
  if (last > root && FINAL_PARTICLES.has(words[last]) && tree.childrenOf(last).length === 0) tree.attach(last, root);
}
