import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, expect, test } from "vitest";
import { start, TREE } from "./serve.js";

const { api, stop } = await start();
afterAll(stop);
const document = (await api.get("/openapi.json")).body;

/** Closes every object, so that a field that the document lacks fails too. */
function conforms(schema, value) {
  const close = (_, node) => (node?.properties ? { additionalProperties: false, ...node } : node);
  const closed = JSON.parse(JSON.stringify({ ...schema, components: document.components }), close);
  const validate = new Ajv2020({ strict: false }).compile(closed);
  return validate(value) || validate.errors;
}

test("the committed document is current (npm run openapi rewrites it)", async () => {
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot("../../openapi/openapi.json");
});

const OWLS = {
  text: "Owls hunt",
  tokens: [
    { id: 0, start: 0, end: 4, tag: "NNS", dep: "nsubj", head: 1 },
    { id: 1, start: 5, end: 9, tag: "VBP", dep: "ROOT", head: 1 },
  ],
};
const RELATIVE = "(NP (NP (NNS men)) (SBAR (WHNP (WP who)) (S (VP (VBD gave) (PRT (RP up))))))";

test.each([
  ["get", "/health", undefined, 200],
  ["get", "/ready", undefined, 200],
  ["get", "/v1/info", undefined, 200],
  ["get", "/v1/rolesets/give.01", undefined, 200],
  ["get", "/v1/rolesets/none.01", undefined, 404],
  ["post", "/v1/label", { tree: `${TREE}${RELATIVE}(S (VP (VBD florped)))(S`, onError: "report" }, 200],
  ["post", "/v1/label", { spacy: [OWLS], predicates: [[1]] }, 200],
  ["post", "/v1/label", { text: "We ran. They hid." }, 200],
  ["post", "/v1/label", { tree: "(S" }, 400],
  ["post", "/predict", { sentence: "We ran." }, 200],
  ["post", "/predict_batch", [{ sentence: "We ran." }], 200],
])("%s %s keeps to its schemas (%#)", async (method, url, body, status) => {
  const response = await api[method](url).send(body).expect(status);
  const operation = document.paths[url.replace(/\w+\.01$/, "{id}")][method];
  if (body) expect(conforms(operation.requestBody.content["application/json"].schema, body)).toBe(true);
  expect(conforms(operation.responses[status].content[response.type].schema, response.body)).toBe(true);
});

test.each(["/docs", "/"])("%s loads only its own files, under a content security policy", async (page) => {
  const { text, headers } = await api.get(page).expect(200).expect("content-type", /html/);
  const links = [...text.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => new URL(link, `http://own${page}`));
  expect(links.length).toBeGreaterThan(2);
  for (const { host, pathname } of links) {
    expect(host).toBe("own");
    await api.get(pathname).expect(200);
  }
  expect(headers["content-security-policy"]).toMatch(/^default-src '(self|none)'/);
});
