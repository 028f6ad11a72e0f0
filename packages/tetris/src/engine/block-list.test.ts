import { expect, test } from "vitest";
import { BlockList } from "./block-list.ts";

test("a list has the same blocks in whatever order they are first read", () => {
  const whole = BlockList.fromSeed(30, 5).toArray();
  const list = BlockList.fromSeed(30, 5);
  const times = [1, 7, 8, 22, 3, 30, 29];
  expect(times.map((time) => list.at(time))).toEqual(times.map((time) => whole[time]));
  expect(list.toArray()).toEqual(whole);
  expect(whole.lastIndexOf(0)).toBe(0);
});
