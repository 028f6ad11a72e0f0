import { Random } from "@agon/core";
import { expect, test } from "vitest";
import { scoreOfElo } from "./elo.ts";
import { rate } from "./rate.ts";

const series = (a, b, wins, draws, losses) =>
  [wins, draws, losses].flatMap((count, index) => Array(count).fill({ a, b, score: 1 - index / 2 }));
const byName = ({ standings }) => Object.fromEntries(standings.map((standing) => [standing.bot, standing]));

/** A round robin among bots whose true ratings are evenly spread round 0. */
function simulate(random, size, gamesEach) {
  const truth = new Map(Array.from({ length: size }, (_, i) => [`bot ${i}`, 40 * (i - (size - 1) / 2)]));
  const bots = [...truth.keys()];
  const play = (a, b) => ({ a, b, score: Number(random.fraction() < scoreOfElo(truth.get(a) - truth.get(b))) });
  const games = bots.flatMap((a, i) => bots.slice(0, i).flatMap((b) => Array.from(Array(gamesEach), () => play(a, b))));
  return { truth, bots, games };
}

test("three points in four are 191 Elo, with the binomial's interval", () => {
  const { standings, cross } = rate(["weak", "strong"], series("strong", "weak", 7000, 1000, 2000));
  // Each is half the difference from the mean: 1.96 / sqrt(10000 * 3/16) * 400 / ln 10 / 2.
  const error = expect.closeTo(3.93, 2);
  expect(standings).toEqual([
    { bot: "strong", rank: 1, rating: expect.closeTo(95.42, 1), error, wins: 7000, draws: 1000, losses: 2000 },
    { bot: "weak", rank: 2, rating: expect.closeTo(-95.42, 1), error, wins: 2000, draws: 1000, losses: 7000 },
  ]);
  expect(cross).toEqual([
    [null, { wins: 7000, draws: 1000, losses: 2000 }],
    [{ wins: 2000, draws: 1000, losses: 7000 }, null],
  ]);
});

test("no order of the games, the bots or the sides changes a bit", () => {
  const random = Random.fromSeed(1, "order");
  const { bots, games } = simulate(random, 12, 3);
  const shuffled = (items) =>
    items
      .map((item) => [random.fraction(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const turned = games.map(({ a, b, score }) => ({ a: b, b: a, score: 1 - score }));
  for (const list of [games, turned]) expect(rate(shuffled(bots), shuffled(list))).toEqual(rate(bots, games));
});

test("in a round robin, equal points give equal ratings and a shared rank", () => {
  const random = Random.fromSeed(2, "ties");
  for (let trial = 0; trial < 50; trial++) {
    const { bots, games } = simulate(random, 9, 2);
    const { standings } = rate(bots, games);
    for (const { wins, rank, rating } of standings) {
      expect(rank).toBe(1 + standings.filter((other) => other.wins > wins).length);
      expect(rating).toBe(standings.find((other) => other.wins === wins).rating);
    }
  }
});

test("about 95% of the intervals hold the true rating", () => {
  const random = Random.fromSeed(3, "coverage");
  const hits = Array.from({ length: 200 }).flatMap(() => {
    const { truth, bots, games } = simulate(random, 10, 10);
    return rate(bots, games).standings.map(({ bot, rating, error }) => Math.abs(rating - truth.get(bot)) <= error);
  });
  expect(hits.filter(Boolean).length / hits.length).toBeCloseTo(0.95, 1.5);
});

test("a win counts for more against a stronger opponent", () => {
  const games = [...series("top", "low", 18, 0, 2), ...series("x", "top", 5, 0, 5), ...series("y", "low", 5, 0, 5)];
  const { x, y } = byName(rate(["top", "low", "x", "y"], games));
  expect(x.rating - y.rating).toBeGreaterThan(200);
});

test.for([1, 100, 5000])("a ladder of clean sweeps, of %i games each, is finite and in order", (wins) => {
  const bots = Array.from({ length: 40 }, (_, i) => `bot ${i}`);
  const { standings } = rate(
    bots,
    bots.slice(1).flatMap((bot, i) => series(bots[i], bot, wins, 0, 0)),
  );
  expect(standings.map(({ bot }) => bot)).toEqual(wins > 1 ? bots : expect.arrayContaining(bots));
  expect([standings[0].bot, standings.at(-1).bot]).toEqual([bots[0], bots.at(-1)]);
  expect(standings.filter(({ rating, error }) => Number.isFinite(rating + error))).toHaveLength(40);
});

test("groups that never met are rated, with intervals that say how little is known", () => {
  const apart = [...series("a", "b", 300, 0, 100), ...series("c", "d", 300, 0, 100)];
  const { a, c, idle } = byName(rate(["a", "b", "c", "d", "idle"], apart));
  expect(c).toEqual({ ...a, bot: "c" });
  expect(a.error).toBeGreaterThan(200);
  expect(idle).toMatchObject({ rating: 0, rank: 3, wins: 0, draws: 0, losses: 0 });
  expect(idle.error).toBeGreaterThan(a.error);
});

test("nobody, or no games, is no error; a game of an unknown bot is", () => {
  expect(rate([], [])).toEqual({ standings: [], cross: [] });
  expect(rate(["b", "a"], series("a", "a", 1, 0, 0)).standings).toMatchObject([
    { bot: "a", rank: 1, rating: 0, wins: 0 },
    { bot: "b", rank: 1, rating: 0 },
  ]);
  expect(() => rate(["a"], series("a", "ghost", 1, 0, 0))).toThrow("ghost");
});
