// The values of the options. They have no imports, so the command and the playground list them without loading more.

export const PREDICATE_KINDS = ["verb", "noun", "adjective", "auxiliary"] as const;
export const DECODERS = ["crf", "maxent"] as const;
export const DEPENDENCY_SCHEMES = ["ud", "spacy"] as const;
export const ERROR_MODES = ["fail", "report"] as const;
export const SPLITS = ["auto", "lines", "none"] as const;
export const OFFSET_UNITS = ["codepoints", "utf16"] as const;

export type PredicateKind = (typeof PREDICATE_KINDS)[number];
export type DecoderName = (typeof DECODERS)[number];
export type Split = (typeof SPLITS)[number];
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

export const QUALITIES = ["fast", "best"] as const;
export const TREE_SOURCES = ["treebank", "parser"] as const;

export type TreeSource = (typeof TREE_SOURCES)[number];
export type Quality = (typeof QUALITIES)[number];
