import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { tetris } from "../index.ts";
import { view } from "./index.ts";

function picture(options) {
  const state = tetris.create({ blocks: [4, 1, 6, 7] }, 0);
  tetris.step(state, [[14, 0, 0], null]);
  tetris.step(state, [null, [14, 1, 0]]);
  const defaults = { color: false, columns: 80, rows: 50, names: ["ann", "bo"] };
  return view.text(tetris.briefing(state, 0), tetris.observe(state, 0), { ...defaults, ...options });
}

test("a short terminal gets the rows round the stack", () => {
  expect(picture({ rows: 9 }).split("\n")).toEqual([
    "│                    │  ██ ann: 0",
    "│                    │",
    "║ · · · · · ·▒▒▒▒▒▒▒▒║",
    "║ · · · · · · · · · ·║  round 2 of 2",
    "║ · · · · · · · · · ·║  next  T Z",
    "║████ · · · · · · · ·║",
    "║████ · · · · · · · ·║",
    "│                    │",
    "│                    │  ▒▒ bo: 0",
  ]);
});

test("colour adds nothing but colour", () => {
  expect(picture({}).split("\n")).toHaveLength(25);
  expect(picture({ color: true })).not.toBe(picture({}));
  expect(stripVTControlCharacters(picture({ color: true }))).toBe(picture({}));
});
