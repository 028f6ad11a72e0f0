// The site's pages wherever they are read: on a phone, under a path, and while the server is away.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { needs, ROOT } from "@agon/testing";
import { expect, onTestFinished, test } from "vitest";
import { addReference, serveSite, setUpContest } from "../../../packages/site/test/site.ts";
import { button, newPage, soon, staticHost } from "./browser.ts";
import { ADMIN, expectUsable, link, openTab, SHORT, section, sees, signedIn, signIn, visit } from "./site-pages.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const LONG = "一个特别长的队名_with_no_space_in_it_".repeat(2).slice(0, 60);

async function throughEachTab(page) {
  const tabs = page.locator(".site-tabs a");
  await tabs.first().waitFor();
  for (const tab of await tabs.all()) {
    await tab.click();
    await tab.and(page.locator("[aria-current]")).waitFor();
    await expectUsable(page);
    expect(await page.getByRole("alert").allTextContents()).toEqual([]);
  }
  return tabs.allTextContents();
}

test("each tab of a contest with two roles is usable in Chinese on a small phone", async (context) => {
  needs(context, "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, {
    game: "pacman",
    title: LONG,
    roster: `id,name,team\n2021001,张三,${LONG}\n`,
    deadline: "2099-01-01T00:00:00Z",
  });
  await Promise.all([
    addReference(admin, slug, "random", { name: `bot${LONG.slice(3)}` }),
    addReference(admin, slug, "greedy"),
  ]);
  const student = await signedIn(context, site.url, students[0], "ladder", {
    ...SMALL_PHONE,
    locale: "zh-CN",
  });
  await soon(() => student.locator(".ladder tbody tr").count()).toBe(2);
  await admin.call("updateContest", { slug, body: { ladder: "frozen" } });
  const roles = student.getByRole("group", { name: "角色" }).getByRole("button");
  expect(await roles.count()).toBe(2);
  await roles.last().click();
  await soon(() => roles.last().getAttribute("aria-pressed")).toBe("true");
  expect(await student.locator(".ladder tbody tr").count()).toBe(2);
  expect(await throughEachTab(student)).toEqual(expect.arrayContaining(["概览", "规则", "我的队伍", "天梯"]));

  await openTab(student, "规则");
  await student.getByRole("heading", { name: "规则", exact: true }).waitFor();
  const targets = await student
    .locator(".rules a")
    .evaluateAll((links) => links.map((one) => one.getAttribute("href")));
  expect(targets.length).toBeGreaterThan(0);
  expect(targets.filter((target) => !target.startsWith("https://"))).toEqual([]);
  await student.goto(`${site.url}#/contests/autumn`);
  await sees(student, "本站没有名为 autumn 的比赛。");

  const organiser = await signedIn(context, site.url, ADMIN, "", { ...SMALL_PHONE, locale: "zh-TW" });
  expect(await throughEachTab(organiser)).toEqual(expect.arrayContaining(["人員", "佇列", "設定"]));
});

/** It passes on what is under `/course/arena/` to `target.url`, and nothing else. */
async function startProxy(target) {
  const strays = [];
  const server = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const [, path] = url.split(/^\/course\/arena\//);
    if (path === undefined) strays.push(url);
    if (path === undefined || !target.url) return void outgoing.writeHead(502).end();
    const passed = request(new URL(path, target.url), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed).on("error", () => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/course/arena/`, strays };
}

test("under a path behind a proxy, the page keeps its data while the server is away", async (context) => {
  needs(context, "bubblewrap");
  const target = {};
  const { url, strays } = await startProxy(target);
  const site = await serveSite({ args: ["--url", url] });
  target.url = site.url;
  const { admin, slug, students } = await setUpContest(site, { setup: SHORT });
  for (const bot of ["random", "greedy"]) await addReference(admin, slug, bot);
  const page = await visit(context, `${url}#/contests/spring/matches`);
  await signIn(page, students[0]);
  await link(page, "Watch").first().click();
  await sees(page, /^Verified$/);
  const replay = page.url();
  await link(page, "Back to the contest").click();
  await openTab(page, "Overview");
  await sees(page, `agon login ${url} `);
  await openTab(page, "Ladder");
  await button(page, "greedy").waitFor();

  await site.stop();
  target.url = undefined;
  await sees(page, "The server is not answering");
  expect(await page.locator(".ladder tbody tr").count()).toBe(2);
  await openTab(page, "My team");
  await section(page, "Rating over time").getByRole("alert").waitFor();
  await openTab(page, "Ladder");
  const again = await serveSite({ folder: site.folder, args: ["--url", url] });
  target.url = again.url;
  await addReference(await again.admin(), slug, "random", { name: "newcomer" });
  await sees(page.locator(".ladder"), "newcomer");
  expect(await page.getByText("The server is not answering").count()).toBe(0);

  await button(page, "Sign out").click();
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await page.goto(replay);
  await page.waitForURL(/sign-in\?next=/);
  await signIn(page, students[0]);
  await sees(page, /^Verified$/);
  await page.goto(replay.replace(/matches%2F\d+/, "matches%2F999999"));
  await sees(page, "This contest has no such match.");
  expect(strays).toEqual([]);
});

test("a hidden tab asks the server nothing", async (context) => {
  needs(context, "bubblewrap");
  const site = await serveSite();
  await (await site.admin()).call("createContest", { body: { slug: "spring", game: "tetris", is_public: true } });
  const page = await newPage(context);
  await page.clock.install();
  await page.goto(`${site.url}#/contests/spring/ladder`);
  await sees(page, "No bot has a rating yet.");
  const callsInAMinute = async (visibilityState) => {
    await page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      globalThis.realFetch ??= fetch;
      globalThis.calls = 0;
      globalThis.fetch = (...args) => ++globalThis.calls && globalThis.realFetch.apply(globalThis, args);
    }, visibilityState);
    await page.clock.runFor(60_000);
    return page.evaluate(() => globalThis.calls);
  };
  expect(await callsInAMinute("hidden")).toBe(0);
  expect(await callsInAMinute("visible")).toBeGreaterThan(0);
});

test("a static host's app has no contests, and fetches nothing of the site", async (context) => {
  const asked = [];
  const url = await staticHost({ extra: (path) => void asked.push(path) });
  const page = await newPage(context);
  await page.goto(`${url}#/contests`);
  await page.locator(".hero").waitFor();
  expect(await link(page, "Contests").count()).toBe(0);
  expect(asked.filter((path) => path.startsWith("api"))).toEqual([]);
  const scripts = asked.filter((path) => path.endsWith(".js"));
  const isOfSite = (path) => readFileSync(join(ROOT, "apps/web/dist", path), "utf8").includes("ui.site.contests");
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter(isOfSite)).toEqual([]);
});
