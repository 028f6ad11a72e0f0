import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { needs, scratchFolder } from "@agon/testing";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { serveSite, starter, until } from "../../../packages/site/test/site.ts";
import { button, downloaded, drop, soon } from "./browser.ts";
import {
  ADMIN,
  answering,
  choose,
  expectUsable,
  field,
  file,
  fileBehind,
  fill,
  link,
  openTab,
  section,
  sees,
  signIn,
  visit,
} from "./site-pages.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const ROSTER = `学号,姓名,队伍\n2021001,张三,${MARKUP}\n2021002,=1+1,Blue\n`;

function botFolder() {
  const folder = join(scratchFolder(), "my bot");
  const files = {
    "bot.py": starter(),
    "notes/说明.txt": "<b>notes</b>",
    ".git/config": "",
    "__pycache__/bot.pyc": "",
    "env/pyvenv.cfg": "",
    "env/lib/site.py": "",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** As a file manager does it, so that the page gets a folder's entries. */
async function dropFromDisk(page, path) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

const sourceFiles = async (page) => {
  await button(page, "Source").click();
  await field(page, "File").waitFor();
  return field(page, "File")
    .locator("option")
    .evaluateAll((options) => options.map(({ value }) => value));
};

async function setUpSite(context, site) {
  const [address] = await until(() => /http\S+set-up\S+/.exec(site.output.stdout + site.output.stderr));
  const page = await visit(context, address);
  await fill(page, { "New password": ADMIN.password, "New password again": "a slip of the hand" });
  await button(page, "Save and sign in").click();
  await sees(page, "The two new passwords differ.");
  await fill(page, { "New password again": ADMIN.password });
  await button(page, "Save and sign in").click();
  await link(page, "Create a contest").click();
  await fill(page, { Title: "<i>Spring</i>", "Short name": "spring", Description: MARKUP, Config: '{"round": 8}' });
  await button(page, "Create a contest").click();
  await sees(page.getByRole("alert"), "round");
  await fill(page, { Config: '{"rounds": 8}' });
  await button(page, "Create a contest").click();
  await sees(page.locator("h1"), "<i>Spring</i>");
  return page;
}

async function importRoster(page) {
  await link(page, "Add your students").click();
  await choose(page, "Import a roster", file("名单.csv", ROSTER));
  await sees(page, "shown only this once");
  await expectUsable(page);
  expect(await answering(page, false, () => openTab(page, "Queue"))).toContain("have not been downloaded");
  const rows = String(await downloaded(page, "Download the passwords")).split("\r\n");
  expect(rows.map((row) => row.replace(/\w{4}-\w{4}-\w{4}$/, "PASSWORD"))).toEqual([
    "\uFEFFid,name,team,password",
    `2021001,张三,${MARKUP},PASSWORD`,
    "2021002,'=1+1,Blue,PASSWORD",
    "",
  ]);
  return rows.slice(1, 3).map((row) => ({ id: row.split(",")[0], password: row.split(",")[3] }));
}

test("a contest from an empty folder to its grades, with an organiser and two students", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite({ env: { AGON_ADMIN_PASSWORD: undefined } });
  const organiser = await setUpSite(context, site);
  const accounts = await importRoster(organiser);
  await openTab(organiser, "Reference bots");
  await field(organiser, "Bot").selectOption("greedy");
  await button(organiser, "Add").click();
  await openTab(organiser, "People");
  await button(organiser, "No working bot (2)").waitFor();

  // The first student changes the password, and uploads a file, and then one that fails.
  const first = await visit(context, site.url);
  await signIn(first, accounts[0]);
  await link(first, "<i>Spring</i>").click();
  await link(first, "Choose your own password").click();
  const own = "a password of my own";
  await fill(first, { "Current password": accounts[0].password, "New password": own, "New password again": own });
  await button(first, "Change the password").click();
  await sees(first, "Your password has been changed.");
  await link(first, "Continue").click();
  await sees(section(first, "About this contest"), MARKUP);
  expect(await link(first, "Choose your own password").count()).toBe(0);
  await sees(first, `agon login ${site.url} --user 2021001`);
  expect(Object.keys(unzipSync(await fileBehind(first, "Python")))).toContain("tetris-python/bot.py");
  await link(first, "Upload your bot").click();
  await choose(first, "Choose a file", file("bot.py", starter()));
  await sees(first, "Version 1 has passed its check, and is the active version.");
  await drop(first, "bot.py", `${starter()}\nraise ValueError("<b>no</b>")\n`);
  await sees(first, "Version 2 has failed its check");
  await sees(first, "ValueError: <b>no</b>");
  await sees(first.getByRole("button", { name: /^v1 bot.py/ }), "Active");
  await expectUsable(first);

  // The second uploads a folder, from the picker and by a drop, and goes back to the first of them.
  const second = await visit(context, `${site.url}#/contests/spring/team`);
  await signIn(second, accounts[1]);
  const folder = botFolder();
  await choose(second, "Choose a folder", folder);
  await sees(second, "Version 1 has passed");
  await dropFromDisk(second, folder);
  await sees(second, "Version 2 has passed");
  expect(await sourceFiles(second)).toEqual(["bot.py", "notes/说明.txt"]);
  await field(second, "File").selectOption("notes/说明.txt");
  await sees(second, "<b>notes</b>");
  await second.getByRole("button", { name: /^v2 my bot.zip/ }).click();
  await second.getByRole("button", { name: /^v1 my bot.zip/ }).click();
  const sent = Object.keys(unzipSync(await fileBehind(second, "Download")));
  expect(sent.sort()).toEqual(["my bot/bot.py", "my bot/notes/说明.txt"]);
  await button(second, "Make it the active version").click();
  await sees(second, "Version 1 has passed its check, and is the active version.");
  await button(organiser, "No working bot (0)").waitFor();

  // The ladder fills without a reload. A challenge leads to its replay, and back.
  await openTab(second, "Ladder");
  await soon(() => second.locator(".ladder tbody tr").count()).toBe(3);
  await sees(second.locator("tr[aria-current]"), "Blue");
  await expectUsable(second);
  await button(second, `Challenge ${MARKUP}`).click();
  await soon(() => link(second, "Watch").count()).toBe(2);
  await link(second, "Watch").first().click();
  await sees(second, /^Verified$/);
  await sees(second.locator(".scoreboard"), MARKUP);
  await link(second, "Back to the contest").click();
  await soon(() => field(second, "Kind of match").inputValue()).toBe("challenge");
  await field(second, "Kind of match").selectOption("Ladder");
  await button(second, "Losses").click();
  await soon(async () => [...new Set(await second.locator(".end .site-badge").allTextContents())]).toEqual(["Lost"]);
  await link(second, "greedy").first().click();
  await second.getByRole("img", { name: /^The rating has gone from/ }).waitFor();
  await expectUsable(second);

  await openTab(second, "Ladder");
  await openTab(organiser, "Settings");
  await button(organiser, "Frozen").click();
  await sees(second, "These ratings no longer change.");
  expect(await second.getByText("may still change").count()).toBe(0);
  await button(second, `Challenge ${MARKUP}`).waitFor({ state: "detached" });
  expect(await button(second, "Challenge greedy").count()).toBe(1);

  await openTab(organiser, "Finals");
  await organiser.getByLabel("Format").selectOption("round-robin");
  await fill(organiser, { Title: "The final", "Seeds for each pairing": "1" });
  await button(organiser, "Start the final").click();
  await organiser
    .getByRole("button", { name: /^Reveal/ })
    .first()
    .click();
  expect(String(await fileBehind(organiser, "Grades"))).toContain("2021002,'=1+1,Blue,");
  await openTab(first, "Finals");
  await link(first, "The final").click();
  await sees(first.locator(".ranking"), MARKUP);

  await openTab(organiser, "Log");
  await sees(organiser, 'ladder: "frozen"');
  await openTab(organiser, "Overview");
  expect(Object.keys(unzipSync(await fileBehind(organiser, "Sources of all versions")))).toHaveLength(4);
  expect(Object.keys(unzipSync(await fileBehind(organiser, "Backup of the site"))).join()).toContain("uploads/");
  for (const page of [organiser, first, second]) expect(await page.locator("main img, main i").count()).toBe(0);
});
