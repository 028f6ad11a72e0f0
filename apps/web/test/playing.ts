import { readReplay, verifyReplay } from "@agon/core";
import { expect } from "vitest";
import { button, downloaded, newPage, staticHost } from "./browser.ts";

/** Sets a match up from a static host, by the labels of the form's fields and of their options, and starts it. */
export async function startPlaying(context, id, settings = {}) {
  const page = await newPage(context);
  await page.goto(`${await staticHost()}#/play/${id}`);
  for (const [field, label] of Object.entries(settings))
    await page.getByRole("combobox", { name: field }).selectOption({ label });
  await page.getByLabel("Seed").fill("1");
  await button(page, "Take your seats").click();
  await button(page, "Start").click();
  return page;
}

/** The value of a line beside the board. */
export const fact = (page, label) => page.locator(`.facts dt:text-is("${label}") + dd`).textContent();

/** Waits for the end of the match, saves it, and verifies the file in Node. */
export async function savedReplay(page, game) {
  const replay = readReplay(await downloaded(page, "Save the replay"));
  expect(verifyReplay(game, replay).status).toBe("verified");
  return replay;
}
