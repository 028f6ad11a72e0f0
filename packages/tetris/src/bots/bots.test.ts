import { expect, test } from "vitest";
import { playMatch, tetris } from "../index.ts";
import { greedy, random } from "./index.ts";

const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);

test("greedy lasts all 280 rounds", async () => {
  for (const seed of SEEDS) {
    const { result } = await playMatch(tetris, [greedy, greedy], { seed });
    expect(result).toMatchObject({ steps: 560, reason: "round_limit" });
  }
});

test("greedy beats random from either seat, and random plays legally", async () => {
  for (const seed of SEEDS) {
    const { result } = await playMatch(tetris, seed % 2 ? [random, greedy] : [greedy, random], { seed });
    expect(result.ranks[seed % 2]).toBe(1);
    expect(result.reason).toBe("overflow");
  }
});
