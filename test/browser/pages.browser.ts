import { execFile, execSync } from "node:child_process";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { PATIENT, serve, start, TREE } from "../http/serve.js";

const server = await start();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
afterAll(() => browser.close().then(server.stop));

/** Opens a page, and fails the test if it breaks its policy, throws or reaches for another host. */
async function visit(path = "/", options = {}, url = server.url) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults.filter((fault) => !fault.startsWith("data:"))).toEqual([]);
  });
  await page.goto(url + path);
  return page;
}

const reads = (page, selector) => expect.poll(() => page.locator(selector).first().innerText(), PATIENT);

async function label(page, text) {
  await page.locator("#input").fill(text);
  await page.keyboard.press("Control+Enter");
}

/** With SCREENSHOTS set to a folder, the tests leave pictures there. */
async function photograph(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("opens on a labelled example, with roles, descriptions and confidences", async () => {
  const page = await visit();
  await reads(page, "mark[data-role=ARG0]").toMatch(/^The museum\nARG0 seller · \d+%$/i);
  await reads(page, "h3").toContain("sell.01");
  const colours = await page.$$eval(".frame:first-of-type mark", (marks) =>
    marks.map((mark) => getComputedStyle(mark).backgroundColor),
  );
  expect(new Set(colours.slice(0, 4)).size).toBe(4);
  await photograph(page, "playground");
});

test.each([
  ["Relative clause", "en-ud", "design.01"],
  ["Question", "en-ud", "put.01"],
  ["Penn tree", "en-penn", "open.01"],
  ["CoNLL-U", "en-ud", "repair.01"],
  ["spaCy JSON", "en-spacy", "hunt.01"],
])("labels the example %s", async (name, model, roleset) => {
  const page = await visit();
  await page.getByRole("button", { name }).click();
  await reads(page, "#frames").toContain(roleset);
  await reads(page, "#status").toContain(model);
});

test("shows a curl command that gives the JSON shown", async () => {
  const page = await visit();
  await label(page, "@Kim didn't pay $HOME `rent`.\nShe left!");
  await reads(page, "#frames").toContain("pay.01");
  const { stdout } = await promisify(execFile)("sh", ["-c", await page.locator("#curl").textContent()]);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(await page.locator("#json").textContent()));
});

test("shows an error at its line", async () => {
  const page = await visit();
  await label(page, `${TREE}\n(S (NP (NN cat))))`);
  await reads(page, "[role=alert]").toContain("Line 2");
  await photograph(page, "error");
  await page.getByRole("button", { name: "Go to line 2" }).click();
  const selected = await page.$eval("textarea:focus", (area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toBe("(S (NP (NN cat))))");
  await label(page, TREE);
  await reads(page, "[role=alert]").toBe("");
});

test("keeps markup as text", async () => {
  const page = await visit();
  await label(page, "(S (NP (NN <img/src=x>)) (VP (VBD fell)))");
  await reads(page, "mark").toContain("<img/src=x>");
  expect(await page.locator("img").count()).toBe(0);
});

test("works by keyboard alone", async () => {
  const page = await visit();
  for (const key of ["Tab", "Tab", "Control+A"]) await page.keyboard.press(key);
  await page.keyboard.type("She has opened it.");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await reads(page, "#status").toMatch(/^1 frame in/);
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await reads(page, "#status").toMatch(/^2 frames in/);
});

test("fits a phone", async () => {
  const page = await visit("/", {
    viewport: { width: 360, height: 700 },
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
  });
  await reads(page, "#frames").toContain("sell.01");
  await photograph(page, "phone");
  await label(page, `We visited https://example.com/${"long".repeat(50)} today.`);
  await reads(page, "#frames").toContain("visit.01");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("works behind an API key", async () => {
  const { url } = await serve("--api-key=sesame");
  const page = await visit("/", { httpCredentials: { username: "", password: "sesame" } }, url);
  await reads(page, "#frames").toContain("sell.01");
});

test("the reference sends its example", async () => {
  const page = await visit("/docs");
  await page.getByText("Label sentences").click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByRole("button", { name: "Execute" }).click();
  await reads(page, ".live-responses-table").toContain("open.01");
  await photograph(page, "reference");
});
