import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { pino } from "pino";
import supertest from "supertest";
import { expect, onTestFinished, vi } from "vitest";
import { SERVE_OPTIONS, settingsOf } from "../../src/cli/serve-options.js";
import { startServer } from "../../src/http/server.js";

vi.setConfig({ testTimeout: 60_000 });

export const TREE = "(S (NP (NNP Mary)) (VP (VBD opened) (NP (DT the) (NN door))) (. .))";
export const trees = (count) => `${TREE}\n`.repeat(count);

/** Seconds of work in a small body: long sentences that are all verbs. */
export const SLOW = `(S ${"(VP (VBD opened) (NP (NN door)))".repeat(60)})\n`.repeat(2000);
export const PATIENT = { timeout: 20_000, interval: 20 };

/** A real server on a free port, set up by the same flags as `rolecall serve`. */
export async function start(...flags) {
  const command = new Command();
  for (const option of SERVE_OPTIONS) command.addOption(option);
  const settings = settingsOf(command.parse(["--workers=1", ...flags], { from: "user" }).opts());
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const { url, stop } = await startServer({ host: "127.0.0.1", port: 0 }, settings, log);
  const api = supertest(url);

  async function metric(name) {
    const lines = (await api.get("/metrics")).text.split("\n");
    return Number(lines.find((line) => line.startsWith(`rolecall_${name} `))?.split(" ")[1]);
  }

  return {
    url,
    api,
    logs,
    metric,
    stop: () => stop(0),
    reaches: (name, value) => expect.poll(() => metric(name), PATIENT).toBe(value),
    post: (body, signal) => fetch(`${url}/v1/label?format=penn`, { method: "POST", body, signal }),
  };
}

/** A server that lasts for one test. */
export async function serve(...flags) {
  const server = await start(...flags);
  onTestFinished(server.stop);
  return server;
}

/** A model folder that a test may spoil, with its lexicon beside it. */
export function copyOfModel() {
  const parent = mkdtempSync(join(tmpdir(), "rolecall-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const name of ["en-penn", "en-lexicon"]) cpSync(join("models", name), join(parent, name), { recursive: true });
  return join(parent, "en-penn");
}

export function head(length, extra = "") {
  return `POST /v1/label?format=penn HTTP/1.1\r\nHost: test\r\n${extra}Content-Length: ${length}\r\n\r\n`;
}

/** A bare connection, for what a well-behaved client will not do. */
export async function open(url) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  await once(socket, "connect");
  return socket;
}

export async function readAll(socket) {
  return Buffer.concat(await socket.toArray()).toString();
}

export function expectProblem(response, status, code) {
  expect(response.headers["content-type"]).toBe("application/problem+json");
  expect(response.body).toMatchObject({ status, code, type: "about:blank", detail: expect.stringMatching(/\w.+\.$/) });
  expect(response.status).toBe(status);
  expect(response.headers["x-request-id"]).toBeTruthy();
}
