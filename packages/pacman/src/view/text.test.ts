import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { pacman } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { view } from "./index.ts";

function picture(options) {
  const state = pacman.create({ levels: [level(["P42A", "3#@5", "67..", "B..C"])] }, 0);
  pacman.step(state, [4, [0, 4, 0]]);
  const defaults = { color: false, columns: 80, rows: 50, names: ["ann", "bo"] };
  return view.text(pacman.briefing(state, 0), pacman.observe(state, 0), { ...defaults, ...options });
}

test("the last row is on top, and everything shows without colour", () => {
  expect(picture({}).split("\n")).toEqual([
    "████████████",
    "██  (< ·G0██",
    "██ o██() U██",
    "██[]x2    ██",
    "██  G1  G2██",
    "████████████",
    "(< ann: 0   G bo: 0",
    "level 1 of 1, round 1 of 500, beans left 5",
    "x2 double 0   >> speed 10   U magnet 0   [] shields 0",
  ]);
});

test("a small terminal gets the cells round Pac-Man", () => {
  expect(picture({ rows: 6, columns: 7 }).split("\n").slice(0, -3)).toEqual(["██████", "  (< ·", " o██()"]);
});

test("colour adds nothing but colour", () => {
  expect(picture({ color: true })).not.toBe(picture({}));
  expect(stripVTControlCharacters(picture({ color: true }))).toBe(picture({}));
});
