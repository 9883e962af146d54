import type { FastifySchema } from "fastify";
import { DEPENDENCY_SCHEMES, ERROR_MODES, FORMATS, type LabelRequest } from "../../label/request.js";
import { DECODERS, PREDICATE_KINDS } from "../../syntax/frame.js";
import { choice, field, LABELING_PROBLEMS, list, object, ref, type Schema } from "./parts.js";

const TREE = "(S (NP (NNP Mary)) (VP (VBD opened) (NP (DT the) (NN door))) (. .))";

const OPTIONS = {
  decoder: choice(DECODERS, "By default, `crf`."),
  language: field("string", "A language code that a loaded model has. By default, it is told from the words."),
  scheme: choice(DEPENDENCY_SCHEMES, "The labels of `conllu` input. By default, they are told from the input."),
  model: field("string", "A loaded model's name. By default, the one for the language and scheme."),
  onError: choice(
    ERROR_MODES,
    "`fail`, the default, refuses the request; `report` marks the bad sentence and goes on.",
  ),
};

const INPUTS = {
  tree: field("string", "Penn brackets."),
  conllu: field("string", "CoNLL-U, with Universal Dependencies or spaCy labels."),
  spacy: {
    description: "spaCy's `Doc.to_json()`, an array of them, or the text of a file of them.",
    oneOf: [{ type: "object" }, list({ type: "object" }), { type: "string" }],
  },
  tokens: list(list({ type: "string" }), "One list for each sentence, kept exactly as given."),
  text: field("string", "Raw text."),
};

const FIELDS: Record<keyof LabelRequest, Schema> = {
  ...INPUTS,
  predicates: list(list({ type: "integer" }), "For each sentence, the tokens to label. Not with `text`."),
  kinds: list(
    { type: "string", enum: PREDICATE_KINDS },
    "Which predicates to return. By default, all but auxiliaries.",
  ),
  ...OPTIONS,
};

export const QUERY_FIELDS = {
  format: choice(FORMATS, "Makes the body the file itself, whatever its content type, with the options in the query."),
  kinds: field("string", "Such as `verb,noun`."),
  ...OPTIONS,
};

export const LABEL_SCHEMA: FastifySchema = {
  operationId: "label",
  tags: ["Labeling"],
  summary: "Label sentences",
  description: "A JSON body has exactly one input, which may hold many sentences.",
  querystring: object({}, QUERY_FIELDS),
  body: {
    content: {
      "application/json": {
        schema: {
          ...object({}, FIELDS),
          additionalProperties: false,
          oneOf: Object.keys(INPUTS).map((input) => ({ required: [input] })),
          examples: [{ tree: TREE }],
        },
      },
      "text/plain": { schema: { type: "string", description: "With `format`: a UTF-8 file.", examples: [TREE] } },
    },
  },
  response: {
    200: {
      description: "One entry for each input sentence, in order.",
      ...object({ sentences: list({ oneOf: [ref("SentenceEntry"), ref("ErrorEntry")] }) }),
    },
    ...LABELING_PROBLEMS,
  },
};
