import { expect, test } from "vitest";
import { bomberman } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { view } from "./index.ts";

/** Holds each set of keys for its number of frames, and gives the player's place and action in every frame. */
function walk(picture, speed, ...holds) {
  const state = bomberman.create({ level: levelFromPicture(picture, { player_speed: speed }) }, 0);
  const controls = view.controls(bomberman.briefing(state, 0), 0, 1);
  return holds.flatMap(([keys, frames]) =>
    Array.from({ length: frames }, () => {
      controls.see(bomberman.observe(state, 0));
      const action = controls.take(new Set(keys.split(" ")), null);
      bomberman.step(state, [action]);
      const { x, y } = bomberman.observe(state, 0);
      return { x, y, action };
    }),
  );
}

test("two people each have their own keys, and one alone has both sets", () => {
  const briefing = bomberman.briefing(bomberman.create({}, 0), 0);
  const take = (person, people, ...keys) => view.controls(briefing, person, people).take(new Set(keys), null);
  const keys = ["KeyW", "KeyA", "KeyZ", "ArrowDown", "ArrowRight"];
  expect(take(0, 2, ...keys)).toEqual(["move_up", "move_left", "place_bomb"]);
  expect(take(1, 2, ...keys, "Enter")).toEqual(["move_down", "move_right", "place_bomb"]);
  expect(take(0, 1, "KeyD", "ArrowRight", "Space")).toEqual(["move_right", "place_bomb"]);
  expect(take(0, 1, "KeyQ")).toEqual([]);
});

const GAP_IN_COLUMN = ". # . \n 0 . . \n . # .";
const GAP_IN_ROW = ". 0 . \n # . # \n . . .";

test.for([
  ["KeyW", "KeyD", GAP_IN_COLUMN, "x"],
  ["KeyS", "KeyD", GAP_IN_COLUMN, "x"],
  ["KeyA", "KeyS", GAP_IN_ROW, "y"],
  ["KeyD", "KeyS", GAP_IN_ROW, "y"],
])("a player put off line by %s gets through a gap by %s alone", ([aside, ahead, picture, axis]) => {
  for (let frames = 1; frames <= 6; frames++) {
    expect(walk(picture, 5, [aside, frames], [ahead, 40]).at(-1)[axis]).toBeGreaterThan(128);
  }
});

test("nobody is nudged at a wall, at the map's edge, or on a diagonal", () => {
  const sizes = (...holds) => new Set(walk(GAP_IN_COLUMN, 5, ...holds).map(({ action }) => action.length));
  expect(sizes(["KeyW", 8], ["KeyD", 20])).toEqual(new Set([1]));
  expect(sizes(["KeyW", 3], ["KeyA", 20])).toEqual(new Set([1]));
  expect(sizes(["KeyW KeyD", 20])).toEqual(new Set([2]));
});

test("a player too fast to line up with a gap comes to rest", () => {
  // From the top edge, steps of 10 give a y of 88 or 98, and the gap takes 92 to 96.
  const trail = walk(GAP_IN_COLUMN, 10, ["KeyW", 10], ["KeyS", 5], ["KeyD", 10]);
  expect(trail.slice(-4).map(({ x, y }) => [x, y])).toEqual(Array(4).fill([39, 88]));
});
