import { readFileSync } from "node:fs";
import type { FastifyInstance } from "fastify";

/** Each route, its file from the package root, and its type. */
const FILES = [
  ["/", "public/index.html", "text/html"],
  ["/playground/style.css", "public/style.css", "text/css"],
  ["/playground/icon.svg", "public/icon.svg", "image/svg+xml"],
  ["/playground/main.js", "dist/http/playground.js", "text/javascript"],
];

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

export function addPlayground(app: FastifyInstance): void {
  for (const [url, file, type] of FILES) {
    const content = readFileSync(new URL(`../../../${file}`, import.meta.url));
    const headers = {
      "content-type": `${type}; charset=utf-8`,
      "content-security-policy": POLICY,
      "cache-control": "no-cache",
    };
    app.get(url, { schema: { hide: true } }, (_, reply) => {
      reply.headers(headers).send(content);
    });
  }
}
