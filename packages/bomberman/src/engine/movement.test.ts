import { rectsOverlap } from "@agon/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bomberman } from "../index.ts";
import { actionFor } from "./orders.ts";

const SIDE = 6;

/** The rule as it is stated: a unit at a time, for as long as the box overlaps nothing. */
function crawl(from, action, speed, tiles) {
  const fits = ({ x, y }) => {
    const box = { x: x - 25, y: y - 28, width: 50, height: 60 };
    const isInside = box.x >= 0 && box.y >= 0 && x + 25 <= SIDE * 64 && y + 32 <= SIDE * 64;
    return (
      isInside && !tiles.some((tile) => rectsOverlap(box, { x: tile.x * 64, y: tile.y * 64, width: 64, height: 64 }))
    );
  };
  let at = from;
  for (const [axis, back, forth] of [
    ["x", "move_left", "move_right"],
    ["y", "move_up", "move_down"],
  ]) {
    const sign = action.includes(back) ? -1 : Number(action.includes(forth));
    const next = () => ({ ...at, [axis]: at[axis] + sign });
    for (let unit = 0; unit < speed && fits(next()); unit++) at = next();
  }
  return at;
}

test("at any speed, a player stops flush against the first thing in its way", () => {
  const tile = fc.record({ type: fc.constantFrom("barrel", "rock"), x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });
  const tileList = fc.array(tile.filter(({ x, y }) => x !== 2 || y !== 3));
  const speeds = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.constantFrom(63, 64, 65, 128, 999));
  const property = fc.property(tileList, speeds, fc.array(fc.nat(15), { minLength: 15 }), (tiles, speed, orders) => {
    const map = { width: SIDE, height: SIDE, tiles, spawns: [{ x: 2, y: 3 }] };
    const state = bomberman.create({ level: { rules: { player_speed: speed }, map } }, 0);
    for (const action of orders.map(actionFor)) {
      const { x, y } = bomberman.observe(state, 0);
      bomberman.step(state, [action]);
      expect(bomberman.observe(state, 0)).toMatchObject(crawl({ x, y }, action, speed, tiles));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
