import { needs } from "@agon/testing";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { addReference, serveSite, setUpContest, starter, submit } from "../../../packages/site/test/site.ts";
import { violations } from "./accessibility.ts";
import { button, soon } from "./browser.ts";
import { PHONE } from "./playing.ts";
import { ADMIN, fileBehind, link, openTab, section, sees, signedIn } from "./site-pages.ts";

test("an organiser runs a knockout and reveals it, while a student follows it on a phone", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite();
  const { admin, slug, students } = await setUpContest(site, { ladder: "frozen", setup: { configs: [{ rounds: 8 }] } });
  await Promise.all(students.slice(0, 2).map((one) => submit(one, starter())));
  for (const bot of ["random", "greedy"]) await addReference(admin, slug, bot);
  const student = await signedIn(context, site.url, students[0], "finals", PHONE);
  const organiser = await signedIn(context, site.url, ADMIN, "finals");

  await openTab(student, "Ladder");
  await sees(student, "the ladder plays no matches while it is frozen");
  await student.route("**/teams", (route) => route.abort());
  await link(student, "You can still challenge reference bots under My team").click();
  await section(student, "Challenge").getByRole("alert").waitFor();
  await sees(student, "No match has been played. The ladder is frozen");
  await student.unrouteAll();
  await openTab(student, "Finals");

  await sees(organiser, "Uploads have not ended yet.");
  await organiser.getByLabel("Title").fill("<b>The cup</b>");
  await organiser.getByLabel("Format").selectOption("Knockout");
  for (const bot of ["random", "greedy"]) await organiser.getByLabel(bot, { exact: true }).check();
  await organiser.getByLabel("Seeds for each pairing").fill("1");
  expect(await violations(organiser)).toEqual([]);
  await organiser.getByLabel("Seeded by").selectOption("A random draw");
  await button(organiser, "Start the final").click();
  await organiser.locator(".champion").waitFor();
  expect(String(await fileBehind(organiser, "Grades"))).toContain("2021001,张三,Red,");
  expect(await violations(organiser)).toEqual([]);
  await student.getByText("No final has been revealed yet.").waitFor();

  await button(organiser, "Reveal round 1").click();
  await link(student, "<b>The cup</b>").click();
  await student.getByText("Rounds revealed: 1 of 2").waitFor();
  await soon(() => student.locator("a.match-card").count()).toBe(4);
  expect(await student.locator(".champion").count()).toBe(0);
  expect(await student.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await student.locator("a.match-card").first().click();
  await student.getByText("Verified", { exact: true }).waitFor();
  await link(student, "Back to the contest").click();

  await button(organiser, "Reveal round 2").click();
  await student.locator(".champion").waitFor();
  expect(Object.keys(unzipSync(await fileBehind(student, "Download your team's feedback")))).toContain(
    "Red/index.html",
  );

  await link(organiser, "Present the finals").click();
  await organiser.getByLabel("Begin with").waitFor();
  await organiser.keyboard.press("PageDown");
  await organiser.getByText(/match 1 of 2/i).waitFor();
  await organiser.keyboard.press("Escape");
  await button(organiser, "Take back round 2").click();
  await soon(() => student.locator(".champion").count()).toBe(0);

  await openTab(organiser, "Finals");
  await organiser.getByLabel("Format").selectOption("Panel");
  await organiser.getByLabel("Seeds for each pairing").fill("1");
  await button(organiser, "Start the final").click();
  await button(organiser, "Reveal the results").click();
  await openTab(student, "Finals");
  await link(student, "Grading").click();
  await sees(student, "If this panel used hidden reference bots");
  await openTab(organiser, "Finals");
  await organiser.getByLabel("Format").selectOption("Panel");
  await soon(() => organiser.getByLabel("Title").inputValue()).toBe("Grading 2");
  expect(await organiser.locator(".final-list time").count()).toBe(2);
});
