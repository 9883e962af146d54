function conllu(text: string, rows: string[]): string {
  return [`# text = ${text}`, ...rows.map((row) => row.replaceAll(" ", "\t"))].join("\n");
}

const CONLLU = conllu("The bridge was repaired by volunteers.", [
  "1 The the DET DT _ 2 det _ _",
  "2 bridge bridge NOUN NN _ 4 nsubj:pass _ _",
  "3 was be AUX VBD _ 4 aux:pass _ _",
  "4 repaired repair VERB VBN _ 0 root _ _",
  "5 by by ADP IN _ 6 case _ _",
  "6 volunteers volunteer NOUN NNS _ 4 obl:agent _ SpaceAfter=No",
  "7 . . PUNCT . _ 4 punct _ _",
]);

const ARTICLE = [
  "The town bought the old ferry in March. It had carried cars across the bay for forty years.",
  "A shipyard repaired the hull, and volunteers painted the deck. The council did not pay them.",
  "Last week a baker bought the lease on the galley. She will sell bread to the passengers every morning.",
  "The mayor said that the ferry could carry bicycles too. Children ride free because the school asked for it.",
  "Some residents wanted a bridge. They say that storms will stop the ferry in winter.",
  "The harbour office sold nine hundred tickets on the first day. It may buy a second boat next year.",
].join("\n");

const SPACY = `{"text": "Owls hunt mice", "tokens": [
  {"id": 0, "start": 0, "end": 4, "tag": "NNS", "dep": "nsubj", "head": 1},
  {"id": 1, "start": 5, "end": 9, "tag": "VBP", "dep": "ROOT", "head": 1},
  {"id": 2, "start": 10, "end": 14, "tag": "NNS", "dep": "dobj", "head": 1}]}`;

export const EXAMPLES: Record<string, string> = {
  Text: "The museum sold us two tickets yesterday because we wanted them.",
  "Relative clause": "The engineer who designed the bridge gave up her job.",
  Question: "Why did you put the keys on the shelf?",
  Article: ARTICLE,
  "Penn tree": "(S (NP (NNP Mary))\n   (VP (VBD opened) (NP (DT the) (NN door)))\n   (. .))",
  "CoNLL-U": CONLLU,
  "spaCy JSON": SPACY,
  Chinese: "妹妹昨天把窗户打开了。",
};
