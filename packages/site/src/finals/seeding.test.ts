import { expect, test } from "vitest";
import { ladderPlacings } from "./seeding.ts";

const table = (...rows) => rows.map(([team, rating], index) => ({ team, rank: index + 1, rating }));

test("a ladder seeds a bracket in its own order", () => {
  const standings = table([7, 90], [3, 10], [5, -100]);
  expect(ladderPlacings(standings, 0)).toEqual(standings);
});

test("with roles, the sum of ranks decides and then that of ratings, among the teams that play both", () => {
  const standings = [...table([9, 400], [1, 200], [2, 0], [3, -50]), ...table([2, 300], [1, 0], [3, -10])];
  expect(ladderPlacings(standings, 2)).toEqual([
    { team: 2, rank: 4, rating: 300 },
    { team: 1, rank: 4, rating: 200 },
    { team: 3, rank: 7, rating: -60 },
  ]);
});
