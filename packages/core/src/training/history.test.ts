import { expect, test } from "vitest";
import { dice } from "../../test/race.ts";
import { play, raceTraining } from "../../test/race-training.ts";
import { defineBot } from "../index.ts";
import { VectorEnv } from "./index.ts";

const goOn = (env, steps) =>
  Array.from({ length: steps }, (_, step) => {
    play(env, step % 10);
    return [env.seed(1), ...env.state(1).scores, ...env.learners[0].rewards, ...env.endings.ended];
  });

async function copyAfter(steps, options) {
  const all = { count: 2, config: { steps: 300 }, history: true, reward: "margin", ...options };
  const [env, copy] = [new VectorEnv(raceTraining, all), new VectorEnv(raceTraining, all)];
  env.reset({ seed: 3 });
  goOn(env, steps);
  await copy.restore(JSON.parse(JSON.stringify(env.snapshot())));
  return [env, copy];
}

test.for([
  [0, {}],
  [290, {}],
  [610, {}],
  [300, { autoreset: "next_step" }],
  [12, { maxEpisodeSteps: 5, frameSkip: 3 }],
])("a copy after %i steps with %j goes on as the original does, into later matches", async ([steps, options]) => {
  const [env, copy] = await copyAfter(steps, { opponents: dice, ...options });
  expect(copy.learners[0].observation).toEqual(env.learners[0].observation);
  expect(goOn(copy, 320)).toEqual(goOn(env, 320));
});

test("a policy is not asked again", async () => {
  let calls = 0;
  const [env, copy] = await copyAfter(4, { opponents: ({ actions }) => actions.fill(++calls) });
  expect([calls, copy.state(1)]).toEqual([4, env.state(1)]);
});

test("a bot that does not repeat its play is copied only with a recording", async () => {
  let turns = 0;
  const opponents = defineBot("fickle", () => ({ act: () => (turns++ < 8 ? 1 : 2) }));
  await expect(copyAfter(4, { opponents })).rejects.toThrow("a copy needs record");
  turns = 0;
  const [env, copy] = await copyAfter(4, { opponents, record: true });
  expect(copy.replay(1)).toEqual(env.replay(1));
});
