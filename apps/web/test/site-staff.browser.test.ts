import { randomBytes } from "node:crypto";
import { needs } from "@agon/testing";
import { expect, test } from "vitest";
import { serveSite, setUpContest, starter } from "../../../packages/site/test/site.ts";
import { button, soon } from "./browser.ts";
import {
  ADMIN,
  answering,
  choose,
  expectUsable,
  field,
  file,
  fill,
  link,
  openTab,
  SHORT,
  section,
  sees,
  signedIn,
  visit,
} from "./site-pages.ts";

const LEVEL = { map: { width: 7, height: 3, spawns: [0, 6].map((x) => ({ x, y: 1 })) } };
const IN_TAIPEI = { timezoneId: "Asia/Taipei" };

test("the settings take a level's file and local dates, and a student joins by the code", async (context) => {
  needs(context, "bubblewrap");
  const site = await serveSite();
  const admin = await site.admin();
  await admin.call("createContest", { body: { slug: "spring", game: "tetris" } });
  const page = await signedIn(context, site.url, ADMIN, "settings", IN_TAIPEI);
  await field(page, "Game").selectOption("bomberman");
  await choose(page, "Load a level file", file("broken.json", "{"));
  await sees(page.getByRole("alert"), "broken.json");
  await choose(page, "Load a level file", file("mine.json", JSON.stringify(LEVEL)));
  await soon(() => field(page, "Config").inputValue()).toContain('"level"');
  await fill(page, { Deadline: "2099-06-01T23:59", "Largest team": "2", "Largest upload (MB)": "1" });
  await field(page, "Students can join by a code").check();
  expect(await answering(page, false, () => openTab(page, "Log"))).toContain("not saved");
  expect(await answering(page, true, () => button(page, "Save").click())).toContain("starts afresh");
  await sees(page, "Saved.");
  const contest = await admin.call("getContest", { slug: "spring" });
  expect(contest).toMatchObject({ game: "bomberman", deadline: "2099-06-01T15:59:00.000Z", max_team_size: 2 });
  expect(contest.setup.configs).toMatchObject([{ level: LEVEL }]);
  // Nothing else changes with a title, and nothing is asked.
  await fill(page, { Title: "Bombs" });
  await button(page, "Save").click();
  await sees(page.locator("h1"), "Bombs");
  expect((await admin.call("getContest", { slug: "spring" })).setup).toEqual(contest.setup);

  const address = await section(page, "Join code").getByText(site.url).textContent();
  const student = await visit(context, address, { timezoneId: "Europe/London" });
  const password = "a password of my own";
  await fill(student, { Name: "Ada", Id: "ada", "New password": password, "New password again": password });
  await expectUsable(student);
  await button(student, "Join").click();
  await sees(student, /Jun 1, 2099.*16:59 GMT\+1/);
  await openTab(student, "My team");
  await student.getByText("Rename").click();
  await fill(student, { "Team name": "Engines" });
  await button(student, "Save").click();
  await sees(section(student, "Engines"), "A teammate can join your team with this code");
  const uploads = [];
  student.on("request", (request) => request.method() === "POST" && uploads.push(request.url()));
  await choose(student, "Choose a file", [file("bot.py", "pass"), file("weights.bin", randomBytes(2 ** 21))]);
  await sees(student, "bot.zip is larger than this contest's limit of 1 MB");
  expect(uploads).toEqual([]);

  await answering(page, true, () => button(page, "Delete this contest").click());
  await sees(page, "This site has no contest yet.");
  await sees(student, "This site has no contest named spring.");
});

test("an assistant helps a late team, and sees only what an assistant can do", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { students } = await setUpContest(site, { setup: SHORT, deadline: "2020-01-01T00:00:00Z" });
  const student = await signedIn(context, site.url, students[0], "team");
  await sees(student, "Uploads ended on");

  const organiser = await signedIn(context, site.url, ADMIN, "people");
  await fill(organiser, { Id: "helper", Name: "Grace" });
  await button(organiser, "Add an assistant").click();
  const password = await organiser.locator(".secret").textContent();
  const page = await signedIn(context, site.url, { id: "helper", password }, "people", IN_TAIPEI);
  await page.getByRole("searchbox").fill("2021001");
  await soon(() => button(page, "Manage").count()).toBe(1);
  await button(page, "Manage").click();
  for (const name of ["Import a roster", "Remove", "Add an assistant"])
    expect(await button(page, name).count()).toBe(0);
  expect(await link(page, "Settings").count()).toBe(0);
  await fill(page, { "More time, until": "2099-01-01T08:00" });
  await button(page, "Save").click();
  await button(student, "Choose a file").waitFor();
  await button(page, "Withdraw").click();
  await sees(student, "The staff have taken this team off the ladder");
  await answering(page, true, () => button(page, "Reset the password").click());
  await site.signIn("2021001", await page.locator(".secret").textContent());
  await expectUsable(page);

  await openTab(page, "Reference bots");
  await field(page, "Bot").selectOption("One that I upload");
  await fill(page, { Name: "Secret" });
  await field(page, "Hidden").check();
  await button(page, "Add, and go to its upload").click();
  await choose(page, "Choose a file", file("bot.py", starter()));
  await sees(page, "Version 1 has passed");
  const { client } = students[1];
  const namesForStudents = async () =>
    (await client.call("listTeams", { slug: "spring" })).teams.map(({ name }) => name);
  expect(await namesForStudents()).not.toContain("Secret");
  await openTab(page, "Reference bots");
  await button(page, "Show").click();
  await soon(namesForStudents).toContain("Secret");

  await button(organiser.locator(".team-row", { hasText: "李四" }), "Manage").click();
  await answering(organiser, true, () => button(organiser.locator(".team-row"), "Remove").first().click());
  await organiser.getByText("李四").first().waitFor({ state: "detached" });
});
