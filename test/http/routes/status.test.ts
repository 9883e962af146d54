import { afterAll, expect, test } from "vitest";
import { expectProblem, serve, start, TREE, trees } from "../serve.js";

const { api, stop } = await start("--max-tokens=77");
afterAll(stop);

test("the probes answer", async () => {
  await api.get("/health").expect(200, { status: "ok" });
  await api.get("/ready").expect(200, { status: "ready" });
});

test("info gives the version, the limits in force and the cards", async () => {
  const { body } = await api.get("/v1/info").expect(200);
  expect(body).toMatchObject({ version: expect.stringMatching(/^\d+\./), limits: { tokens: 77, sentences: 10_000 } });
  expect(body.models).toContainEqual(expect.objectContaining({ name: "en-penn", checksum: expect.any(String) }));
});

test("rolesets are served, light verbs included", async () => {
  const { body } = await api.get("/v1/rolesets/open.01").expect(200);
  expect(body.roles[0]).toMatchObject({ role: "ARG0", description: "opener" });
  expect(body.verbnetClasses).not.toHaveLength(0);
  expect((await api.get("/v1/rolesets/take.LV").expect(200)).body.id).toBe("take.LV");
});

test.each(["open.99", "__proto__", "x".repeat(500)])("an unknown roleset is a 404 (%#)", async (id) => {
  expectProblem(await api.get(`/v1/rolesets/${id}`), 404, "unknown_roleset");
});

test("metrics add up the main thread and the workers", async () => {
  const server = await serve();
  await server.post(TREE);
  await (await server.post(trees(1000))).text();
  await server.api.post("/v1/label").send({ tree: trees(500), decoder: "none" });
  await server.api
    .post("/v1/label")
    .send({ tree: `${trees(500)}(NP (NN ${"a) (NN ".repeat(1000)}a))`, onError: "report" });
  expect(await server.metric('sentences_total{model="en-penn"}')).toBe(1501);
  expect(await server.metric('tokens_total{model="en-penn"}')).toBe(5 * 1501);
  expect(await server.metric('frames_total{model="en-penn"}')).toBe(1501);
  expect(await server.metric('requests_total{route="/v1/label",status="200"}')).toBe(3);
  expect(await server.metric('request_duration_seconds_count{route="/v1/label"}')).toBe(4);
  expect(await server.metric('errors_total{code="invalid_request"}')).toBe(1);
  expect(await server.metric('errors_total{code="sentence_too_long"}')).toBe(1);
  expect((await server.api.get("/metrics")).text).toMatch(/rolecall_model_info\{model="en-penn".*checksum="\w{64}"/);
});

test("no metric label comes from a request", async () => {
  await api.get("/zebra");
  await api.get("/v1/rolesets/zebra.77");
  await api.post("/v1/label").send({ tree: TREE, model: "zebra" });
  expect((await api.get("/metrics")).text).not.toContain("zebra");
});
