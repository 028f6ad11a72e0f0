import { expect, test } from "vitest";
import { pacman, playMatch } from "../index.ts";
import { greedy, random } from "./index.ts";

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
