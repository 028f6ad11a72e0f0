import { describe, expect, test } from "vitest";
import { pacman, playMatch } from "../index.ts";
import { level } from "../levels/pictures.fixture.ts";
import { champion, greedy, random } from "./index.ts";

test.for(["standard", "saiblo-2025"])("under %s, greedy does better than random in either role", async (ruleset) => {
  for (const seed of [1, 2]) {
    const margin = async (...bots) => {
      const { scores } = (await playMatch(pacman, bots, { seed, config: { ruleset } })).result;
      return scores[0] - scores[1];
    };
    const even = await margin(greedy, greedy);
    expect(await margin(random, greedy)).toBeLessThan(even - 500);
    expect(await margin(random, greedy)).toBeLessThan((await margin(random, random)) - 200);
  }
});

test("greedy eats well and walks into no ghost that stands still", async () => {
  const { result } = await playMatch(pacman, [greedy, () => null], { seed: 1 });
  expect(result.scores[0]).toBeGreaterThan(1500);
  expect(result.scores[1]).toBeLessThanOrEqual(60);
});

describe("champion", () => {
  const RULESETS = ["standard", "saiblo-2025"];
  const quick = champion.withNodes(150);
  const play = (bots, config, seed = 1) => playMatch(pacman, bots, { seed, config });
  const lead = async (bots, config) => {
    const { scores } = (await play(bots, config)).result;
    return scores[0] - scores[1];
  };
  /** One generated level, of the middle size. */
  const oneLevel = (ruleset) => ({ ruleset, levels: [pacman.resolve({ ruleset }, 3).levels[1]] });

  test.for(RULESETS)("under %s, is above greedy, which is above random, in either role", async (ruleset) => {
    const config = oneLevel(ruleset);
    const even = await lead([greedy, greedy], config);
    expect(await lead([quick, greedy], config)).toBeGreaterThan(even + 100);
    expect(await lead([random, greedy], config)).toBeLessThan(even);
    expect(await lead([greedy, quick], config)).toBeLessThan(even - 300);
    expect(await lead([greedy, random], config)).toBeGreaterThanOrEqual(even);
  });

  test("spreads its ghosts out against a Pac-Man who does not flee, and so catches him more often than greedy", async () => {
    const config = oneLevel("standard");
    expect(await lead([random, quick], config)).toBeLessThan((await lead([random, greedy], config)) - 200);
  });

  test("leaves by the portal at the last moment, which spares him the step limit's cost", async () => {
    const { result } = await play([quick, random], oneLevel("saiblo-2025"));
    expect(result.reason).toBe("portal");
    expect(result.steps).toBeGreaterThan(450);
  });

  test("does not linger by beans that still ghosts guard", async () => {
    const config = oneLevel("standard");
    const still = () => null;
    expect(await lead([quick, still], config)).toBeGreaterThan(await lead([greedy, still], config));
  });

  test("plays the same match twice", async () => {
    const config = { levels: [level(["P23452A", "6#72#32", "24@5#B2", "3#62722", "5223#42", "C722622", "2222222"])] };
    const actions = async () => (await play([champion, champion], config)).replay.steps.map((step) => step.actions);
    expect(await actions()).toEqual(await actions());
  });

  const ODD_LEVELS = {
    "the smallest board": ["P2A", "3@4", "B6C"],
    "a walled-in Pac-Man": ["P#2A", "##@2", "B222", "C252"],
    "walled-in ghosts, bean and portal": ["A#B#C", "#####", "P42#@", "272##", "262#2"],
    "a dead end": ["P2222", "####A", "2@22B", "2####", "2452C"],
  };
  test.for(Object.entries(ODD_LEVELS))("plays legally on %s, down to 1 node", async ([, picture]) => {
    for (const [nodes, ruleset, portalCode] of [
      [1, "standard", 1],
      [7, "saiblo-2025", 9],
      [60, "standard", 1],
    ]) {
      const bot = champion.withNodes(nodes);
      const config = { ruleset, levels: [level(picture, portalCode), level(picture, portalCode)] };
      const { result, replay } = await play([bot, bot], config);
      expect(result.seats.map(({ status }) => status)).toEqual(["ok", "ok"]);
      const state = pacman.create(config, 1);
      for (const { actions } of replay.steps) {
        expect(actions).not.toContain(null);
        expect(actions.flatMap((action, seat) => pacman.refusals(state, seat, action))).toEqual([]);
        pacman.step(state, actions);
      }
    }
  });
});
