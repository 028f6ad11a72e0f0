import { gameProperties } from "@agon/core/testing";
import { checkConformance } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { smallMap } from "../test/small-map.ts";
import { greedy, random } from "./bots/index.ts";
import { doto, noOrders, playMatch } from "./index.ts";

test("every case from the original referee", (context) => checkConformance(context, "doto"));

describe("as any game", () => {
  const brisk = { human_hp: 10, human_velocity: 2, frames_of_death: 3, frames_of_invincible: 1, meteor_delay: 2 };
  const bonuses = { bonus_time_low: 0, bonus_time_high: 9 };
  const configs = [
    { map: smallMap({ time_of_game: 5 }), rules: { ...brisk, ...bonuses, human_fireball_interval: 0 } },
    { map: smallMap(), rules: { friendly_fire: true }, bonus_delays: [[0, 3]] },
    { rules: { ...brisk, width: 200, height: 210, room_size: 2, faction_number: 3, human_number: 2, time_of_game: 3 } },
  ];
  const chanceActed = (_, after) => after.events.some(({ type }) => type === "bonus_spawn");
  for (const { name, run } of gameProperties(doto, { configs, bots: [greedy, random], maxSteps: 100, chanceActed })) {
    test(name, run);
  }
});

test("a recorded match keeps its checksum, so that old replays still verify", () => {
  const state = doto.create({ map: smallMap() }, 1);
  const action = { move: [[19.2, 5.9]], shoot: [[3, 20]], meteor: [[30, 6]], flash: [false] };
  for (let frame = 0; frame < 3; frame++) doto.step(state, [action, null]);
  expect(doto.checksum(state)).toMatchInlineSnapshot(`3056640030`);
});

test("a clone shares the map", () => {
  const state = doto.create({ map: smallMap() }, 1);
  expect(doto.clone(state).setup.grid).toBe(state.setup.grid);
});

test("bonus timers are drawn from the whole of their range, by the seed", () => {
  const firstShown = (seed) => {
    const state = doto.create({ map: smallMap(), rules: { bonus_time_low: 2, bonus_time_high: 4 } }, seed);
    while (!doto.observe(state, 0).bonus[0]) doto.step(state, [null, null]);
    return doto.observe(state, 0).frame;
  };
  expect(new Set(Array.from({ length: 30 }, (_, seed) => firstShown(seed)))).toEqual(new Set([3, 4, 5]));
});

describe("resolve", () => {
  test("gives each bot a faction unless the rules or the map say otherwise", async () => {
    const { result } = await playMatch(doto, [random, random, random], { config: { rules: { time_of_game: 1 } } });
    expect(result.scores).toHaveLength(3);
    expect(doto.resolve({ rules: { faction_number: 4 } }, 1, 3).rules.faction_number).toBe(4);
    expect(doto.resolve({ map: smallMap() }, 1, 3).rules.faction_number).toBe(2);
    expect(() => doto.resolve({}, 1, 9)).toThrow("needs 2 to 8 bots");
  });

  test("changes nothing the second time, whatever the seed", () => {
    const once = doto.resolve({ rules: { time_of_game: 7 } }, 1, 3);
    expect(JSON.stringify(doto.resolve(once, 2, 5))).toBe(JSON.stringify(once));
  });
});

const withCell = (value) => smallMap().walls.with(3, Array(30).fill(0).with(7, value));

