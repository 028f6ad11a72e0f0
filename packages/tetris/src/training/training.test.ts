import { trainingProperties } from "@agon/core/testing";
import { describe, expect, test } from "vitest";
import { greedy } from "../bots/index.ts";
import { tetris } from "../index.ts";
import { training, VectorEnv } from "./index.ts";

describe("as any training", () => {
  const configs = [{}, { rounds: 2 }, { blocks: [1, 2, 3, 4, 5, 6, 7, 1] }];
  for (const { name, run } of trainingProperties(training, { configs, opponent: greedy })) test(name, run);
});

test("the mask is the valid actions, and the grid the seat's own board", () => {
  const env = new VectorEnv(training);
  env.reset({ seed: 3 });
  for (let move = 0; move < 200; move++) {
    for (const { seat, observation, actions } of env.learners) {
      const seen = tetris.observe(env.state(0), seat);
      const legal = [...observation.mask.keys()].filter((number) => observation.mask[number]);
      expect(legal).toEqual(seen.valid_actions.map(([y, x, turn]) => (turn * 15 + y) * 10 + x).sort((a, b) => a - b));
      expect([...observation.grid]).toEqual(seen.board.flat());
      actions[0] = legal[(move * 7) % legal.length] ?? 0;
    }
    env.step();
  }
});

test("features show the coming blocks, and none past the last", () => {
  const env = new VectorEnv(training, { config: { blocks: [4, 1] } });
  env.reset();
  const [{ layout, observation }] = env.learners;
  const ones = layout.features.filter((_, index) => observation.features[index] === 1);
  expect(ones).toEqual(["to_act", "is_first", "block_0_O", "block_1_I"]);
});

test("an action that the mask leaves out loses the match", () => {
  const env = new VectorEnv(training, { opponents: greedy });
  env.reset({ seed: 1 });
  env.step();
  expect([training.reasons[env.endings.reasons[0]], ...env.endings.ranks]).toEqual(["illegal_action", 2, 1]);
});

test("a match that is over from the start ends in its first step", () => {
  const board = Array.from({ length: 25 }, () => [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
  const env = new VectorEnv(training, { config: { board, blocks: [4, 4] } });
  env.reset();
  expect([env.endings.ended[0], env.learners[0].toAct[0]]).toEqual([0, 0]);
  env.step();
  expect([env.endings.ended[0], training.reasons[env.endings.reasons[0]]]).toEqual([1, "overflow"]);
});

test("there are no frames to skip", () => {
  expect(() => new VectorEnv(training, { frameSkip: 2 })).toThrow("tetris is played in turns, so it must be 1");
});

test("there are no extra features", () => {
  expect(() => new VectorEnv(training, { extras: true })).toThrow("extras: tetris has none");
});
