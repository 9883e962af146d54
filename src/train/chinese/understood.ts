import { PIVOT_VERBS, wordSet } from "../../languages/chinese/words.js";
import { Link, type Skeleton, Voice, WordClass } from "../../syntax/skeleton.js";
import { type Clause, childrenOf, hasTag, isSerial, markersOf } from "./clause.js";
import type { ProjectedKnowledge } from "./projected.js";

/** Nouns that a clause describes without their being its subject or object: 他辞职的消息. */
const FRAMING_NOUNS = wordSet(`
  时候 时间 期间 同时 地方 地点 原因 理由 方式 方法 办法 手段 过程 目的 结果 情况 情形 消息 事实 能力 权利 机会 可能 可能性
  程度 速度 条件 基础 前提 状态 现象 经验 习惯 义务 责任 故事 次数 想法 说法 状况 局面 景象 场所 场合 现场 时机 方向 几率 概率 机率 需要 行为`);

/** Enough for the noun after 他买的 to be the object. */
const LEAST_TRANSITIVITY = 0.15;

/** The subject that a verb with none of its own shares with the verb above it, or that verb's object. */
function controllerOf(skeleton: Skeleton, knowledge: ProjectedKnowledge, verb: number): number | undefined {
  const { none, heads, links, subjects, objects, classes, normalised } = skeleton;
  for (let token = verb; classes[heads[token]] === WordClass.Verb; token = heads[token]) {
    const [head, link] = [heads[token], links[token]];
    if (link === Link.OpenClause || link === Link.Clause) {
      const object = objects[head];
      if (hasTag(skeleton, head, "VC")) return undefined;
      if (object < token && (PIVOT_VERBS.has(normalised[head]) || knowledge.acts(object))) return object;
      const isPassive = childrenOf(skeleton, head).some((child) => hasTag(skeleton, child, "LB", "SB"));
      if (PIVOT_VERBS.has(normalised[head]) && !isPassive) return undefined;
    } else if (link !== Link.AdverbialClause && link !== Link.Conjunct && link !== Link.Loose) return undefined;
    const rivals = childrenOf(skeleton, head).filter((child) => child < token && subjects[child] !== none);
    const isNearer = (rival: number): boolean => rival > head && links[rival] !== Link.Clause;
    if (rivals.some(isNearer)) return undefined;
    if (subjects[head] !== none) return subjects[head];
  }
  return undefined;
}

/** Fills the places that a clause leaves empty: from the noun that it modifies, or from the verbs around it. */
export function withUnderstood(skeleton: Skeleton, knowledge: ProjectedKnowledge, own: Clause): Clause {
  const clause = { ...own };
  const { verb, word, voice, antecedent } = clause;
  const surface = voice === Voice.Passive ? "object" : "subject";
  if (clause[surface] === undefined) clause[surface] = controllerOf(skeleton, knowledge, verb);
  if (
    antecedent !== undefined &&
    !FRAMING_NOUNS.has(skeleton.normalised[antecedent]) &&
    !hasTag(skeleton, antecedent, "NT")
  ) {
    const lacksObject = clause.object === undefined && clause.complement === undefined;
    const takesObject =
      markersOf(skeleton, verb).before === "所" ||
      (knowledge.transitivityOf(word) >= LEAST_TRANSITIVITY && !hasTag(skeleton, verb, "VA"));
    if (clause[surface] === undefined) clause[surface] = antecedent;
    else if (lacksObject && takesObject) clause.object = antecedent;
  }
  if (isSerial(skeleton, verb)) {
    const shared = childrenOf(skeleton, skeleton.heads[verb]).filter((sibling) => {
      const link = skeleton.links[sibling];
      const isModal = link === Link.Auxiliary && skeleton.classes[sibling] === WordClass.Modal;
      return (
        sibling < verb && (isModal || link === Link.Adverb || link === Link.Oblique || link === Link.AdverbialClause)
      );
    });
    clause.others = [...shared, ...clause.others];
  }
  return clause;
}
