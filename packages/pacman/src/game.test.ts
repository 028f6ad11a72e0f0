import { gameProperties } from "@agon/core/testing";
import { checkConformance } from "@agon/testing";
import { describe, expect, test } from "vitest";
import { greedy, random } from "./bots/index.ts";
import { pacman, playMatch } from "./index.ts";
import { level } from "./levels/pictures.fixture.ts";

const CROWDED = ["P2345A", "6#72#3", "24@5#B", "3#6272", "5223#4", "C72262"];
const TINY = ["P2A", "3@4", "B6C"];
const LAST = ["P2A", "2#2", "B7C"];

test("every case from the original referee", (context) => checkConformance(context, "pacman"));

describe("as any game", () => {
  const configs = [
    { levels: [level(TINY), level(CROWDED), level(LAST)] },
    { ruleset: "saiblo-2025", levels: [level(CROWDED.with(5, "C78282"), 9), level(TINY, 9)] },
  ];
  const chanceActed = (before, after) => after.level > before.level;
  const options = { configs, bots: [greedy, random], maxSteps: 1200, runs: 4, chanceActed };
  for (const { name, run } of gameProperties(pacman, options)) test(name, run);
});

test("a forward model has room for a later level that is larger, and draws it from its own seed", () => {
  const state = pacman.create({ levels: [level(["P2A", ".@.", "B.C"]), level(TINY)] }, 0);
  const secondLevel = (seed) => {
    const model = pacman.clone(
      pacman.stateFrom(pacman.briefing(state, 0), pacman.observe(state, 0), seed),
      pacman.clone(state),
    );
    pacman.step(model, [4, null]);
    return pacman.observe(model, 0).board;
  };
  expect(secondLevel(5)).toEqual(pacman.resolve({}, 5).levels[1].board);
  expect(secondLevel(6)).not.toEqual(secondLevel(5));
});

test("the briefing has the rules, and no board", () => {
  const briefing = pacman.briefing(pacman.create({}, 1), 1);
  expect(Object.keys(briefing)).toEqual(["ruleset", "role", "level_count", "rules"]);
  expect(briefing).toMatchObject({ ruleset: "standard", role: "ghosts", level_count: 3, rules: { effect_steps: 10 } });
});

test("a bot may give Pac-Man's move as a list of one, and the replay has the move", async () => {
  const { replay, result } = await playMatch(pacman, [() => [4], () => [4]], {
    config: { levels: [level(["P2.", "A@.", "B.C"])] },
  });
  expect(replay.steps.map(({ actions }) => actions)).toEqual([[4, [4]]]);
  expect(result).toMatchObject({ reason: "all_beans", scores: [31, 0] });
});

test.for([
  [0, 4, []],
  [0, null, []],
  [0, 2, [["wall", false]]],
  [0, 5, [["malformed", true]]],
  [0, [0, 0, 0], [["wrong_seat", true]]],
  [1, [2, 4, 1], []],
  [1, [2, 2, 0], [["wall", false]]],
  [1, [0, 0, "1"], [["malformed", true]]],
  [1, [4], [["wrong_seat", true]]],
])("seat %i giving %j is refused as %j", ([seat, action, expected]) => {
  const refusals = pacman.refusals(pacman.create({ levels: [level(TINY)] }, 0), seat, action);
  expect(refusals.map(({ kind, illegal }) => [kind, illegal])).toEqual(expected);
});