test.for([
  [{ rules: { human_hp: 0 } }, "rules.human_hp: must be an integer from 1"],
  [{ rules: { human_velocity: 0 } }, "rules.human_velocity: must be a number above 0"],
  [{ rules: { killed_score: 1 } }, "rules.killed_score: must be a number from"],
  [{ rules: { human_hps: 1 } }, 'Did you mean "human_hp"?'],
  [{ rules: { bonus_time_low: 300 } }, "rules.bonus_time_low: 300 is above bonus_time_high"],
  [{ rules: { height: 99 } }, "rules.height: a generated map needs 100 cells"],
  [{ rules: { room_size: 4 } }, "rules.width: a generated map needs 100 cells"],
  [{ rules: { target_radius: 300 } }, "rules.target_radius: 300 leaves no room"],
  [{ rules: { bonus_radius: 300, faction_number: 5 } }, "rules.bonus_radius: 300 leaves no room"],
  [{ map: smallMap(), rules: { width: 50 } }, "rules.width: it is 50, but the map has 40"],
  [{ map: smallMap(), rules: { room_size: 2 } }, "map.walls: must be a list of 20 columns"],
  [{ map: smallMap({ walls: smallMap().walls.with(2, [0]) }) }, "map.walls[2]: must be a list of 30 cells"],
  [{ map: smallMap({ walls: withCell("1") }) }, 'map.walls[3][7]: must be 0 or 1, not "1"'],
  [{ map: smallMap({ walls: undefined }) }, "map.walls: must be a list of columns"],
  [{ map: smallMap({ ball_places: [[1, 1]] }) }, "map.ball_places: must be a list of 2 entries"],
  [{ map: smallMap({ bonus_places: [[1]] }) }, "map.bonus_places[0]: must be a point [x, y], not [1]"],
  [{ map: smallMap({ human_number: 2 }) }, "map.birth_places[0]: must be a list of 2 points"],
  [{ map: smallMap({ birth_places: [[[1, 1]], [[40, 1]]] }) }, "map.birth_places[1][0]: [40, 1] is off the map"],
  [{ map: smallMap(), bonus_delays: [] }, "bonus_delays: must have 1 lists"],
  [{ map: smallMap(), bonus_delays: [[]] }, "bonus_delays[0]: must have at least one delay"],
])("a wrong config is refused: %#", ([config, message]) => {
  expect(() => doto.create(config, 0)).toThrow(message);
});

test.for([
  [{ move: [[Number.NaN, 5]] }],
  [{ shoot: [[1, Infinity]] }],
  [{ meteor: [] }],
  [{ meteor: [[true, 1]] }],
  [{ flash: ["no"] }],
])("%j costs that faction the frame's orders, and nobody else anything", ([spoilt]) => {
  const state = doto.create({ map: smallMap() }, 0);
  const actions = [
    { ...noOrders(1), move: [[19, 5.5]], ...spoilt },
    { ...noOrders(1), move: [[31, 5.5]] },
  ];
  expect(doto.refusals(state, 0, actions[0])).toEqual([
    { kind: "malformed", illegal: true, message: expect.stringContaining(`out: ${Object.keys(spoilt)[0]}`) },
  ]);
  doto.step(state, actions);
  expect(doto.observe(state, 0).humans.map(({ x }) => x)).toEqual([19.5, 31]);
});

test.for([
  [{}, {}, []],
  [{}, { move: [[18, 5.5]] }, ["move_too_far"]],
  [{}, { move: [[20, 5.5]] }, ["move_in_wall"]],
  [{}, { move: [[-3, 5.5]], flash: [true] }, ["flash_off_map"]],
  [{}, { shoot: [[19.5, 5.5]] }, ["shoot_no_direction"]],
  [{}, { move: [[17.5, 5.5]], flash: [true], shoot: [[30, 5.5]] }, ["shoot_blocked"]],
  [{}, { meteor: [[39, 29]] }, ["meteor_too_far"]],
  [{}, { move: [[25, 10]], flash: [true], meteor: [[39, 29]] }, []],
  [
    { shoot: [[0, 0]], meteor: [[9, 9]] },
    { shoot: [[0, 0]], meteor: [[9, 9]] },
    ["meteor_cooling_down", "shoot_cooling_down"],
  ],
  [{ move: [[34, 15]], flash: [true] }, { move: [[30, 15]], flash: [true] }, ["flash_carrying"]],
])("after %j, %j is refused as %j", ([before, action, kinds]) => {
  const state = doto.create({ map: smallMap(), rules: { human_flash_interval: 0 } }, 0);
  doto.step(state, [{ ...noOrders(1), ...before }, null]);
  const refusals = doto.refusals(state, 0, { ...noOrders(1), ...action });
  expect(refusals).toMatchObject(kinds.map((kind) => ({ kind, illegal: false })));
});
