import { expect, test } from "vitest";
import { Pace } from "./pace.ts";

test.for([
  ["slow matches fill the machines once", 0.1, 10, 8],
  ["quick ones last a second", 50, 10, 50],
  ["and longer if a fit is slow", 50, 400, 100],
  ["up to a limit", 5000, 10, 256],
])("batches of %s", ([, perSecond, workMs, size]) => {
  const pace = new Pace();
  for (let seconds = 0; seconds <= 10; seconds++) pace.noteFit(1000 + perSecond * seconds, workMs, 1000 * seconds);
  expect(pace.batchSize(8)).toBe(size);
  expect(pace.nextFitAt).toBeGreaterThanOrEqual(10_000 + 2 * workMs);
});
