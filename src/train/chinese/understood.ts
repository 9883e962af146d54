import { type DependencyTree, Deprel, Voice, WordClass } from "../../core/dependency-tree.js";
import { PIVOT_VERBS, wordSet } from "../../languages/chinese/words.js";
import { type Clause, childrenOf, hasTag, isSerial, markersOf } from "./clause.js";
import { USUALLY_TRANSITIVE, type Usage } from "./usage.js";

/** Nouns that a clause describes without their being its subject or object: 他辞职的消息. */
const FRAMING_NOUNS = wordSet(`
  时候 时间 期间 同时 地方 地点 原因 理由 方式 方法 办法 手段 过程 目的 结果 情况 情形 消息 事实 能力 权利 机会 可能 可能性
  程度 速度 条件 基础 前提 状态 现象 经验 习惯 义务 责任 故事 次数 想法 说法 状况 局面 景象 场所 场合 现场 时机 方向 几率 概率 机率 需要 行为`);

/** Enough for the noun after 他买的 to be the object. */
const MIN_TRANSITIVITY = 0.15;

/** In 不是很热 and 是昨天来的, 是 only stresses what follows. */
function isStressed(tree: DependencyTree, verb: number): boolean {
  const endsInParticle = childrenOf(tree, verb).some((child) => child > verb && tree.normalised[child] === "的");
  return tree.deprels[verb] === Deprel.Predicative && (hasTag(tree, verb, "VA") || endsInParticle);
}

/** The modifiers that a verb shares with the one above it. */
function sharedModifiers(tree: DependencyTree, verb: number): number[] {
  const { heads, deprels, classes } = tree;
  const head = heads[verb];
  const isModal = (token: number): boolean => deprels[token] === Deprel.Auxiliary && classes[token] === WordClass.Modal;
  const before = childrenOf(tree, head).filter((sibling) => sibling < Math.min(verb, head));
  if (isSerial(tree, verb) || isStressed(tree, verb)) {
    const kinds = [Deprel.Adverb, Deprel.Oblique, Deprel.AdverbialClause];
    return before.filter((sibling) => isModal(sibling) || kinds.includes(deprels[sibling]));
  }
  const isClose = deprels[verb] === Deprel.Conjunct && !classes.subarray(head, verb).includes(WordClass.Punctuation);
  return isClose ? before.filter(isModal) : [];
}

/** The subject that a verb with none of its own shares with the verb above it, or that verb's object. */
function controllerOf(tree: DependencyTree, usage: Usage, verb: number): number | undefined {
  const { none, heads, deprels, subjects, objects, classes, normalised } = tree;
  for (let token = verb; classes[heads[token]] === WordClass.Verb; token = heads[token]) {
    const [head, deprel] = [heads[token], deprels[token]];
    if (deprel === Deprel.Predicative)
      return isStressed(tree, token) && subjects[head] !== none ? subjects[head] : undefined;
    if (deprel === Deprel.OpenClause || deprel === Deprel.Clause) {
      const object = objects[head];
      if (hasTag(tree, head, "VC")) return undefined;
      if (object < token && (PIVOT_VERBS.has(normalised[head]) || hasTag(tree, head, "VE") || usage.acts(object)))
        return object;
      const isPassive = childrenOf(tree, head).some((child) => hasTag(tree, child, "LB", "SB"));
      if (PIVOT_VERBS.has(normalised[head]) && !isPassive) return undefined;
    } else if (deprel !== Deprel.AdverbialClause && deprel !== Deprel.Conjunct && deprel !== Deprel.Loose)
      return undefined;
    const rivals = childrenOf(tree, head).filter((child) => child < token && subjects[child] !== none);
    const isNearer = (rival: number): boolean => rival > head && deprels[rival] !== Deprel.Clause;
    if (rivals.some(isNearer)) return undefined;
    if (subjects[head] !== none) return subjects[head];
  }
  return undefined;
}

/** Fills the places that a clause leaves empty: from the noun that it modifies, or from the verbs around it. */
export function withUnderstood(tree: DependencyTree, usage: Usage, own: Clause): Clause {
  const clause = { ...own };
  const { verb, word, voice, antecedent } = clause;
  const surface = voice === Voice.Passive ? "object" : "subject";
  if (clause[surface] === undefined) clause[surface] = controllerOf(tree, usage, verb);
  if (antecedent !== undefined && !FRAMING_NOUNS.has(tree.normalised[antecedent]) && !hasTag(tree, antecedent, "NT")) {
    const lacksObject = clause.object === undefined && clause.complement === undefined;
    const takesObject =
      markersOf(tree, verb).before === "所" ||
      (usage.transitivityOf(word) >= MIN_TRANSITIVITY && !hasTag(tree, verb, "VA"));
    // 昨天买的书: a thing does not buy.
    const isThing =
      voice === Voice.Active && usage.transitivityOf(word) >= USUALLY_TRANSITIVE && !usage.acts(antecedent);
    if (lacksObject && takesObject && (isThing || clause[surface] !== undefined)) clause.object = antecedent;
    else clause[surface] ??= antecedent;
  }
  clause.others = [...sharedModifiers(tree, verb), ...clause.others];
  return clause;
}
