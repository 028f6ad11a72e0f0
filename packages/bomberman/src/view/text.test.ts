import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { bomberman } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { view } from "./index.ts";

const level = levelFromPicture("0..o. \n .#..1", { player_speed: 64, bomb_countdown: 3, bomb_explode_range: 70 });

function picture(frames, options, config) {
  const state = bomberman.create({ level, user_num: 2, ...config }, 0);
  for (const action of [["place_bomb"], ["move_right"], ["move_right"], []].slice(0, frames)) {
    bomberman.step(state, [action]);
  }
  const defaults = { color: false, columns: 20, rows: 50, names: ["ann", "bo"] };
  return view.text(bomberman.briefing(state, 0), bomberman.observe(state, 0), { ...defaults, ...options });
}

test("a bomb shows its reach, and then its blast", () => {
  expect(picture(3).split("\n")).toEqual([
    "┌──────────┐",
    "│o0 ·@0▒▒  │",
    "│ ·██    @1│",
    "└──────────┘",
    "frame 3 of 1800",
    "@0 ann: 0  bombs 1",
    "@1 bo: 0  bombs 2",
  ]);
  expect(picture(4).split("\n").slice(1, 3)).toEqual(["│****@0▒▒  │", "│**██    @1│"]);
});

test("the picture grows to the terminal and to the config's size, whichever is less", () => {
  const widthOf = (text) => text.indexOf("\n");
  expect(widthOf(picture(0, { columns: 80 }))).toBe(42);
  expect(widthOf(picture(0, { columns: 80 }, { width: 200 }))).toBe(22);
  expect(widthOf(picture(0, { columns: 80 }, { height: 128 }))).toBe(32);
});

test("of a map that does not fit, the part round the seat is shown", () => {
  expect(picture(3, { columns: 8, rows: 6 }).split("\n").slice(0, 3)).toEqual(["┌──────┐", "│ ·@0▒▒│", "└──────┘"]);
});

test("colour adds nothing but colour", () => {
  expect(picture(3, { color: true })).not.toBe(picture(3));
  expect(stripVTControlCharacters(picture(3, { color: true }))).toBe(picture(3));
});
