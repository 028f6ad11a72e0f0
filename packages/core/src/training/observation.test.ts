import { expect, test } from "vitest";
import { play, raceTraining } from "../../test/race-training.ts";
import { VectorEnv } from "./index.ts";

/** The second of two matches, after one step in which the seat scored 8. */
function seen(options, training = raceTraining) {
  const env = new VectorEnv(training, { count: 2, ...options });
  env.reset({ seed: 1 });
  play(env, 8, 0);
  const [{ layout, observation }] = env.learners;
  const rows = Object.entries(observation).map(([name, array]) => [name, [...array.subarray(array.length / 2)]]);
  return { shape: layout.gridShape, ...Object.fromEntries(rows) };
}

const digits = (text) => [...text.replaceAll(" ", "")].map(Number);
const NOTHING_ELSE = { mask: [], placements: [], flat: [] };

test("without options it is what the codec writes", () => {
  expect(seen({})).toEqual({ shape: [3, 3], grid: digits("010 000 000"), features: [0.125], ...NOTHING_ELSE });
});

test("planes are one-hot, with the channels first", () => {
  expect(seen({ planes: true })).toMatchObject({ shape: [3, 3, 3], grid: digits("101111111 010000000 000000000") });
});

test("a window is centred on the seat's piece, and shows the outside code beyond the edge", () => {
  expect(seen({ window: 3 })).toMatchObject({ shape: [3, 3], grid: digits("222 010 000") });
  expect(seen({ window: 5 }).grid).toEqual(digits("22222 22222 20102 20002 20002"));
});

test("several pieces have a window each, and each window has its planes together", () => {
  const centres = { count: 2, outside: 2, cellOf: (_, piece) => piece };
  const training = { ...raceTraining, codec: (...args) => ({ ...raceTraining.codec(...args), centres }) };
  expect(seen({ window: 1 }, training)).toMatchObject({ shape: [2, 1, 1], grid: [0, 1] });
  expect(seen({ window: 1, planes: true }, training)).toMatchObject({ shape: [6, 1, 1], grid: digits("100 010") });
});

test("masks and placements are further parts", () => {
  expect(seen({ masks: true, placements: true })).toMatchObject({
    mask: digits("0111111111"),
    placements: digits("0123456789"),
  });
});

test("a flat observation joins the parts as fractions", () => {
  const gains = digits("0123456789").map((gain) => Math.fround(gain / 255));
  expect(seen({ window: 1, masks: true, placements: true, flat: true })).toMatchObject({
    grid: [],
    flat: [0.5, 0.125, ...digits("0111111111"), ...gains],
  });
  expect(seen({ window: 1, planes: true, flat: true }).flat).toEqual([0, 1, 0, 0.125]);
});

test("masks can be asked for without being in the observation, and are all 1 in a game that has none", () => {
  const plain = { ...raceTraining, codec: (...args) => ({ ...raceTraining.codec(...args), writeMask: undefined }) };
  const masks = [raceTraining, plain].map((training) => {
    const env = new VectorEnv(training, { count: 2 });
    env.reset();
    return [...env.actionMasks(1)];
  });
  expect(masks).toEqual([digits("0111111111 0111111111"), Array(20).fill(1)]);
});

test.for([
  [{ window: 4 }, "window: must be odd"],
  [{ window: 1001 }, "window: must be an integer from 1 to 127, not 1001"],
  [
    { window: 127, flat: true, count: 40_000 },
    "40000 observations of this form take 2462 MB, and the limit is 2000 MB",
  ],
  [{ planes: "yes" }, 'planes: must be true or false, not "yes"'],
])("%j is refused", ([options, message]) => expect(() => seen(options)).toThrow(message));
