import { adverbKindOf } from "../../languages/chinese/adverbs.js";
import { keysByWord, wordSet } from "../../languages/chinese/words.js";
import { Link, type Skeleton, WordClass } from "../../syntax/skeleton.js";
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

export function isTime(skeleton: Skeleton, token: number): boolean {
  return hasTag(skeleton, token, "NT") || TEMPORAL_LOCALISERS.has(markersOf(skeleton, token).after);
}

function adverbRole(skeleton: Skeleton, token: number, verb: number): string {
  const word = skeleton.normalised[token];
  const kind = adverbKindOf(word);
  if (kind !== undefined) return `ARGM-${kind}`;
  if (OCCURRENCES.has(word)) return token > verb ? "ARGM-FRQ" : "ARGM-ADV";
  if (isTime(skeleton, token)) return "ARGM-TMP";
  if (hasTag(skeleton, token, "M", "CD")) return token > verb ? "ARGM-EXT" : "ARGM-ADV";
  const isNominal = markersOf(skeleton, token).after !== "" && skeleton.classes[token] === WordClass.Noun;
  return isNominal || word === "其中" || hasTag(skeleton, verb, "VA", "VC") ? "ARGM-ADV" : "ARGM-MNR";
}

function clauseRole(skeleton: Skeleton, token: number): string | undefined {
  const { before } = markersOf(skeleton, token);
  if (isTime(skeleton, token)) return "ARGM-TMP";
  if (before === "为") return "ARGM-PRP";
  if (skeleton.markers[token] !== skeleton.none && hasTag(skeleton, skeleton.markers[token], "P", "CS")) {
    const role = PREPOSITIONS.get(before);
    return role === "ARGM-LOC" ? "ARGM-TMP" : /CAU|PRP|MNR|TMP/.test(role ?? "") ? role : "ARGM-ADV";
  }
  // A bare clause before the verb is a verb in series, unless 着 makes it the manner.
  return childrenOf(skeleton, token).some((child) => skeleton.normalised[child] === "着") ? "ARGM-MNR" : undefined;
}

function obliqueRole(skeleton: Skeleton, token: number): string | undefined {
  const { before, after } = markersOf(skeleton, token);
  const listed = PREPOSITIONS.get(before);
  if (isTime(skeleton, token) && (before === "" || /LOC|DIR/.test(listed ?? ""))) return "ARGM-TMP";
  if (before !== "") return listed ?? "ARGM-ADV";
  return after !== "" || skeleton.classes[token] === WordClass.Name ? "ARGM-LOC" : undefined;
}

/** The modifier that a verb's dependent is, as its function words tell; undefined where they do not. */
export function modifierRole(skeleton: Skeleton, token: number): string | undefined {
  const link = skeleton.links[token];
  if (link === Link.Auxiliary) return hasTag(skeleton, token, "MD-NEG") ? "ARGM-NEG" : "ARGM-MOD";
  if (link === Link.Oblique) return obliqueRole(skeleton, token);
  return link === Link.Adverb ? adverbRole(skeleton, token, skeleton.heads[token]) : clauseRole(skeleton, token);
}
