import { quoted } from "../formats/reading.js";
import { DECODERS, PREDICATE_KINDS } from "../syntax/frame.js";
import { InputError } from "../syntax/input-error.js";
import { DEPENDENCY_SCHEMES, ERROR_MODES, type LabelRequest } from "./request.js";

type Test = (value: unknown) => boolean;
type Rule = [test: Test, expected: string];

const isString: Test = (value) => typeof value === "string";
const isIndex: Test = (value) => Number.isInteger(value) && (value as number) >= 0;

function listOf(test: Test): Test {
  return (value) => {
    if (!Array.isArray(value)) return false;
    // Not `every`, which passes over holes.
    for (const item of value) if (!test(item)) return false;
    return true;
  };
}

function oneOf(choices: readonly unknown[]): Rule {
  return [(value) => choices.includes(value), `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`];
}

const [isKind, aKind] = oneOf(PREDICATE_KINDS);

const INPUTS = new Map<string, Rule>([
  ["tree", [isString, "a string of Penn brackets"]],
  ["conllu", [isString, "a string of CoNLL-U"]],
  ["spacy", [(value) => typeof value === "object" || isString(value), "spaCy's doc.to_json(), or an array of them"]],
  ["tokens", [listOf(listOf(isString)), 'an array of strings for each sentence, such as [["She", "left"]]']],
  ["text", [isString, "a string"]],
]);

const RULES = new Map<string, Rule>([
  ...INPUTS,
  ["predicates", [listOf(listOf(isIndex)), "an array of token indices from 0 for each sentence, such as [[1], []]"]],
  ["kinds", [listOf(isKind), `an array in which each item is ${aKind}`]],
  ["decoder", oneOf(DECODERS)],
  ["language", [isString, 'a language code, such as "en"']],
  ["scheme", oneOf(DEPENDENCY_SCHEMES)],
  ["model", [isString, "the name of a loaded model"]],
  ["onError", oneOf(ERROR_MODES)],
]);

export function invalidRequest(message: string): InputError {
  return new InputError("invalid_request", message);
}

function namesOf(rules: Map<string, Rule>): string {
  return [...rules.keys()].join(", ");
}

/** Checks the shape of an untrusted request. A field that is null counts as absent, and is left out of the result. */
export function checkRequest(request: unknown): LabelRequest {
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    throw invalidRequest('The request must be an object, such as {"text": "Mary opened the door."}.');
  }
  const checked: Record<string, unknown> = {};
  const inputs: string[] = [];
  for (const name of Object.keys(request)) {
    const value = (request as Record<string, unknown>)[name];
    const rule = RULES.get(name);
    if (rule === undefined) {
      const isDoc = "text" in request && "tokens" in request;
      const remedy = isDoc ? 'Put a spaCy document in the "spacy" field.' : `The fields are ${namesOf(RULES)}.`;
      throw invalidRequest(`The request has the unknown field ${quoted(name)}. ${remedy}`);
    }
    if (value === undefined || value === null) continue;
    if (!rule[0](value)) throw invalidRequest(`"${name}" must be ${rule[1]}.`);
    if (INPUTS.has(name)) inputs.push(name);
    checked[name] = value;
  }
  if (inputs.length !== 1) {
    const fault = inputs.length === 0 ? "no input" : `more than one input (${inputs.join(", ")})`;
    throw invalidRequest(`The request has ${fault}. Give exactly one of ${namesOf(INPUTS)}.`);
  }
  if (checked.text !== undefined && checked.predicates !== undefined) {
    throw invalidRequest('"predicates" cannot go with "text", whose tokens are not known yet. Send "tokens" instead.');
  }
  return checked;
}
