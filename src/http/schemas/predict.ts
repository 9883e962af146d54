import type { FastifySchema } from "fastify";
import { field, LABELING_PROBLEMS, list, object, ref } from "./parts.js";

const INPUT = object({ sentence: field("string", "One sentence, which is never split.") });
const EXAMPLE = { sentence: "The dog barked." };

export const PREDICT_SCHEMA: FastifySchema = {
  operationId: "predict",
  tags: ["AllenNLP"],
  summary: "Label one sentence, as AllenNLP's server does",
  body: { ...INPUT, examples: [EXAMPLE] },
  response: {
    200: { description: "Every verb and auxiliary, with its tags.", ...ref("Prediction") },
    ...LABELING_PROBLEMS,
  },
};

export const PREDICT_BATCH_SCHEMA: FastifySchema = {
  operationId: "predictBatch",
  tags: ["AllenNLP"],
  summary: "Label many sentences, as AllenNLP's server does",
  body: { ...list(INPUT), examples: [[EXAMPLE]] },
  response: { 200: list(ref("Prediction"), "One prediction for each sentence, in order."), ...LABELING_PROBLEMS },
};
