import { PROBLEM_TYPE } from "../problems.js";

export type Schema = Record<string, unknown>;

export function field(type: string | string[], description: string): Schema {
  return { type, description };
}

export function choice(values: readonly string[], description: string): Schema {
  return { type: "string", enum: values, description };
}

export function list(items: Schema, description?: string): Schema {
  return { type: "array", items, ...(description && { description }) };
}

export function object(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  const names = Object.keys(required);
  return { type: "object", ...(names.length > 0 && { required: names }), properties: { ...required, ...optional } };
}

export function ref(name: string): Schema {
  return { $ref: `${name}#` };
}

const MEANINGS = {
  400: "The input or an option is wrong.",
  401: "The server has an API key, and the request lacks it.",
  404: "There is no such roleset.",
  408: "The request arrived too slowly.",
  413: "The request is over a limit.",
  415: "The body is compressed.",
  422: "No loaded model takes this input.",
  503: "The server cannot take work now. Retry after the seconds in `Retry-After`.",
};

export function problems(...statuses: (keyof typeof MEANINGS)[]): Record<number, Schema> {
  const content = { [PROBLEM_TYPE]: { schema: ref("Problem") } };
  return Object.fromEntries(statuses.map((status) => [status, { description: MEANINGS[status], content }]));
}

export const LABELING_PROBLEMS = problems(400, 401, 408, 413, 415, 422, 503);
