import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { finished, PassThrough } from "node:stream";
import type { FastifyBaseLogger, FastifyReply, FastifyRequest } from "fastify";
import type { Logger } from "pino";
import type { Problem } from "../api/reply.js";
import { Deliveries } from "./delivery.js";
import { free } from "./free.js";
import type { Metrics } from "./metrics.js";
import { type Failure, PROBLEM_TYPE } from "./problems.js";
import type { Outcome } from "./work/run.js";

const RETRY_SECONDS = 1;
const SAFE_ID = /^[\w.:=/+-]{1,128}$/;

/** The caller's id if it is plainly an id, since it goes into logs and a header. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && SAFE_ID.test(given) ? given : randomUUID();
}

/** The route's pattern. The URL itself may hold a user's text, and has no bound as a label. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? "unmatched";
}

/** Every outcome leaves through here, and is counted and logged on its way. */
export class Responder {
  /** Set at shutdown, so that clients move their connections elsewhere. */
  closing = false;
  private readonly deliveries: Deliveries;

  constructor(
    private readonly metrics: Metrics,
    private readonly log: Logger,
    clientTimeout: number,
  ) {
    this.deliveries = new Deliveries(clientTimeout * 1000);
  }

  send(reply: FastifyReply, outcome: Outcome): void {
    if (this.closing) reply.header("connection", "close");
    if ("problem" in outcome) {
      this.fail(reply, outcome);
      return;
    }
    const { body, bytes, tally } = outcome;
    const response = reply.header("content-type", "application/json; charset=utf-8").raw;
    this.metrics.countWork(tally);
    if (typeof body !== "string") reply.header("content-length", bytes).send(this.deliveries.stream(response, body));
    else if (reply.send(body).raw.socket?.writableLength !== 0) this.deliveries.watch(response);
  }

  /** Answers on a connection from which no request could be read, and closes it. */
  reject(socket: Socket, problem: Problem): void {
    // Browsers open connections that they never use: that is no error.
    if (socket.writable && socket.bytesRead > 0 && !this.deliveries.isUnderWay(socket)) {
      const requestId = randomUUID();
      const body = JSON.stringify(problem);
      this.record({ problem }, this.log, { requestId });
      socket.write(
        `HTTP/1.1 ${problem.status} ${problem.title}\r\nContent-Type: ${PROBLEM_TYPE}\r\nConnection: close\r\n` +
          `X-Request-Id: ${requestId}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
      );
    }
    socket.destroy();
  }

  private fail(reply: FastifyReply, failure: Failure): void {
    const { request } = reply;
    const { status } = failure.problem;
    const body = Buffer.from(JSON.stringify(failure.problem));
    this.record(failure, request.log, { method: request.method, route: routeOf(request) });
    reply
      .code(status)
      .headers({ "content-type": PROBLEM_TYPE, "content-length": body.length, "x-request-id": request.id });
    if (status === 503) reply.header("retry-after", RETRY_SECONDS);
    if (request.raw.complete) {
      reply.send(body);
      return;
    }
    // The reply leaves now but ends only once the upload is discarded. Closing on a client that is still sending
    // would show it a broken pipe instead of the reason.
    const held = new PassThrough();
    this.deliveries.hold(reply.raw);
    held.write(body);
    finished(request.raw.on("data", free).resume(), () => held.end());
    reply.send(held);
  }

  /** The detail stays out of the log, because it may quote the input. */
  private record({ problem, fault }: Failure, log: FastifyBaseLogger, context: object): void {
    const { status, code, sentence, line } = problem;
    this.metrics.countProblem(problem);
    log[status === 500 ? "error" : "warn"]({ ...context, status, code, sentence, line, fault }, "request failed");
  }
}
