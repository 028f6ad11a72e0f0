// A browser on the contest site.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { ADMIN_PASSWORD } from "../../../packages/site/test/site.ts";
import { violations } from "./accessibility.ts";
import { button, newPage } from "./browser.ts";

export const ADMIN = { id: "admin", password: ADMIN_PASSWORD };
/** A match of Tetris that is over in a moment. */
export const SHORT = { configs: [{ rounds: 8 }] };
/** Chromium logs each request that is refused or gets no answer. Any other error fails a test, such as one of the CSP. */
const FAILED_REQUEST = /^Failed to load resource/;

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true }).filter({ visible: true });
export const section = (page, name) => page.getByRole("region", { name, exact: true });
export const openTab = (page, name) => link(page.locator(".site-tabs"), name).click();
export const sees = (place, text) => place.getByText(text).filter({ visible: true }).first().waitFor();

export async function visit(context, address, options) {
  const page = await newPage(context, { expectedErrors: FAILED_REQUEST, ...options });
  await page.goto(address);
  return page;
}

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

export async function signIn(page, { id, password }) {
  await fill(page, { Id: id, Password: password });
  await button(page.locator("form"), "Sign in").click();
}

/** A page on a tab of the contest spring, for tests that are not about signing in. */
export async function signedIn(context, url, { id, password }, tab, options) {
  const page = await newPage(context, { expectedErrors: FAILED_REQUEST, ...options });
  await page.request.post(`${url}api/auth/sign-in/username`, { data: { username: id, password } });
  await page.goto(`${url}#/contests/spring/${tab}`);
  return page;
}

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** Clicks a button that opens the browser's picker, and picks. */
export async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** Gives the question that `act` makes the page ask. */
export async function answering(page, isYes, act) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await (isYes ? dialog.accept() : dialog.dismiss());
    return dialog.message();
  });
  return (await Promise.all([asked, act()]))[0];
}

export async function fileBehind(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  return readFileSync(await download.path());
}

/** Once it has loaded, the page passes axe and does not scroll sideways. */
export async function expectUsable(page) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  expect(await violations(page), page.url()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(page.viewportSize().width);
}
