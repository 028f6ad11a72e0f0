import { ReplayCursor } from "@agon/core";
import { describe, expect, test } from "vitest";
import { bomberman, LEVEL_NAMES, playMatch } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { greedy, random } from "./index.ts";

const idle = () => null;
const scoresOf = async (bots, config, seed = 1) => (await playMatch(bomberman, bots, { config, seed })).result.scores;

describe("greedy", () => {
  test.for(LEVEL_NAMES.slice(1))("beats random on %s from either seat", async (level_name) => {
    // A stray bomb of random's can level one match.
    for (const seat of [0, 1]) {
      let lead = 0;
      for (const seed of [1, 2, 3]) {
        const scores = await scoresOf(seat === 0 ? [greedy, random] : [random, greedy], { level_name }, seed);
        lead += scores[seat] - scores[1 - seat];
      }
      expect(lead).toBeGreaterThan(0);
    }
  });

  test.for([3, 5, 7, 8, 11, 16])("steers through one-cell gaps at speed %i", async (player_speed) => {
    const picture = `
      0 . # . . . # . .
      . . . . . . # . 1
      . . # # . # # . .
      . . # . . . . . .
      . . # . . . # . .`;
    const level = levelFromPicture(picture, { player_speed, bomb_explode_range: 60 });
    expect((await scoresOf([greedy, idle], { level, game_duration: 500 }))[0]).toBeGreaterThan(0);
  });

  test("clears every barrel when it is alone", async () => {
    const { replay } = await playMatch(bomberman, [greedy], { config: { level_name: "basic" }, seed: 1 });
    const tilesAt = (frame) => bomberman.observe(new ReplayCursor(bomberman, replay).seek(frame), 0).tiles_matrix;
    expect(tilesAt(0)).toContain(1);
    expect(tilesAt(1800)).not.toContain(1);
  });

  test("digs its way to an enemy", async () => {
    const level = levelFromPicture("0.ooooo.1", { bomb_countdown: 30, bomb_explode_range: 70 });
    expect((await scoresOf([greedy, idle], { level, game_duration: 400 }))[0]).toBeGreaterThan(0);
  });

  test("leaves the blasts that catch a player who stays", async () => {
    const config = { level: levelFromPicture("...... \n .01... \n ......", { player_bombs: 1 }), game_duration: 700 };
    const bomber = () => ["place_bomb"];
    const hitsOn = async (bot) => {
      const [own, other] = await scoresOf([bot, bomber], config);
      return (own + 2 * other) / 3;
    };
    expect(await hitsOn(idle)).toBeGreaterThan(0);
    expect(await hitsOn(greedy)).toBe(0);
  });

  test("catches its own kind, in a match that follows the seed", async () => {
    const actionsOf = async (seed) => {
      const { replay, result } = await playMatch(bomberman, Array(4).fill(greedy), { seed });
      expect(Math.max(...result.scores)).toBeGreaterThan(0);
      return JSON.stringify(replay.steps.map(({ actions }) => actions));
    };
    expect(await actionsOf(1)).toBe(await actionsOf(1));
    expect(await actionsOf(1)).not.toBe(await actionsOf(2));
  });
});
