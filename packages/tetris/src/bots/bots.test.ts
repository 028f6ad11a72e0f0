import { expect, test, vi } from "vitest";
import { playMatch, tetris } from "../index.ts";
import { champion, greedy, random } from "./index.ts";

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

/** A board from a picture of the rows that end at seat 0's floor. */
const pictured = (...rows) =>
  Array.from({ length: 25 }, (_, y) =>
    [...(rows[y - 15 + rows.length] ?? "..........")].map((cell) => +(cell === "#")),
  );

test("champion beats greedy from either seat, even when turned down", async () => {
  for (const [bot, rounds] of [
    [champion, 30],
    [champion.withNodes(500), 100],
  ]) {
    for (const seat of [0, 1]) {
      const bots = seat === 0 ? [bot, greedy] : [greedy, bot];
      const { result } = await playMatch(tetris, bots, { seed: 1, config: { rounds } });
      expect(result.scores[seat]).toBeGreaterThan(1.5 * result.scores[1 - seat]);
      expect(result.ranks[seat]).toBe(1);
    }
  }
});

test("champion plays the same match twice", async () => {
  const play = async () => {
    const bots = [champion.withNodes(1000), champion.withNodes(300)];
    const { replay } = await playMatch(tetris, bots, { seed: 2, config: { rounds: 50 } });
    return replay.steps.map((step) => step.actions);
  };
  const actions = await play();
  expect(actions).toHaveLength(100);
  expect(await play()).toEqual(actions);
});

test.for([
  ["one round", { rounds: 1 }],
  ["nothing but S and Z", { blocks: Array.from({ length: 80 }, (_, time) => (time % 3 ? 5 : 7)) }],
  ["nothing but O", { blocks: Array(80).fill(4) }],
  ["a board that is nearly full", { rounds: 20, board: pictured(...Array(13).fill("#.######.#")) }],
  ["a roof over the board", { rounds: 20, board: pictured("###....###", ...Array(13).fill("..........")) }],
])("champion plays legally at any effort: %s", async ([, config]) => {
  for (const nodes of [1, 2, 40, 600]) {
    const bot = champion.withNodes(nodes);
    const { result } = await playMatch(tetris, [bot, bot], { seed: nodes, config });
    expect(result.steps).toBeGreaterThan(0);
    expect(["round_limit", "overflow"]).toContain(result.reason);
    expect(result.seats.map((seat) => seat.status)).toEqual(["ok", "ok"]);
  }
});

test.for([1, 30, 500])("champion judges no more than its %d nodes", (nodes) => {
  const state = tetris.create({}, 3);
  const agent = champion.withNodes(nodes).createAgent({ seat: 0, briefing: tetris.briefing(state, 0), bot_seed: 0 });
  // It asks for the outcome of each position that it judges.
  const judged = vi.spyOn(tetris, "outcome");
  agent.act(tetris.observe(state, 0));
  const count = judged.mock.calls.length;
  judged.mockRestore();
  expect(count).toBeGreaterThan(nodes / 4);
  expect(count).toBeLessThanOrEqual(nodes);
});
