import { type DependencyTree, Deprel, WordClass } from "../../core/dependency-tree.js";
import { adverbKindOf } from "../../languages/chinese/adverbs.js";
import { keysByWord, wordSet } from "../../languages/chinese/words.js";
import { childrenOf, hasTag, markersOf } from "./clause.js";

const PREPOSITIONS = keysByWord({
  "ARGM-CAU": "因 因为 由于 鉴于 基于 既然",
  "ARGM-PRP": "为了 以便 以免",
  "ARGM-BNF": "为 替 给",
  "ARGM-MNR": "以 用 通过 透过 经 经过 经由 按 按照 依 依照 依据 凭 凭借 靠 依靠 借 借由 借着 藉由",
  "ARGM-DIR": "从 自 由 向 往 朝 沿 沿着 绕 至 到",
  "ARGM-COM": "与 和 跟 同 随",
  "ARGM-TMP": "当 直到 直至 自从 截至 继 趁",
  "ARGM-LOC": "在 于",
});

const TEMPORAL_LOCALISERS = wordSet("时 后 前 之时 之际 之后 之前 以后 以前 以来 来 起 初 末 底 期间");
const OCCURRENCES = wordSet("次 遍 回 趟 下 度");

export function isTime(tree: DependencyTree, token: number): boolean {
  const counts = hasTag(tree, token, "CD", "DT") && childrenOf(tree, token).some((child) => hasTag(tree, child, "NT"));
  return counts || hasTag(tree, token, "NT") || TEMPORAL_LOCALISERS.has(markersOf(tree, token).after);
}

function adverbRole(tree: DependencyTree, token: number, verb: number): string {
  const word = tree.normalised[token];
  const kind = adverbKindOf(word);
  if (kind !== undefined) return `ARGM-${kind}`;
  if (OCCURRENCES.has(word)) return token > verb ? "ARGM-FRQ" : "ARGM-ADV";
  if (isTime(tree, token)) return "ARGM-TMP";
  if (hasTag(tree, token, "M", "CD")) return token > verb ? "ARGM-EXT" : "ARGM-ADV";
  const isNominal = markersOf(tree, token).after !== "" && tree.classes[token] === WordClass.Noun;
  return isNominal || word === "其中" || hasTag(tree, verb, "VA", "VC") ? "ARGM-ADV" : "ARGM-MNR";
}

function clauseRole(tree: DependencyTree, token: number): string | undefined {
  const { before } = markersOf(tree, token);
  if (isTime(tree, token)) return "ARGM-TMP";
  if (before === "为") return "ARGM-PRP";
  if (tree.markers[token] !== tree.none && hasTag(tree, tree.markers[token], "P", "CS")) {
    const role = PREPOSITIONS.get(before);
    return role === "ARGM-LOC" ? "ARGM-TMP" : /CAU|PRP|MNR|TMP/.test(role ?? "") ? role : "ARGM-ADV";
  }
  const main = tree.heads[token];
  if (childrenOf(tree, main).some((child) => child > token && /^(?:所以|因此)$/.test(tree.normalised[child])))
    return "ARGM-CAU";
  // A bare clause before the verb is a verb in series, unless 着 makes it the manner.
  return childrenOf(tree, token).some((child) => tree.normalised[child] === "着") ? "ARGM-MNR" : undefined;
}

function obliqueRole(tree: DependencyTree, token: number): string | undefined {
  const { before, after } = markersOf(tree, token);
  const listed = PREPOSITIONS.get(before);
  if (isTime(tree, token) && (before === "" || /LOC|DIR/.test(listed ?? ""))) return "ARGM-TMP";
  if (before !== "") return listed ?? "ARGM-ADV";
  return after !== "" || tree.classes[token] === WordClass.Name ? "ARGM-LOC" : undefined;
}

/** The modifier that a verb's dependent is, as its function words tell; undefined where they do not. */
export function modifierRole(tree: DependencyTree, token: number): string | undefined {
  const deprel = tree.deprels[token];
  if (deprel === Deprel.Auxiliary) return hasTag(tree, token, "MD-NEG") ? "ARGM-NEG" : "ARGM-MOD";
  if (deprel === Deprel.Oblique) return obliqueRole(tree, token);
  return deprel === Deprel.Adverb ? adverbRole(tree, token, tree.heads[token]) : clauseRole(tree, token);
}
