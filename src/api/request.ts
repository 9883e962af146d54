// The request. Its schema gives the type, the checks and the OpenAPI document.

import {
  DECODERS,
  DEPENDENCY_SCHEMES,
  ERROR_MODES,
  OFFSET_UNITS,
  PREDICATE_KINDS,
  QUALITIES,
  SPLITS,
  TREE_SOURCES,
} from "../core/choices.js";
import { InputError } from "../core/input-error.js";
import { choice, text } from "../core/schema.js";
import { type Static, type TSchema, Type, TypeCompiler } from "../core/typebox.js";
import { FIELDS, type Format } from "../formats/format.js";
import { quoted } from "../formats/read-result.js";
import type { SpacyDoc } from "../formats/spacy-doc.js";
import { decodeUtf8 } from "../formats/utf8.js";

export const INPUTS = {
  tree: text("Penn brackets."),
  conllu: text("CoNLL-U, with Universal Dependencies or spaCy labels."),
  spacy: Type.Unsafe<SpacyDoc | SpacyDoc[] | string>(
    Type.Union([Type.Object({}), Type.Array(Type.Unknown()), Type.String()], {
      description: "spaCy's `Doc.to_json()`, an array of them, or the text of a file of them.",
    }),
  ),
  tokens: Type.Array(Type.Array(Type.String()), {
    description: "One list for each sentence, kept exactly as given.",
    examples: [[["She", "left"]]],
  }),
  text: text("Raw text."),
  documents: Type.Array(
    Type.Object(
      { id: Type.Optional(Type.Union([Type.String(), Type.Integer(), Type.Null()])), text: Type.String() },
      { additionalProperties: false },
    ),
    { description: "Raw texts. Each entry names its document.", examples: [[{ id: "a", text: "She left." }]] },
  ),
};

export const OPTIONS = {
  quality: choice(
    QUALITIES,
    "`fast`, the default, or `best`, which uses the large network. It never replaces a named model or your own.",
  ),
  treeSource: choice(
    TREE_SOURCES,
    "Who made the trees: `best` trusts a treebank's more than a parser's. By default, it is detected from their marks.",
  ),
  kinds: Type.Array(choice(PREDICATE_KINDS), {
    description: "Which of the found predicates to return. By default, all but auxiliaries.",
    examples: [PREDICATE_KINDS],
  }),
  only: Type.Array(Type.String({ minLength: 1 }), {
    description: "Lemmas or rolesets. Only their frames come back.",
    examples: [["buy", "acquire.01"]],
    minItems: 1,
  }),
  split: choice(
    SPLITS,
    "How `text` and `documents` become sentences: `auto`, the default; one a line; or one a document.",
  ),
  details: Type.Boolean({ description: "Adds lemmas, tags, the tree, and more about each argument." }),
  offsets: choice(
    OFFSET_UNITS,
    "What character offsets count. `utf16` suits JavaScript and Java. By default, `codepoints`.",
  ),
  decoder: choice(DECODERS, "By default, `crf`."),
  language: text("A language code that a loaded model has. By default, it is detected from the words."),
  scheme: choice(
    DEPENDENCY_SCHEMES,
    "The labels of a dependency parse. By default, they are detected from its relations.",
  ),
  model: text("A loaded model's name. By default, the one for the language and input."),
  onError: choice(
    ERROR_MODES,
    "`fail`, the default, refuses the request; `report` marks the bad sentence and goes on.",
  ),
};

const PREDICATES = Type.Array(Type.Array(Type.Integer({ minimum: 0 })), {
  description: "For each sentence, the tokens to label, from 0. Not with `text` or `documents`.",
  examples: [[[1], []]],
});

export const LabelRequest = Type.Partial(Type.Object({ ...INPUTS, predicates: PREDICATES, ...OPTIONS }), {
  additionalProperties: false,
});

type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

/** Has exactly one input, which may hold many sentences. */
export type LabelRequest = {
  -readonly [K in keyof Static<typeof LabelRequest>]: Frozen<Static<typeof LabelRequest>[K]>;
};
export type LabelOptions = Pick<LabelRequest, keyof typeof OPTIONS>;

const FIELD_SCHEMAS: Record<string, TSchema> = LabelRequest.properties;
const CHECKS = new Map(Object.entries(FIELD_SCHEMAS).map(([name, schema]) => [name, TypeCompiler.Compile(schema)]));

export function invalidRequest(message: string): InputError {
  return new InputError("invalid_request", message);
}

function expected({ type, enum: values, examples, description }: TSchema): string {
  if (values) return `one of ${values.map(quoted).join(", ")}.`;
  if (examples) return `an array such as ${JSON.stringify(examples[0])}.`;
  return type === undefined ? `${description}` : type === "boolean" ? "true or false." : `a ${type}.`;
}

/** Checks the fields of an untrusted request. One that is null counts as absent, and is left out of the result. */
export function checkFields(request: unknown): LabelRequest {
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    throw invalidRequest('The request must be an object, such as {"text": "Mary opened the door."}.');
  }
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(request)) {
    const check = CHECKS.get(name);
    if (check === undefined) {
      const isDoc = "text" in request && "tokens" in request;
      const remedy = isDoc
        ? 'Put a spaCy document in the "spacy" field.'
        : `The fields are ${[...CHECKS.keys()].join(", ")}.`;
      throw invalidRequest(`The request has the unknown field ${quoted(name)}. ${remedy}`);
    }
    if (value === undefined || value === null) continue;
    if (!check.Check(value)) {
      const path = check.Errors(value).First()?.path;
      const place = path ? ` It goes wrong at ${quoted(name + path)}.` : "";
      throw invalidRequest(`"${name}" must be ${expected(FIELD_SCHEMAS[name])}${place}`);
    }
    checked[name] = value;
  }
  return checked;
}

export function checkRequest(request: unknown): LabelRequest {
  const checked = checkFields(request);
  const inputs = Object.keys(checked).filter((name) => Object.hasOwn(INPUTS, name));
  if (inputs.length !== 1) {
    const fault = inputs.length === 0 ? "no input" : `more than one input (${inputs.join(", ")})`;
    throw invalidRequest(`The request has ${fault}. Give exactly one of ${Object.keys(INPUTS).join(", ")}.`);
  }
  if (checked.predicates !== undefined && (inputs[0] === "text" || inputs[0] === "documents")) {
    throw invalidRequest(
      `"predicates" cannot go with "${inputs[0]}", whose tokens are not known yet. Send "tokens" instead.`,
    );
  }
  return checked;
}

/** The request that labels a file. A sentence with a byte that is not UTF-8 will be an error. */
export function requestForFile(format: Format, bytes: Uint8Array, options: LabelOptions = {}): LabelRequest {
  return { ...options, [FIELDS[format]]: decodeUtf8(bytes) };
}
