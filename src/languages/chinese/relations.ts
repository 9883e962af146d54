import type { Tree } from "./tree.js";
import { keysByWord, LINKING_ADVERBS, LOCALISERS } from "./words.js";

/** From UD v1 as GSD spelled it, later subtypes, Stanford's Chinese relations and those of CoNLL-2009. */
const RENAMED = keysByWord({
  nsubj: "SBJ",
  "nsubj:pass": "nsubjpass",
  "nsubj:outer": "TPC nmod:topic",
  obj: "dobj OBJ obl:patient",
  iobj: "IO",
  obl: "obl:agent",
  "nmod:tmod": "obl:tmod",
  advmod: "neg",
  "acl:relcl": "RELC",
  compound: "case:suff case:pref",
  "compound:prt": "case:aspect aux:asp compound:ext compound:dir compound:vv",
  det: "DMOD",
  clf: "mark:clf",
  aux: "AUX",
  mark: "mark:rel mark:relcl mark:adv mark:advb",
  case: "case:dec case:loc",
  conj: "CJT",
  cc: "CJTN",
});

/** The relation of a function word to its complement, in the trees that make it the head. */
const FUNCTION_TAGS = new Map(
  Object.entries({ P: "case", LC: "case", DEG: "case", DEC: "mark", DEV: "mark", CS: "mark", BA: "aux", LB: "aux" }),
);
const CLAUSE_RELATIONS = new Set(["root", "ROOT", "advcl", "ccomp", "csubj", "parataxis"]);

/** CoNLL-2009 has one relation for every complement, and hangs them on function words too. */
function resolveComplement(tree: Tree, token: number): void {
  const { heads, tags, relations } = tree;
  while (relations[token] === "COMP" && FUNCTION_TAGS.has(tags[heads[token]])) {
    const marker = tags[heads[token]];
    if ((marker === "BA" || marker === "LB") && !tree.isVerb(token)) break;
    tree.promote(token, FUNCTION_TAGS.get(marker) as string);
  }
  if (relations[token] === "COMP") relations[token] = tree.isVerb(token) ? "ccomp" : "obj";
}

function headsClause(tree: Tree, token: number): boolean {
  return token >= 0 && (tree.isVerb(token) || tree.child(token, "nsubj", "csubj", "cop") !== undefined);
}

/** The relation of a function word, which each release and parser names in its own way. */
function functionRelation(tree: Tree, token: number): string | undefined {
  const { words, tags, heads, relations } = tree;
  const [word, tag, relation] = [words[token], tags[token], relations[token]];
  if (tag === "PU") return "punct";
  if (heads[token] < 0 || tree.childrenOf(token).length > 0) return undefined;
  if (tag === "AS" || (tag === "DEV" && word === "得")) return "compound:prt";
  if (tag === "DEC" && relation === "acl:relcl") return "mark";
  if (tag === "JJ" && relation === "case") return "compound";
  if (tag.startsWith("AD") && relation === "mark" && !LINKING_ADVERBS.has(word)) return "advmod";
  if (heads[token] > token || !["acl", "mark", "case"].includes(relation)) return undefined;
  if (word === "等" || word === "等等") return "fixed";
  if (tree.isVerb(token) || !LOCALISERS.has(word)) return undefined;
  tags[token] = "LC";
  return "case";
}

/** UD v1 used `acl` and `dep` for most clauses, and GSD uses complement relations for those after 因为 and the like. */
function clauseRelation(tree: Tree, token: number): string | undefined {
  const { tags, heads, relations } = tree;
  const [head, relation] = [heads[token], relations[token]];
  if (relation === "det" && tree.child(token, "case") !== undefined) return "nmod";
  if (relation === "dislocated" && !headsClause(tree, token))
    return tree.child(head, "obj") === undefined ? "obj" : "nsubj:outer";
  if (relation === "xcomp" || relation === "ccomp")
    return token < head && tree.child(token, "case") !== undefined ? "advcl" : undefined;
  if ((relation !== "acl" && relation !== "dep") || !(headsClause(tree, token) || tags[token] === "JJ"))
    return undefined;
  if (tree.childrenOf(token).some((child) => child > token && tags[child] === "DEC" && relations[child] === "mark"))
    return "acl:relcl";
  if (relation === "acl" && !headsClause(tree, head)) return undefined;
  return token < head ? "advcl" : "parataxis";
}

/** An adjective that heads a clause is a stative verb, as in the Chinese Treebank. */
function isStative(tree: Tree, token: number): boolean {
  if (tree.tags[token] !== "JJ" || tree.child(token, "cop") !== undefined) return false;
  return CLAUSE_RELATIONS.has(tree.relations[token]) || headsClause(tree, token);
}

/** 很漂亮的花 has a relative clause, as in the Chinese Treebank, and 红花 a mere modifier. */
function adjectiveClause(tree: Tree, token: number): void {
  const { words, tags, relations } = tree;
  if (relations[token] !== "amod" && !(tags[token] === "JJ" && relations[token].startsWith("acl"))) return;
  const linker = tree.childrenOf(token).find((child) => child > token && words[child] === "的");
  if (linker === undefined && !tree.isVerb(token) && tree.child(token, "advmod") === undefined) return;
  if (tags[token] === "JJ") tags[token] = "VA";
  if (tree.isVerb(token)) relations[token] = "acl:relcl";
  if (linker !== undefined) [tags[linker], relations[linker]] = ["DEC", "mark"];
}

/** Gives every token the relation that UD v2 would. */
export function renameRelations(tree: Tree): void {
  const { tags, relations, heads } = tree;
  for (const token of tags.keys()) relations[token] = RENAMED.get(relations[token]) ?? relations[token];
  for (const token of tags.keys()) resolveComplement(tree, token);
  for (const token of tags.keys()) {
    relations[token] = functionRelation(tree, token) ?? relations[token];
    // UD v1 hangs 地 on the verb, not on the manner word before it.
    if (
      tags[token] === "DEV" &&
      heads[token] > token &&
      heads[token - 1] === heads[token] &&
      tree.words[token] !== "得"
    )
      tree.attach(token, token - 1, "mark");
  }
  for (const token of tags.keys()) {
    relations[token] = clauseRelation(tree, token) ?? relations[token];
    if (isStative(tree, token)) tags[token] = "VA";
    adjectiveClause(tree, token);
  }
}
