import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import { Ticket } from "../admission.js";
import { readBody } from "../body.js";
import { LABEL_SCHEMA } from "../schemas/label.js";
import { PREDICT_BATCH_SCHEMA, PREDICT_SCHEMA } from "../schemas/predict.js";
import type { Service } from "../service.js";
import type { Job, Query } from "../work/task.js";

/** The query says what a body is. Fastify would refuse a type that it cannot parse. */
function ignoreContentType(request: FastifyRequest, _: FastifyReply, next: () => void): void {
  request.raw.headers["content-type"] = undefined;
  next();
}

export function addLabelRoutes(app: FastifyInstance, { labeler, admission, dispatcher, responder }: Service): void {
  function add(url: string, route: Job["route"], schema: FastifySchema): void {
    app.post<{ Querystring: Query }>(url, { schema, onRequest: ignoreContentType }, (request, reply) => {
      const ticket = new Ticket(admission, reply.raw);
      readBody(request.raw, labeler.limits.bodyBytes, ticket, (body) => {
        if (!(body instanceof Uint8Array)) responder.send(reply, { problem: body });
        else {
          const job = { route, query: request.query, body };
          dispatcher.dispatch(job, ticket, reply.raw, (outcome) => responder.send(reply, outcome));
        }
      });
    });
  }

  add("/v1/label", "label", LABEL_SCHEMA);
  add("/predict", "predict", PREDICT_SCHEMA);
  add("/predict_batch", "predict_batch", PREDICT_BATCH_SCHEMA);
}
