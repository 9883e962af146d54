let serial = 0;

/** A word that this process has not used before. It has no digits, which the labeler would fold together. */
function newWord(): string {
  return `z${(serial++).toString(16).replace(/\d/g, (digit) => "ghilmnorst"[Number(digit)])}`;
}

/** Fourteen tokens with two verbs, five of the words new. */
export function tree(): string {
  return (
    `(S (NP (DT The) (JJ ${newWord()}) (NN ${newWord()})) (VP (VBD said) (SBAR (IN that) (S (NP (NNP ${newWord()})) ` +
    `(VP (VBD ${newWord()}ed) (NP (DT the) (NNS ${newWord()}s)) (PP (IN to) (NP (PRP$ her) (NN team))) ` +
    "(NP (NN yesterday)))))) (. .))\n"
  );
}

export function conllu(): string {
  const rows = [
    `1 ${newWord()} _ PROPN NNP _ 2 nsubj _ _`,
    `2 ${newWord()}ed _ VERB VBD _ 0 root _ _`,
    "3 the _ DET DT _ 4 det _ _",
    `4 ${newWord()} _ NOUN NN _ 2 obj _ _`,
    "5 to _ ADP IN _ 6 case _ _",
    "6 us _ PRON PRP _ 2 obl _ _",
  ];
  return `${rows.join("\n").replaceAll(" ", "\t")}\n\n`;
}

export function text(): string {
  return `The ${newWord()} said that we ${newWord()}ed the ${newWord()}s to her team yesterday. `;
}

export function batch(sentence: () => string, count: number): Buffer {
  return Buffer.from(Array.from({ length: count }, sentence).join(""));
}
