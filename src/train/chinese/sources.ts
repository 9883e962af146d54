import type { Source } from "../../model/folder.js";

export const LEXICON = "zh-lexicon";
export const LICENCE = "CC BY-SA 4.0";

export const VECTORS: Source = {
  name: "The word vectors of spaCy's zh_core_web_md, by Explosion",
  licence: "CC0",
  url: "https://spacy.io/models/zh",
};

/** What both Chinese models learn from. */
export const SOURCES: Source[] = [
  {
    name: "Raw text with model-labelled words, trees and roles: Chinese Wikipedia, CMRC 2018, DRCD, KdConv, CrossWOZ, official documents and the others that docs/chinese.md lists",
    licence: "CC BY-SA, CC BY, Apache 2.0, Unlicense or public domain, by source",
  },
  {
    name: "The segmenter and parser of spaCy's zh_core_web_md, by Explosion",
    licence: "MIT",
    url: "https://spacy.io/models/zh",
  },
  {
    name: "The trees of UD Chinese GSD 1.3, with model-labelled roles",
    licence:
      "CC BY-SA 4.0. Release 1.3 was published as CC BY-NC-SA; upstream's changelog says that 2.5 dropped the NC term from the annotations",
    url: "https://github.com/UniversalDependencies/UD_Chinese-GSD",
  },
  {
    name: "The teacher: XLM-RoBERTa-base, by Conneau and others, which also learnt from PropBank and UD's English Web Treebank",
    licence: "MIT; CC BY-SA 4.0",
  },
  VECTORS,
];
