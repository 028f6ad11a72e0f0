import { expect, test } from "vitest";
import { play, raceTraining } from "../../test/race-training.ts";
import { defineBot, verifyReplay } from "../index.ts";
import { VectorEnv } from "./index.ts";

/** It plays one more than the number of its match. */
const byMatch =
  (calls) =>
  ({ seat, count, matches, actions }) => {
    calls.push([seat, count]);
    for (let row = 0; row < count; row++) actions[row] = matches[row] + 1;
  };

test("a policy is asked once a step about all the matches, and holds its action as the learner does", () => {
  const calls = [];
  const env = new VectorEnv(raceTraining, { count: 3, opponents: byMatch(calls), frameSkip: 2, record: true });
  env.reset();
  expect([play(env, 9), play(env, 9)]).toEqual([undefined, undefined]);
  expect(calls).toEqual([
    [1, 3],
    [1, 3],
  ]);
  expect([0, 1, 2].map((match) => env.state(match).scores[1])).toEqual([4, 8, 12]);
  play(env, 9);
  expect(env.replay(2).header.seats.map(({ bot }) => bot)).toEqual(["learner", "policy"]);
  expect(verifyReplay(raceTraining.game, env.replay(2)).status).toBe("verified");
});

test("policies and bots that must be awaited share a match", async () => {
  const calls = [];
  const slow = defineBot("slow", async () => ({ act: async () => 7 }));
  const opponents = [byMatch(calls), slow, byMatch(calls)];
  const env = new VectorEnv(raceTraining, { count: 2, config: { seats: 4 }, opponents, frameSkip: 2 });
  await env.reset();
  await play(env, 3);
  expect(env.state(1).scores).toEqual([6, 4, 14, 4]);
  expect(calls).toEqual([
    [1, 2],
    [3, 2],
  ]);
});

test("a policy's wrong answer is named, and a reset goes on", () => {
  let answer = 10;
  const env = new VectorEnv(raceTraining, { opponents: ({ actions }) => actions.fill(answer) });
  env.reset();
  expect(() => play(env, 1)).toThrow("the policy in seat 1: an action must be an integer from 0 to 9, not 10");
  expect(() => play(env, 1)).toThrow("must be reset");
  answer = 5;
  env.reset();
  play(env, 1);
  expect(env.state(0).scores).toEqual([1, 5]);
});
