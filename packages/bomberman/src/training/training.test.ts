import { playMatch } from "@agon/core";
import { trainingProperties } from "@agon/core/testing";
import { describe, expect, test } from "vitest";
import { greedy, random } from "../bots/index.ts";
import { bomberman } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { policyBot, training, VectorEnv } from "./index.ts";

const brawl = levelFromPicture("0.o.1 \n .#.%. \n 2.o.3", { player_bombs: 9, bomb_countdown: 22 });

describe("as any training", () => {
  const configs = [
    { game_duration: 200 },
    { level: brawl, user_num: 4, team_mode: true, game_duration: 100 },
    { level: levelFromPicture("0.o.1", { player_speed: 999, bomb_countdown: 1 }), game_duration: 60 },
  ];
  const showsPiece = (code) => code === 7;
  for (const { name, run } of trainingProperties(training, { configs, opponent: greedy, showsPiece })) test(name, run);
});

test.for([
  [{}, 2],
  [{ opponents: [random, random, random] }, 4],
  [{ opponents: random, seats: [2] }, 3],
  [{ config: { user_num: 1 } }, 1],
])("%j has %i seats", ([options, count]) => expect(new VectorEnv(training, options).seatCount).toBe(count));

test("each seat sees itself, its mate, its enemies and whose a bomb is", () => {
  const env = new VectorEnv(training, { config: { level: brawl, user_num: 4, team_mode: true }, frameSkip: 14 });
  env.reset();
  env.learners[0].actions[0] = 9 + 2;
  env.step();
  const [first, , third] = env.learners.map(({ observation }) => observation.grid.join(""));
  expect([first, third]).toEqual(["371050202060106", "461060202070105"]);
});

test.for([
  [1, -1, 0, 0],
  [2 + 3 * 2, 1, 1, 0],
  [3 + 9, 0, -1, 1],
])("action %i moves by (%i, %i) and drops %i", ([action, dx, dy, bombs]) => {
  const env = new VectorEnv(training, { config: { level: levelFromPicture("... \n .0. \n ..1") } });
  env.reset();
  env.learners[0].actions[0] = action;
  env.step();
  const { x, y, live_bombs } = bomberman.observe(env.state(0), 0);
  expect([Math.sign(x - 96), Math.sign(y - 96), live_bombs.length]).toEqual([dx, dy, bombs]);
});

describe("a policy that was trained with another config", () => {
  async function messageOf(options, config) {
    const bots = [policyBot(training, () => 0, options), greedy];
    const { result } = await playMatch(training.game, bots, { config: { game_duration: 2, ...config } });
    return result.seats[0].message;
  }

  test("is refused if the shapes differ", async () => {
    expect(await messageOf({ config: { user_num: 4 } })).toContain("config: it has 4 seats, and the match 2");
    expect(await messageOf({ config: { level_name: "maze-4" } })).toMatch(
      /it gives a grid of \d+ x 15.*match a grid of/,
    );
  });

  test("plays on any level through a window", async () => {
    expect(await messageOf({ config: { level_name: "basic-2" }, window: 3 }, { level_name: "maze-4" })).toBeUndefined();
  });
});
