import type { Tree } from "./tree.js";
import { COVERBS, NEGATING_VERBS, OBJECT_MARKERS, PIVOT_VERBS, TELLING_VERBS, VERB_SUFFIXES } from "./words.js";

const NOUN_RELATIONS = ["nsubj", "obj", "obl", "nmod", "dep"];
const SUBJECTS = ["nsubj", "nsubj:pass", "csubj"];

/** Hangs 把 or 被 on its verb, and returns the noun phrase that it introduces, which keeps a span without it. */
function detachMarker(tree: Tree, marker: number): number | undefined {
  const { heads, relations } = tree;
  const head = heads[marker];
  if (relations[marker] === "case" && heads[head] > head) {
    tree.attach(marker, heads[head], "aux");
    return head;
  }
  relations[marker] = "aux";
  return tree.childrenOf(head).find((child) => {
    const isBare = !tree.childrenOf(child).some((word) => word < child && relations[word] === "case");
    return child > marker && child < head && NOUN_RELATIONS.includes(relations[child]) && isBare;
  });
}

/** 他把门打开: the noun after 把 is the object, and one after the verb is a second object. */
function disposal(tree: Tree, marker: number): void {
  const object = detachMarker(tree, marker);
  const verb = tree.heads[marker];
  tree.tags[marker] = "BA";
  if (object === undefined) return;
  for (const child of tree.childrenOf(verb)) if (tree.relations[child] === "obj") tree.relations[child] = "iobj";
  tree.relations[object] = "obj";
}

/** 门被他打开: the noun after 被 is an oblique, and the one before it a passive subject. */
function passive(tree: Tree, marker: number): void {
  const agent = detachMarker(tree, marker);
  tree.tags[marker] = agent === undefined ? "SB" : "LB";
  tree.relations[marker] = "aux:pass";
  if (agent !== undefined) tree.relations[agent] = "obl";
  for (const child of tree.childrenOf(tree.heads[marker]))
    if (child < marker && tree.relations[child] === "nsubj") tree.relations[child] = "nsubj:pass";
}

/** 大桥由他设计, where GSD makes 由 the main verb. */
function agentClause(tree: Tree, by: number): void {
  const verb = tree.child(by, "ccomp");
  const agent = verb === undefined ? undefined : tree.child(verb, "nsubj");
  if (verb === undefined || agent === undefined || verb < by) return;
  tree.promote(verb, "case");
  tree.relations[agent] = "obl";
  tree.attach(by, agent);
}

/** 在操场上踢球, where GSD makes a clause of the prepositional phrase. */
function coverb(tree: Tree, token: number): void {
  const verb = tree.heads[token];
  const object = tree.child(token, "obj", "obl");
  if (tree.relations[token] !== "advcl" || verb < token || object === undefined || object < token) return;
  for (const child of tree.childrenOf(token).slice()) if (child < token) tree.attach(child, verb);
  tree.promote(object, "case");
  tree.relations[object] = "obl";
}

/** 放在桌上, where GSD makes 在 a marker of the verb and the place its object. */
function verbSuffix(tree: Tree, suffix: number): void {
  const { heads, relations, tags } = tree;
  const verb = heads[suffix];
  if (relations[suffix] !== "mark" || verb < 0 || verb > suffix) return;
  for (const child of tree.childrenOf(suffix).slice()) tree.attach(child, verb);
  const following = tree.childrenOf(verb).filter((child) => child > suffix);
  const complement = following.find((child) => tags[child] !== "AS" && relations[child] !== "mark");
  if (complement === undefined || !["obj", "iobj", "obl", "nmod", "xcomp"].includes(relations[complement])) return;
  relations[complement] = "obl";
  for (const word of [suffix, ...following]) if (word < complement) tree.attach(word, complement, "case");
}

/** 没有收到, where GSD makes 没有 the main verb. */
function negation(tree: Tree, token: number): void {
  const verb = tree.child(token, "xcomp");
  if (verb !== undefined && verb > token && tree.child(token, "obj") === undefined) tree.promote(verb, "advmod");
}

/** 让我们背诵, where GSD makes the pivot the subject of the second verb alone. */
function pivot(tree: Tree, verb: number): void {
  const clause = tree.child(verb, "ccomp");
  if (clause === undefined || clause < verb) return;
  const subject = tree.child(clause, ...SUBJECTS);
  if (subject !== undefined) {
    if (tree.child(verb, "obj") !== undefined || subject !== tree.childrenOf(clause)[0]) return;
    tree.attach(subject, verb, "obj");
  }
  tree.relations[clause] = "xcomp";
}

/** 告诉我他来了: the hearer is an indirect object, whatever is told. */
function hearer(tree: Tree, verb: number): void {
  const object = tree.child(verb, "obj");
  if (object !== undefined && tree.child(verb, "ccomp", "xcomp") !== undefined) tree.relations[object] = "iobj";
}

/** In a run of verbs, parsers give the shared subject to the first or to the last. Here the last has it. */
function shareSubject(tree: Tree, verb: number): void {
  if (tree.child(verb, ...SUBJECTS) !== undefined) return;
  const first = tree.child(verb, "advcl");
  if (first === undefined || first > verb || !tree.isVerb(first) || tree.tags[first] === "VA") return;
  const subject = tree.child(first, "nsubj");
  if (subject !== undefined && tree.child(first, "case", "mark") === undefined) tree.attach(subject, verb);
}

/** Gives each construction one shape, whichever treebank or parser it came from. */
export function alignConstructions(tree: Tree): void {
  const { words, tags, relations, heads } = tree;
  for (const token of tags.keys()) {
    const word = words[token];
    if (!tree.isVerb(token) && tags[token] !== "P") continue;
    if (word === "由") agentClause(tree, token);
    if (COVERBS.has(word)) coverb(tree, token);
    if (VERB_SUFFIXES.has(word)) verbSuffix(tree, token);
    if (NEGATING_VERBS.has(word)) negation(tree, token);
  }
  for (const token of tags.keys()) {
    const [word, tag, relation] = [words[token], tags[token], relations[token]];
    if (heads[token] < token) continue;
    if (tag === "BA" || (OBJECT_MARKERS.includes(word) && relation === "case")) disposal(tree, token);
    else if (tag === "LB" || tag === "SB" || word === "被" || relation === "aux:pass") passive(tree, token);
    else if (relation.startsWith("aux") && tag === "VV") tags[token] = "MD";
  }
  for (const token of tags.keys()) {
    if (!tree.isVerb(token)) continue;
    if (PIVOT_VERBS.has(words[token]) || tags[token] === "VE") pivot(tree, token);
    if (TELLING_VERBS.has(words[token])) hearer(tree, token);
    shareSubject(tree, token);
  }
}
