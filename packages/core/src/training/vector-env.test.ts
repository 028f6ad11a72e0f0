import { describe, expect, test } from "vitest";
import { dice, race } from "../../test/race.ts";
import { defineBot, OpponentError, playMatch, policyBot, VectorEnv } from "../index.ts";
import { trainingProperties } from "../testing/index.ts";

const training = {
  game: race,
  takesTurns: false,
  reasons: ["time"],
  codec: (_, seat) => ({
    layout: { grid: { rows: 1, columns: 1, codes: 200 }, features: ["score"], choices: [10], hasMask: false },
    encode(state, { grid, features }, row) {
      grid[row] = state.step;
      features[row] = state.scores[seat] / 1000;
    },
    decode: (_state, numbers, at) => numbers[at],
  }),
};

/** A bot that can be reached only through its connection, as one in a process is. */
const remote = ({ name, connect }, stopped = []) => ({
  name,
  connect: (start, ...rest) => ({ ...connect(start, ...rest), stop: async () => stopped.push(start.seat) }),
});

function trace(env, steps) {
  const [{ actions, observation, rewards }] = env.learners;
  return Array.from({ length: steps }, () => {
    actions.fill(3);
    env.step();
    return [observation.grid[0], rewards[0], env.endings.ended[0]].join(" ");
  });
}

function started(options, seed = 1) {
  const env = new VectorEnv(training, { config: { steps: 2 }, ...options });
  env.reset({ seed });
  return env;
}

describe.for([
  ["in this process", dice],
  ["behind a connection", remote(dice)],
])("against a bot %s", ([, opponent]) => {
  for (const { name, run } of trainingProperties(training, { configs: [{ seats: 3 }], opponent })) test(name, run);
});

describe("a match that ends", () => {
  test("gives way in the same step, and its last observation is kept", () => {
    const env = started();
    expect(trace(env, 3)).toEqual(["1 3 0", "0 3 1", "1 3 0"]);
    expect([env.learners[0].finalObservation.grid[0], ...env.endings.scores]).toEqual([2, 6, 0]);
  });

  test("or in place of the next step", () => {
    expect(trace(started({ autoreset: "next_step" }), 4)).toEqual(["1 3 0", "2 3 1", "0 0 0", "1 3 0"]);
  });

  test("or only when it is reset, which can spare the others", () => {
    const env = started({ autoreset: "off", count: 2 });
    trace(env, 1);
    env.reset({ only: [0, 1] });
    trace(env, 1);
    expect(() => env.step()).toThrow("match 0 is over, so it must be reset");
    env.reset({ only: env.endings.ended.slice() });
    expect([...env.learners[0].observation.grid]).toEqual([0, 1]);
  });

  test("cuts a held action short", () => {
    expect(trace(started({ config: { steps: 5 }, frameSkip: 3 }), 2)).toEqual(["3 9 0", "0 6 1"]);
  });
});

test("a row's seeds follow from its first alone, in every mode and among any number of matches", () => {
  const seeds = (env, row) => [...new Set(Array.from({ length: 7 }, () => trace(env, 1) && env.seed(row)))].slice(0, 3);
  const alone = seeds(started({}, 42), 0);
  expect(alone[0]).toBe(42);
  expect(alone.every(Number.isSafeInteger) && alone.length === 3).toBe(true);
  expect(seeds(started({ count: 4, autoreset: "next_step" }, 40), 2)).toEqual(alone);
  expect(seeds(started({}, 43), 0).filter((seed) => alone.includes(seed))).toEqual([]);
});

describe("bad input", () => {
  test.for([
    [{ count: 0 }, "the number of matches: must be an integer from 1 to 100000, not 0"],
    [{ seats: [2] }, "there is no seat 2: the seats are 0 to 1"],
    [{ seats: [0, 0] }, "each only once"],
    [{ seats: [0] }, "leaves 1 for bots, not 0"],
    [{ opponents: [dice, dice] }, "leaves 1 for bots, not 2"],
    [{ frameSkip: 0.5 }, "frame skip: must be an integer"],
    [{ autoreset: "never" }, "autoreset: must be one of"],
    [{ config: { step: 1 } }, 'config: unknown key "step"'],
  ])("%j is refused", ([options, message]) => expect(() => new VectorEnv(training, options)).toThrow(message));

  test("an action out of range is named, and no match moves", () => {
    const env = started({ count: 3 });
    env.learners[1].actions[2] = 10;
    expect(() => env.step()).toThrow("match 2, seat 1: an action must be an integer from 0 to 9, not 10");
    expect(env.state(0).step).toBe(0);
  });

  test("calls out of order say what is due", async () => {
    const env = new VectorEnv(training);
    expect(() => env.step()).toThrow("it must be reset first");
    expect(() => env.reset({ seed: [1, 2] })).toThrow("seed: must have 1 entries");
    env.reset();
    expect(() => env.replay(0)).toThrow("without record");
    await env.close();
    expect(() => env.step()).toThrow("closed");
  });

  test.for([
    [[1, 2], "the policy gave 2 numbers, and an action is 1"],
    [2.5, "an action must be an integer from 0 to 9, not 2.5"],
  ])("a policy that answers %j forfeits, and is told why", async ([answer, message]) => {
    const { result } = await playMatch(race, [policyBot(training, async () => answer), dice]);
    expect(result.seats[0].message).toContain(message);
  });
});

describe("a bot behind a connection", () => {
  test("must be awaited, and is stopped after each match and at the close", async () => {
    const stopped = [];
    const env = new VectorEnv(training, { config: { steps: 1 }, opponents: remote(dice, stopped) });
    const pending = env.reset();
    expect(() => env.step()).toThrow("await the last step");
    await pending;
    await env.step();
    expect(stopped).toEqual([1]);
    await env.close();
    expect(stopped).toEqual([1, 1]);
  });

  test("that fails is an error, after which a reset goes on", async () => {
    const flaky = defineBot("flaky", () => ({ act: ({ step }) => (step === 1 ? step.no.such : 1) }));
    const env = new VectorEnv(training, { count: 2, opponents: remote(flaky) });
    await env.reset();
    await env.step();
    const error = await env.step().catch((thrown) => thrown);
    expect([error instanceof OpponentError, error.message]).toEqual([
      true,
      expect.stringContaining("flaky in seat 1 failed: TypeError"),
    ]);
    expect(() => env.step()).toThrow("an opponent failed, so it must be reset");
    await env.reset();
    await env.step();
    expect(env.state(1).scores).toEqual([0, 1]);
  });
});

test("a bot is asked with the state if it can be, and a copy of it with another agent is not", () => {
  const playing = (number) => () => ({ act: () => number });
  const bot = defineBot("both", playing(1), playing(2));
  const scores = [bot, { ...bot, createAgent: playing(5) }].map((opponents) => {
    const env = started({ opponents });
    trace(env, 1);
    return env.state(0).scores[1];
  });
  expect(scores).toEqual([2, 5]);
});
