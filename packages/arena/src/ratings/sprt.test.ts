import { InputError, Random } from "@agon/core";
import { expect, test } from "vitest";
import { estimateElo } from "./estimate.ts";
import { sprt } from "./sprt.ts";

const USUAL = { model: "normalized", elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05 };

// The counts are from the tests of fastchess and a report to cutechess; the ratios are what fishtest gives for them.
test.for([
  ["normalized", 0, 2, [365, 16618, 36229, 16974, 390], 2.2504, null],
  ["normalized", -1.75, 0.25, [127, 4883, 10712, 5150, 104], 3.0102, "H1"],
  ["normalized", 0, 5, [0, 0, 0, 0, 5550], 111.7976, "H1"],
  ["logistic", 0.5, 2.5, [223, 9863, 21279, 10037, 246], -3.0741, "H0"],
  ["logistic", 0, 2, [871, 26175, 55983, 26678, 821], -4.9787, "H0"],
  ["normalized", 0, 2, [36027, 68692, 36433], 0.9233, null],
  ["normalized", 0, 10, [0, 0, 4250], 120.5483, "H1"],
  ["logistic", 0, 5, [759, 1863, 880], 2.9472, "H1"],
  ["normalized", 0, 10, [5, 20, 50, 30, 10], 0.7365, null],
  ["normalized", 0, 5, [0, 0, 100, 0, 0], -0.0375, null],
])("%s [%f, %f] on %j", ([model, elo0, elo1, counts, llr, verdict]) => {
  expect(sprt(counts, { ...USUAL, model, elo0, elo1 })).toEqual({
    llr: expect.closeTo(llr, 3),
    lower: expect.closeTo(-2.944, 2),
    upper: expect.closeTo(2.944, 2),
    verdict,
  });
});

test("alpha sets the upper bound, and beta the lower", () => {
  const { lower, upper } = sprt([1, 1, 1], { ...USUAL, alpha: 0.01, beta: 0.2 });
  expect([Math.exp(lower), Math.exp(upper)]).toEqual([expect.closeTo(0.2 / 0.99), expect.closeTo(80)]);
});

test.for([
  [{ elo0: 5 }, "elo0 must be below elo1"],
  [{ elo1: Number.NaN }, "elo0 must be below elo1"],
  [{ elo1: 201 }, "from -200 to 200"],
  [{ alpha: 0 }, "alpha and beta"],
  [{ alpha: 0.5, beta: 0.5 }, "alpha and beta"],
])("%j is refused", ([options, message]) => {
  const attempt = () => sprt([1, 2, 3], { ...USUAL, ...options });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

// From the tests of fastchess.
test.for([
  [[34, 54, 63, 64, 75], 55.58, 27.65, 57.94, 28.28, 1],
  [[332, 433, 498, 333, 334], -8.64, 10.33, -9.17, 10.96, 0.0505],
  [[7895, 8757, 5685, 568, 9999], -21.04, 2.95, -19.01, 2.65, 0],
])("the estimate from %j", ([counts, elo, error, nElo, nEloError, los]) => {
  expect(estimateElo(counts)).toEqual({
    elo: expect.closeTo(elo, 2),
    error: expect.closeTo(error, 2),
    nElo: expect.closeTo(nElo, 2),
    nEloError: expect.closeTo(nEloError, 2),
    los: expect.closeTo(los, 4),
  });
});

test("a clean sweep is rated above a record with one draw, and still has an error", () => {
  const sweep = estimateElo([0, 0, 0, 0, 20]);
  expect(sweep.elo).toBeGreaterThan(estimateElo([0, 0, 0, 1, 19]).elo);
  expect(sweep.error).toBeGreaterThan(50);
});

test("any counts give finite figures, which change sign when the sides change", () => {
  const random = Random.fromSeed(1, "counts");
  const someCount = () => (random.fraction() < 0.5 ? 0 : Math.floor(10 ** (5 * random.fraction())));
  for (let trial = 0; trial < 300; trial++) {
    const counts = Array.from({ length: trial % 2 ? 3 : 5 }, someCount);
    const [model, limit] = trial % 4 < 2 ? ["logistic", 1000] : ["normalized", 200];
    const elo1 = limit * random.fraction();
    const { llr } = sprt(counts, { ...USUAL, model, elo1 });
    const mirrored = sprt(counts.toReversed(), { ...USUAL, model, elo0: -elo1, elo1: 0 });
    expect(Math.abs(llr + mirrored.llr), `${model} ${elo1} ${counts}`).toBeLessThan(1e-4 * (1 + Math.abs(llr)));
    const estimate = estimateElo(counts);
    expect(Object.values(estimate).filter(Number.isFinite)).toHaveLength(5);
    expect(estimateElo(counts.toReversed()).elo).toBeCloseTo(-estimate.elo);
  }
});
