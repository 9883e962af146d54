import type { FastifySchema } from "fastify";
import type { Limits } from "../../label/request.js";
import { field, list, object, problems, type Schema } from "./parts.js";

const TEXT = { type: "string" };

function probe(operationId: string, summary: string, status: string): FastifySchema {
  return {
    operationId,
    tags: ["Operations"],
    summary,
    security: [],
    response: { 200: { description: "It is.", ...object({ status: { ...TEXT, enum: [status] } }) }, ...problems(503) },
  };
}

export const HEALTH_SCHEMA = probe("health", "Whether the server is alive", "ok");
export const READY_SCHEMA = probe("ready", "Whether the models are loaded and the server takes work", "ready");

export const METRICS_SCHEMA: FastifySchema = {
  operationId: "metrics",
  tags: ["Operations"],
  summary: "Metrics over all workers",
  response: { 200: { description: "Prometheus text.", content: { "text/plain": { schema: TEXT } } }, ...problems(401) },
};

const LIMITS: Record<keyof Limits, Schema> = {
  bodyBytes: field("integer", "Bytes in a request's body."),
  sentences: field("integer", "Sentences in a request."),
  tokens: field("integer", "Tokens in a sentence."),
  depth: field("integer", "How deep brackets may nest."),
  replyBytes: field("integer", "Bytes in a reply."),
};

const CARD = {
  description: "Each kind of model adds its own fields, such as labels, settings and scores.",
  ...object({
    kind: field("string", "`roles`, `lexicon` or `parser`."),
    name: TEXT,
    language: TEXT,
    description: TEXT,
    licence: TEXT,
    sources: list(object({ name: TEXT, licence: TEXT }, { url: TEXT })),
    format: field("integer", "The version of the model folder's format."),
    checksum: field("string", "SHA-256 of the weights and the card."),
  }),
  additionalProperties: true,
};

export const INFO_SCHEMA: FastifySchema = {
  operationId: "info",
  tags: ["Reference"],
  summary: "The version, the limits and each model's card",
  response: {
    200: {
      description: "What this server runs.",
      ...object({ name: TEXT, version: TEXT, limits: object(LIMITS), models: list(CARD) }),
    },
    ...problems(401),
  },
};

const ROLE = object({
  role: field("string", "Such as `ARG0`."),
  description: TEXT,
  function: field("string", "PropBank's function tag, such as `PAG`; empty where there is none."),
  verbnet: list(object({ class: TEXT, role: TEXT })),
});

export const ROLESET_SCHEMA: FastifySchema = {
  operationId: "roleset",
  tags: ["Reference"],
  summary: "A roleset's roles, descriptions and VerbNet links",
  params: object({ id: field("string", "Such as `open.01` or `take.LV`.") }),
  response: {
    200: {
      description: "The roleset.",
      ...object({
        id: TEXT,
        description: TEXT,
        aliases: list(object({ lemma: TEXT, wordClass: TEXT })),
        roles: list(ROLE),
        verbnetClasses: list(TEXT),
      }),
    },
    ...problems(401, 404),
  },
};
