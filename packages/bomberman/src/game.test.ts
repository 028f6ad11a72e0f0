import { gameProperties } from "@agon/core/testing";
import { checkConformance } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { greedy, random } from "./bots/index.ts";
import { bomberman, builtInLevel } from "./index.ts";
import { levelFromPicture } from "./levels.ts";

test("every case from the original referee", (context) => checkConformance(context, "bomberman"));

describe("as any game", () => {
  const brawl = levelFromPicture("0.o.1 \n .#.%. \n 2.o.3", { player_bombs: 9, bomb_countdown: 22 });
  const configs = [
    { level_name: "basic", game_duration: 1 },
    { user_num: 2, game_duration: 200 },
    { level: brawl, user_num: 4, game_duration: 100 },
    { level: brawl, user_num: 3, team_mode: true, game_duration: 100 },
    { level: levelFromPicture("0.o.1", { player_speed: 999, bomb_countdown: 1 }), user_num: 2, game_duration: 60 },
  ];
  for (const { name, run } of gameProperties(bomberman, { configs, bots: [greedy, random], maxSteps: 200 })) {
    test(name, run);
  }
});

describe("resolve", () => {
  test.for([
    [1, "basic-2"],
    [2, "basic-2"],
    [3, "basic-3"],
    [4, "basic-4"],
  ])("seats %i bots on %s, inlined, and changes nothing the second time", ([bots, name]) => {
    const config = bomberman.resolve({ user_num: 3, team_mode: true }, 0, bots);
    expect(config).toMatchObject({ user_num: bots, level_name: name, level: builtInLevel(name), team_mode: "on" });
    expect(bomberman.resolve(config, 1, bots)).toEqual(config);
    expect(bomberman.resolve(config, 1)).toEqual(config);
  });

  test("refuses a fifth bot", () => {
    expect(() => bomberman.resolve({}, 0, 5)).toThrow("a match takes 1 to 4 bots, not 5");
  });
});

test("the briefing has the teams and the level", () => {
  const state = bomberman.create({ user_num: 3, team_mode: "on", level_name: "maze-4", game_duration: 9 }, 0);
  expect(bomberman.briefing(state, 2)).toEqual({
    seat: 2,
    user_num: 3,
    teams: [0, 0, 1],
    team_mode: "on",
    game_duration: 9,
    level: builtInLevel("maze-4"),
    level_name: "maze-4",
    level_file: null,
    width: 750,
    height: 500,
  });
});

test.for([
  [{ user_num: 5 }, "user_num: must be an integer from 1 to 4, not 5"],
  [{ user_num: 3, level_name: "basic-2" }, "3 players are too many for the level basic-2, which has 2 spawns"],
  [{ game_duration: 0 }, "game_duration: must be an integer from 1 to 100000, not 0"],
  [{ team_mode: "yes" }, 'team_mode: must be "on" or "off", not "yes"'],
  [{ width: -1 }, "width: must be an integer"],
  [{ level_name: "maze4" }, 'level_name: there is no built-in level "maze4". Did you mean "maze-4"?'],
  [{ level_name: "constructor" }, "there is no built-in level"],
  [{ level_file: "a.json" }, "level_file: only the agon command opens files"],
  [{ level: { map: {} } }, "level: map.spawns: the level has no spawn"],
  [{ teammode: "on" }, 'Did you mean "team_mode"?'],
])("a wrong config is refused: %j", ([config, message]) => {
  expect(() => bomberman.create(config, 0)).toThrow(message);
});

describe("refusals", () => {
  const kindsOf = (state, action) => bomberman.refusals(state, 0, action).map(({ kind }) => kind);

  test.for([
    [null, []],
    [["move_right", "place_bomb"], []],
    ["move_left", ["malformed"]],
    [["MOVE_LEFT"], ["unknown_command"]],
    [[undefined], ["unknown_command"]],
    [["move_left", "move_right"], ["opposed"]],
    [["move_down"], ["blocked"]],
  ])("of %j are %j", ([action, kinds]) => {
    expect(kindsOf(bomberman.create({ level: levelFromPicture("0.") }, 0), action)).toEqual(kinds);
  });

  test("name a bomb exactly when step would not place it", () => {
    const state = bomberman.create({}, 0);
    const seen = new Set();
    for (let frame = 0; frame < 12; frame++) {
      const [kind] = kindsOf(state, ["place_bomb"]);
      const stock = bomberman.observe(state, 0).bombs;
      bomberman.step(state, [["place_bomb"]]);
      expect(bomberman.observe(state, 0).bombs).toBe(kind ? stock : stock - 1);
      seen.add(kind);
    }
    expect([...seen]).toEqual([undefined, "cooldown", "no_bombs"]);
  });
});

test("all 3,996 bombs of the largest stock can burn at once, and come back", () => {
  const level = levelFromPicture("01\n23", { player_bombs: 999, bomb_countdown: 9999 });
  const state = bomberman.create({ level, user_num: 4, game_duration: 20_000 }, 0);
  for (let frame = 0; frame < 9999; frame++) bomberman.step(state, Array(4).fill(["place_bomb"]));
  expect(bomberman.observe(bomberman.clone(state), 0).live_bombs).toHaveLength(3996);
  for (let frame = 0; frame < 5; frame++) bomberman.step(state, []);
  expect(bomberman.observe(state, 0)).toMatchObject({ bombs: 999, live_bombs: [] });
});
