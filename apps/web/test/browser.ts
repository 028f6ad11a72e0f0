import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { CHROMIUM, needs, ROOT, startAgon } from "@agon/testing";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

/** Only catches a hang: the machine may be busy. */
const PATIENCE = { timeout: 60_000 };

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

let browser = null;
afterAll(async () => (await browser)?.close());

/** A page must go before its server, or it would log the requests that then fail. */
async function closePages() {
  for (const profile of (await browser)?.contexts() ?? []) await profile.close();
}

/** A page of its own for one test, which fails if the page logs an error other than the `expectedErrors`. */
export async function newPage(context, { expectedErrors, ...options } = {}) {
  needs(context, "Chromium");
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  const profile = await (await browser).newContext({
    viewport: { width: 1100, height: 760 },
    locale: "en",
    ...options,
  });
  profile.setDefaultTimeout(PATIENCE.timeout);
  const page = await profile.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await closePages();
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  });
  return page;
}

/** A plain static host on loopback, with the built app, or another folder, under a path. `extra` answers first. */
export async function staticHost({ folder = join(ROOT, "apps/web/dist"), extra = () => undefined } = {}) {
  const server = createServer(async (request, response) => {
    const path =
      decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/^\/some\/where\//, "") || "index.html";
    const content = extra(path) ?? (await readFile(join(folder, path)).catch(() => undefined));
    response.writeHead(content === undefined ? 404 : 200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    await closePages();
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/some/where/`;
}

/** Starts a command that serves a page, and gives its address. It keeps the page's items in `data` within the folder. */
export async function serving(folder, ...args) {
  const { child, finished } = startAgon(folder, [...args, "--no-open"], { AGON_DATA_DIR: join(folder, "data") });
  onTestFinished(closePages);
  const address = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => text.includes("http://") && resolve(/http:\S+/.exec(text)[0]));
    finished.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { address, child, finished };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const slider = (page) => page.getByRole("slider", { name: "Frame" });
export const frameOf = async (page) => Number(await slider(page).inputValue());
export const pictureOf = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
export const soon = (value) => expect.poll(value, PATIENCE);

export const pick = (page, files) => page.locator("input[type=file]").last().setInputFiles(files);

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The bytes of the file that a click downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}
