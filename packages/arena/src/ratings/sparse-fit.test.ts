import { Random } from "@agon/core";
import { expect, test } from "vitest";
import { fitStrengths } from "./bradley-terry.ts";
import { sigmoid } from "./elo.ts";
import { SparseFit } from "./sparse-fit.ts";

/** Each player meets some of the `reach` next to it. */
function pairingsOf(players, reach) {
  const random = Random.fromSeed(players, "pairings");
  return Array.from({ length: 10 * players }, (_, index) => {
    const a = index % players;
    const b = (a + 1 + random.below(reach)) % players;
    return { a, b, games: 1, pointsOfA: Number(random.fraction() < sigmoid((4 * (a - b)) / players)) };
  });
}

test.for([
  [2, 1, 0.01],
  [20, 3, 0.01],
  [150, 149, 0.05],
  [150, 10, 0.15],
])("%i players who meet %i others are rated as by the exact fit", ([players, reach, tolerance]) => {
  const pairings = pairingsOf(players, reach);
  const all = [...Array(players).keys()];
  const fit = new SparseFit({ pairings, priorDraws: new Float64Array(players).fill(1) }, new Float64Array(players));
  const exact = fitStrengths(players, pairings);
  for (const [player, { value, deviation }] of fit.strengthsOf(all, all).entries()) {
    expect(value).toBeCloseTo(exact[player].value, 3);
    expect(Math.abs(deviation / exact[player].deviation - 1)).toBeLessThan(tolerance);
  }
});

test("a player without imaginary draws hangs on the one it has drawn with, by the weight of those games", () => {
  const pairings = [
    { a: 0, b: 1, games: 1000, pointsOfA: 750 },
    { a: 2, b: 0, games: 0.5, pointsOfA: 0.25 },
  ];
  const fit = new SparseFit({ pairings, priorDraws: Float64Array.of(1, 1, 0) }, [0, 0, 5]);
  expect(fit.strengthsOf([2], [0])).toEqual([{ value: expect.closeTo(0), deviation: expect.closeTo(Math.sqrt(8), 1) }]);
});

test("the shifts by the prior are those that a little more of it brings", () => {
  const [pairings, all] = [pairingsOf(20, 3), [...Array(20).keys()]];
  const [fit, other] = [1, 1.05].map(
    (draws) => new SparseFit({ pairings, priorDraws: new Float64Array(20).fill(draws) }, new Float64Array(20)),
  );
  const [before, after] = [fit, other].map((one) => one.strengthsOf(all, all));
  const shifts = all.map((player) => (after[player].value - before[player].value) / Math.log(1.05));
  expect(Math.max(...shifts)).toBeGreaterThan(0.1);
  expect(fit.shiftsByPrior(all, all)).toEqual(shifts.map((shift) => expect.closeTo(shift, 1.5)));
});
