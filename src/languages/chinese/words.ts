export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** From each word of each list to the list's key. */
export function keysByWord(lists: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(lists).flatMap(([key, words]) => [...wordSet(words)].map((word) => [word, key])));
}

/** They put an object before its verb. */
export const OBJECT_MARKERS = ["把", "将"];
/** They introduce an agent. Only 被 and 给 make a passive without one. */
export const AGENT_MARKERS = ["被", "由", "叫", "让", "给"];

/** Verbs whose object is also the subject of the verb that follows. */
export const PIVOT_VERBS = wordSet(`
  让 使 令 使得 致使 促使 迫使 叫 请 请求 求 派 派遣 派出 劝 劝说 劝告 说服 要求 命 命令 下令 指示 吩咐 嘱咐 邀 邀请 聘请
  鼓励 激励 允许 准许 容许 批准 授权 帮 帮助 协助 逼 逼迫 强迫 催 催促 督促 敦促 委托 禁止 阻止 提醒 警告 号召 呼吁 动员
  任命 推荐 推选 安排 带领 率领 引导 指导 陪 通知`);

/** Verbs whose noun, before a clause, is the hearer. */
export const TELLING_VERBS = wordSet("告诉 告知 问 询问 请问 请教 回答 答应 教");

/** Verbs that serve as prepositions before another verb. */
export const COVERBS = wordSet("在 于 用 以 给 替 对 跟 从 自 向 往 随 随着 除 除了 经 通过 透过 按 靠 由");
/** Verbs that serve as prepositions after one: 放在, 送到, 称为. */
export const VERB_SUFFIXES = wordSet("在 于 到 至 自 给 予 为 成 作 做 往 向 以 入");
/** Verbs that only negate the verb after them. */
export const NEGATING_VERBS = wordSet("没有 没 无法 无须 无需 不用 不必 不要 未能");
/** Subordinators that are tagged as adverbs. The other adverbs attached as markers modify their clause. */
export const LINKING_ADVERBS = wordSet("所 而 来 去 以 以便 以免");

/** Postpositions: 桌子上, 三年后. */
export const LOCALISERS = wordSet(`
  上 下 中 里 内 外 前 后 间 旁 边 时 起 来 初 末 底 之上 之下 之中 之内 之外 之前 之后 之间 之时 之际 以上 以下 以内 以外
  以前 以后 以来 当中 里面 上面 下面 外面 前面 后面 旁边 附近 左右 期间`);

/** Matches the normalised nouns of time. */
export const TIME_NOUN = new RegExp(
  [
    "^(?:年|月|日|号|天|周|岁|点|时|分钟|秒|季|夜|晚|春|夏|秋|冬|现|今|初|末)$",
    "^(?:现在|目前|当前|如今|至今|过去|未来|将来|后来|最近|最初|最后|最终|当初|起初|不久|从前|刚才|此刻|永远|清晨|凌晨|黄昏)$",
    "^(?:[以之此其战随][前后]|[早晚]上|[上中下]午|[早夜晚期其]间|早晨|傍晚|[深半午]夜|[周年月][末初底]|[春夏秋冬雨赛球][天季])$",
    "^[0一二三四五六七八九十两半正今明昨前后去本上下当同次翌每这那近早晚末元往全整数多]+个?(?:年|月|日|天|周|晚|早|夜)$",
    "^[上下本这每]?个?(?:周|星期|礼拜)[一二三四五六日天]?$",
    "^[当同此现平那这届古小]时$|^[时初早中晚后前末近长短同任]期$|(?:时候|年代|时代|世纪|年间|前夕|[上中下]旬|月份|年度)$",
    "^(?:春|中秋|端午|清明|圣诞|国庆|元宵)节$|^[暑寒]假$",
  ].join("|"),
);

/** Matches the commoner nouns for people and their institutions. */
export const PERSON_NOUN =
  /^(?:方|会|局|生|家|自己)$|(?:[人们者员户民师手军队团党厂府孩客友爸妈哥姐弟妹爷奶]|公司|[大专作学国]家|[学医先]生|[孩儿妻]子|[父母]亲|老板|女儿)$/;
