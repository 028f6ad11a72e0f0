import { expect, test } from "vitest";
import { bomberman } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { ACTIONS, numberOf, writeMask } from "./actions.ts";

function maskOf(state) {
  const flags = new Uint8Array(ACTIONS.length);
  writeMask(state, 0, flags, 0);
  return flags;
}

test("in a corner, the mask has the moves that lead somewhere, slides included", () => {
  const state = bomberman.create({ level: levelFromPicture(".. \n 0.") }, 0);
  for (let frame = 0; frame < 2; frame++) bomberman.step(state, [["move_left"]]);
  expect(maskOf(state).join("")).toBe("101111001".repeat(2));
});

test("the mask has a bomb exactly when the rules would place one", () => {
  const state = bomberman.create({ level: levelFromPicture("0.", { bomb_countdown: 12 }) }, 0);
  const flags = Array.from({ length: 14 }, () => {
    const flag = maskOf(state)[9];
    expect(flag).toBe(Number(bomberman.refusals(state, 0, ["place_bomb"]).length === 0));
    bomberman.step(state, [["place_bomb"]]);
    return flag;
  });
  expect(flags.join("")).toBe("10000100000001");
});

test.for([
  [null, 0],
  ["move_left", 0],
  [["place_bomb", "jump", "move_down"], 15],
  [["move_right", "move_left", "move_down", "move_up"], 4],
])("%j is action %i", ([action, number]) => expect(numberOf(action)).toBe(number));
