import { defineBot, ReplayCursor } from "@agon/core";
import { describe, expect, test } from "vitest";
import { bomberman, builtInLevel, LEVEL_NAMES, playMatch } from "../index.ts";
import { levelFromPicture } from "../levels.ts";
import { champion, greedy, random } from "./index.ts";

const NARROW_GAPS = `
  0 . # . . . # . .
  . . . . . . # . 1
  . . # # . # # . .
  . . # . . . . . .
  . . # . . . # . .`;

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
    const level = levelFromPicture(NARROW_GAPS, { player_speed, bomb_explode_range: 60 });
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

describe("champion", () => {
  const brisk = champion.withNodes(400);
  const actionsOf = async (bots, config, seed = 1) => {
    const { replay, result } = await playMatch(bomberman, bots, { config, seed });
    expect(result.seats.map(({ status }) => status)).toEqual(bots.map(() => "ok"));
    return replay.steps.map(({ actions }) => actions);
  };

  test.for([
    ["basic-2", 0],
    ["obstacle-2", 1],
  ])("beats greedy on %s from seat %i", async ([level_name, seat]) => {
    const scores = await scoresOf(seat === 0 ? [brisk, greedy] : [greedy, brisk], { level_name, game_duration: 600 });
    expect(scores[seat]).toBeGreaterThan(scores[1 - seat]);
  });

  test("comes first among three of greedy", async () => {
    const [first, second, own, fourth] = await scoresOf([greedy, greedy, brisk, greedy], { game_duration: 600 });
    expect(own).toBeGreaterThan(Math.max(first, second, fourth));
  });

  test("wins as a team", async () => {
    const scores = await scoresOf([greedy, greedy, brisk, brisk], { team_mode: "on", game_duration: 600 });
    expect(scores[2]).toBeGreaterThan(scores[0]);
  });

  test("chains its first bomb to a team-mate's, long before its own fuse could end", async () => {
    const level = levelFromPicture("1...0.2", { bomb_countdown: 200, player_bombs: 1, bomb_explode_range: 200 });
    const mate = ({ frame }) => (frame === 0 ? ["place_bomb"] : null);
    // With one bomb, and frames for one whole fuse, a bomb placed after the first 30 can only go off by a chain.
    const late = defineBot("late", async (start) => {
      const agent = await brisk.createAgent(start);
      return { act: (seen, turn) => (seen.frame < 30 ? [] : agent.act(seen, turn)) };
    });
    const scores = await scoresOf([late, mate, idle], { level, team_mode: "on", game_duration: 230 });
    expect(scores).toEqual([2, 2, -1]);
  });

  test("keeps a chain going, and so sets off far more bombs than whole fuses would", async () => {
    const actions = await actionsOf([brisk, idle], { level_name: "basic-3", game_duration: 450 });
    expect(actions.filter(([own]) => own.includes("place_bomb")).length).toBeGreaterThan(12);
  });

  test.for([7, 11])("finds a run-up to a gap that it steps past at speed %i", async (player_speed) => {
    const level = levelFromPicture(NARROW_GAPS, { player_speed, bomb_explode_range: 60 });
    expect((await scoresOf([brisk, idle], { level, game_duration: 500 }))[0]).toBeGreaterThan(0);
  });

  test.for([
    ["digs to an enemy with one bomb", "0.ooo.1", { player_bombs: 1, bomb_explode_range: 70 }],
    ["bombs an enemy through the rock that parts them", "0...#1", {}],
  ])("%s", async ([, picture, rules]) => {
    const level = levelFromPicture(picture, { bomb_countdown: 30, ...rules });
    expect((await scoresOf([brisk, idle], { level, game_duration: 400 }))[0]).toBeGreaterThan(0);
  });

  test("plays the same match twice, and another with another seed", async () => {
    const play = (seed) => actionsOf([brisk, brisk], { level_name: "basic-3", game_duration: 80 }, seed);
    const first = await play(1);
    expect(await play(1)).toEqual(first);
    expect(await play(2)).not.toEqual(first);
  });

  const corners = [0, 98].flatMap((x) => [0, 98].map((y) => ({ x, y })));
  const vast = { width: 99, height: 99, spawns: corners };
  test.for([
    ["alone", 1, builtInLevel("basic")],
    ["in one cell", 2, { map: { width: 1, height: 1, spawns: [corners[0], corners[0]] } }],
    ["walled in", 3, levelFromPicture("0#1o2", { player_speed: 1, bomb_countdown: 1, bomb_explode_range: 1 })],
    ["on the largest map", 4, { rules: { player_bombs: 999, bomb_countdown: 9999 }, map: vast }],
    ["at the top speed and range", 4, { rules: { player_speed: 999, bomb_explode_range: 9999 }, map: vast }],
  ])("plays legally %s, down to one node", async ([, seats, level]) => {
    for (const nodes of [1, 300]) {
      const bots = Array(seats).fill(champion.withNodes(nodes));
      const actions = (await actionsOf(bots, { level, game_duration: 15, team_mode: "on" })).flat();
      expect(actions).toHaveLength(15 * seats);
      for (const action of actions) expect(bomberman.schemas.action.parse(action)).toEqual(action);
    }
  });
});
