import { type DependencyTree, Deprel, Voice } from "../../core/dependency-tree.js";
import { PIVOT_VERBS, wordSet } from "../../languages/chinese/words.js";
import { type Clause, childrenOf, hasTag, markersOf } from "./clause.js";
import { isTime, modifierRole } from "./modifiers.js";
import { USUALLY_TRANSITIVE, type Usage } from "./usage.js";

/** Chinese PropBank makes whoever moves an ARG0 and the place an ARG1, where English has ARG1 and ARG4. */
const MOTION =
  /^(?:[去来到回进走跑飞游爬逃坐站躺住在赴]|[走跑飞冲逃回进来][进入往向到回出去来]|前往|到达|抵达|返回|离开|出发|居住)$/;
const NAMING = wordSet("叫 称 称呼 封 骂");
/** Before these, 给 and 向 mark who receives. Before others, 给 marks who benefits. */
const GIVING =
  /^(?:[送发寄写打带讲还借递卖交留]|推荐|介绍|提供|发送|带来|留下|支付|提出|提交|报告|说明|解释|表示|申请|颁发)$/;
/** Their second party comes with 和, 与 or 跟. */
const MUTUAL = /^(?:联系|结婚|见面|合作|交流|沟通|聊天|接触|结合|有关|无关|相.|不同|一样|一致|类似)$/;
/** Their object may be a length of time. */
const SPENDING = wordSet("是 为 有 没有 用 花 花费 需 需要 度过 经过 经历 超过 到 等于");
const PLACE_NOUNS = wordSet("地方 地点 地区 场所 位置");

type Roles = [token: number | undefined, role: string][];

/** The role of a subject with no object beside it: 他笑了, but 票订好了. */
function loneSubjectRole(tree: DependencyTree, usage: Usage, { verb, word, voice, subject = verb }: Clause): string {
  if (MOTION.test(word) || !hasTag(tree, verb, "VV") || voice !== Voice.Active || usage.acts(subject)) return "ARG0";
  return usage.transitivityOf(word) >= USUALLY_TRANSITIVE ? "ARG1" : "ARG0";
}

function coreRoles(tree: DependencyTree, usage: Usage, clause: Clause): Roles {
  const { verb, word, subject, object, secondObject, complement } = clause;
  // 有人敲门 says of someone that they knock.
  if (hasTag(tree, verb, "VE") && object !== undefined && complement !== undefined)
    return [
      [subject ?? object, "ARG0"],
      [subject === undefined ? complement : object, "ARG1"],
    ];
  const isManner = complement !== undefined && childrenOf(tree, verb).some((child) => tree.normalised[child] === "得");
  const hasTheme = object !== undefined || (complement !== undefined && !isManner);
  const isNaming = NAMING.has(word) && secondObject !== undefined;
  const receives = word.endsWith("给") && secondObject === undefined && object !== undefined && usage.acts(object);
  const roles: Roles = [
    [subject, hasTheme ? "ARG0" : loneSubjectRole(tree, usage, clause)],
    [secondObject, isNaming ? "ARG1" : "ARG2"],
    [object, isNaming || receives ? "ARG2" : "ARG1"],
  ];
  if (isManner && !PIVOT_VERBS.has(word)) return [...roles, [complement, "ARGM-MNR"]];
  if (object === undefined) return [...roles, [complement, PIVOT_VERBS.has(word) ? "ARG2" : "ARG1"]];
  // 请他来 has a pivot and an action, but 去商店买 only a second verb.
  return MOTION.test(word) ? roles : [...roles, [complement, "ARG2"]];
}

/** The numbered role of an oblique that the verb selects; undefined for a modifier. */
function selectedRole(tree: DependencyTree, usage: Usage, clause: Clause, token: number): string | undefined {
  const { verb, word } = clause;
  if (tree.deprels[token] !== Deprel.Oblique || tree.heads[token] !== verb) return undefined;
  const { before } = markersOf(tree, token);
  const hasObject = clause.object !== undefined || clause.complement !== undefined;
  if (token > verb) {
    if (isTime(tree, token) && /^[在于至到]?$/.test(before)) return undefined;
    if (hasObject || (usage.transitivityOf(word) >= USUALLY_TRANSITIVE && !MOTION.test(word))) return "ARG2";
    return before === "在" && !MOTION.test(word) ? undefined : "ARG1";
  }
  if (before === "给" || before === "向") return GIVING.test(word) ? "ARG2" : undefined;
  if (before === "由") return "ARG2";
  const isOtherParty = before === "对" || before === "离" || (/^[和与跟同]$/.test(before) && MUTUAL.test(word));
  return isOtherParty && !hasObject ? "ARG1" : undefined;
}

/** Each phrase's role, by the token that heads it. */
export function rolesOf(tree: DependencyTree, usage: Usage, clause: Clause): Map<number, string> {
  const { verb, word, subject, object, antecedent } = clause;
  const roles = new Map<number, string>();
  const give = (token: number | undefined, role: string | undefined): void => {
    if (token === undefined || role === undefined || roles.has(token)) return;
    if (role.startsWith("ARGM") || ![...roles.values()].includes(role)) roles.set(token, role);
  };
  // 墙上挂着地图: a place in the subject's position does nothing, unless it has something.
  const isPlace = subject !== undefined && childrenOf(tree, subject).some((child) => hasTag(tree, child, "LC"));
  if (isPlace && !word.endsWith("有") && !hasTag(tree, verb, "VC")) give(subject, "ARGM-LOC");
  const isDuration = object !== undefined && /^(?:年|月|天|周|星期|小时|分钟)$/.test(tree.normalised[object]);
  if (isDuration && !SPENDING.has(word)) give(object, "ARGM-TMP");
  for (const [token, role] of coreRoles(tree, usage, clause)) give(token, role);
  for (const token of clause.others) give(token, selectedRole(tree, usage, clause, token) ?? modifierRole(tree, token));
  if (antecedent !== undefined && PLACE_NOUNS.has(tree.normalised[antecedent])) give(antecedent, "ARGM-LOC");
  return roles;
}
