import { expect, test } from "vitest";
import { pacman } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { training } from "./index.ts";

const start = () => pacman.create({ ruleset: "saiblo-2025", levels: [level(["P8A", "#@2", "B.C"], 9)] }, 0);

function maskOf(state, seat) {
  const flags = new Uint8Array(seat === 0 ? 5 : 15);
  training.codec(state, seat).writeMask(state, flags, 0);
  return flags.join("");
}

test("the mask has stay and each move that no wall blocks", () => {
  expect([maskOf(start(), 0), maskOf(start(), 1)]).toEqual(["10001", "101101000111100"]);
});

test("frozen ghosts can only stay", () => {
  const state = start();
  pacman.step(state, [4, null]);
  expect([maskOf(state, 0), maskOf(state, 1)]).toEqual(["10111", "100001000010000"]);
});

test.for([
  [0, 3, [3]],
  [0, null, [0]],
  [0, 5, [0]],
  [1, [1, 4, 2], [1, 4, 2]],
  [1, [1, 4, "2"], [0, 0, 0]],
  [1, null, [0, 0, 0]],
])("seat %i's %j is the numbers %j", ([seat, action, expected]) => {
  const state = start();
  const numbers = new Int32Array(expected.length).fill(-1);
  expect(training.codec(state, seat).encodeAction(state, action, numbers, 0)).toBe(true);
  expect([...numbers]).toEqual(expected);
});
