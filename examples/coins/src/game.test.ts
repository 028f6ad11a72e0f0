import { gameProperties } from "@agon/core/testing";
import { expect, test } from "vitest";
import { greedy, random } from "./bots.ts";
import { coins } from "./game.ts";

const options = { configs: [{}, { coins: 3 }], bots: [random, greedy], maxSteps: 12 };
for (const { name, run } of gameProperties(coins, options)) test(name, run);

test.for([
  ["left", { row: [2, 3], purses: [1, 0] }],
  ["right", { row: [1, 2], purses: [3, 0] }],
  ["middle", { row: [2, 3], purses: [0, 1] }],
])("seat 0 answers %s", ([action, after]) => {
  const table = { row: [1, 2, 3], purses: [0, 0], mover: 0 };
  coins.step(table, [action, null]);
  expect(table).toEqual({ ...after, mover: 1 });
});
