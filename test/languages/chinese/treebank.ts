/**
 * A small treebank in the Chinese Treebank's style. A token is its word, tag, parse bit, role span, then its head,
 * relation and role as CoNLL-2009 has them. P, V and T stand for a person, a verb and a thing.
 */
const PATTERNS = [
  "P NN (IP(NP*) (A0*) 2 SBJ A0|V VV (VP* (V*) 0 ROOT _|了 AS * * 2 PRT _|T NN (NP*))) (A1*) 2 COMP A1",
  "P NN (IP(NP*) (A0*) 2 SBJ A0|把 BA (VP* * 0 ROOT _|T NN (IP(NP*) (A1*) 4 SBJ A1|V VV (VP*)))) (V*) 2 COMP _",
  "T NN (IP(NP*) (A1*) 2 SBJ A1|被 LB (VP* * 0 ROOT _|P NN (IP(NP*) (A0*) 4 SBJ A0|V VV (VP*)))) (V*) 2 COMP _",
  "T NN (IP(NP*) (A1*) 3 SBJ A1|被 SB (VP* * 3 AUX _|V VV (VP*))) (V*) 0 ROOT _",
  "P NN (NP(CP(IP(NP*) (A0*) 2 SBJ A0|V VV (VP*)) (V*) 3 COMP _|的 DEC *) * 4 RELC _|T NN (NP*)) (A1*) 0 ROOT A1",
  "P NN (IP(NP*) (A0*) 6 SBJ A0|昨天 NT (VP(NP*) (AM-TMP*) 6 TMP TMP|在 P (PP* (AM-LOC* 6 LOC LOC|" +
    "院子 NN (LCP(NP*) * 5 COMP _|里 LC *)) *) 3 COMP _|V VV (VP* (V*) 0 ROOT _|T NN (NP*)))) (A1*) 6 COMP A1",
].map((pattern) => pattern.split("|").map((token) => token.split(" ")));

export const TRAINING_WORDS = {
  P: "老师 学生 工人 医生 司机 邻居".split(" "),
  V: "打开 卖掉 找到 修好 搬走".split(" "),
  T: "箱子 电脑 桌子 汽车 机器 书架 钢琴".split(" "),
};
/** Unseen, and in traditional script. */
export const HELD_OUT_WORDS = { P: ["農民", "記者"], V: ["檢查", "買下", "擦亮"], T: ["電視", "銅鐘"] };

export function treebank(layout, words, count) {
  const sentences = Array.from({ length: count }, (_, number) => {
    const turn = Math.floor(number / PATTERNS.length);
    return PATTERNS[number % PATTERNS.length].map(([slot, tag, parse, span, head, relation, role], i) => {
      const word = words[slot]?.[turn % words[slot].length] ?? slot;
      const isVerb = slot === "V";
      if (layout === "conll2005") return [word, tag, parse, isVerb ? word : "-", span];
      const predicate = isVerb ? ["Y", `${word}.01`] : ["_", "_"];
      return [i + 1, word, word, word, tag, tag, "_", "_", head, head, relation, relation, ...predicate, role];
    });
  });
  return sentences.map((rows) => `${rows.map((row) => row.join("\t")).join("\n")}\n\n`).join("");
}
