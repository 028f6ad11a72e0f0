import { needs } from "@agon/testing";
import { tetris } from "@agon/tetris";
import { expect, test } from "vitest";
import { serveSite, setUpContest, starter, submit } from "../../../packages/site/test/site.ts";
import { button, soon } from "./browser.ts";
import { fact, playOut, savedReplay } from "./playing.ts";
import { signedIn } from "./site-pages.ts";

test("a student plays their bot by hand on a site under a path, and survives a reload", async (context) => {
  needs(context, "Python", "bubblewrap");
  const site = await serveSite({ args: ["--url", "http://127.0.0.1/agon/"] });
  const { students } = await setUpContest(site, { ladder: "frozen", setup: { configs: [{ rounds: 3 }] } });
  await submit(students[0], starter());
  const page = await signedIn(context, `${site.url}agon/`, students[0], "team");
  await page.getByLabel("Your seat").selectOption("Seat 1");
  await button(page, "Play against it").click();
  await button(page, "Start").click();
  await page.getByText("Your turn").waitFor();
  await page.keyboard.press("Enter");
  await soon(() => fact(page, "Round")).toBe("2 / 3");

  await page.reload();
  await button(page, "Go on").click();
  await playOut(page, () => page.keyboard.press("Enter"));
  const { seats } = (await savedReplay(page, tetris)).footer.result;
  expect(seats.map(({ bot, status }) => `${bot} ${status}`)).toEqual(["Red v1 ok", "human ok"]);
  expect(await page.getByRole("alert").count()).toBe(0);

  await button(page, "New match").click();
  await button(page, "Start").click();
  await site.stop();
  await page.getByText("The site is stopping").waitFor();
});
