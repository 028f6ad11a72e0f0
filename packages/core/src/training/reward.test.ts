import { describe, expect, test } from "vitest";
import { play, raceTraining } from "../../test/race-training.ts";
import { VectorEnv } from "./index.ts";

/** Seat 0's rewards, for the numbers that the seats play in each step. */
function rewardsOf(reward, steps, options = {}) {
  const config = { steps: steps.length, seats: steps[0].length };
  const env = new VectorEnv(raceTraining, { config, reward, ...options });
  env.reset();
  return steps.map((numbers) => {
    play(env, ...numbers);
    return env.learners[0].rewards[0];
  });
}

const LOST = [
  [3, 1],
  [2, 9],
];

test.for([
  [undefined, [3, 2]],
  ["score", [3, 2]],
  ["margin", [2, -7]],
  ["win", [0, -1]],
  [{ score: 1, margin: 0.5, win: 10 }, [4, -11.5]],
])("the reward %j", ([reward, expected]) => {
  for (const autoreset of ["same_step", "next_step"]) expect(rewardsOf(reward, LOST, { autoreset })).toEqual(expected);
});

test("among several rivals the margin is over the best, and the result is a share", () => {
  expect(rewardsOf("margin", [[5, 1, 7, 2]])).toEqual([-2]);
  expect(rewardsOf("win", [[5, 1, 7, 2]])).toEqual([Math.fround(1 / 3)]);
  expect([[[4, 4]], [[4]]].map((steps) => rewardsOf("win", steps))).toEqual([[0], [0]]);
});

test("a team-mate is no rival", () => {
  const game = { ...raceTraining.game, seats: ({ scores }) => scores.map((_, seat) => ({ team: seat % 2 })) };
  const env = new VectorEnv({ ...raceTraining, game }, { config: { seats: 3 }, reward: "margin" });
  env.reset();
  play(env, 5, 1, 9);
  expect(env.learners[0].rewards[0]).toBe(4);
});

test.for([
  ["wins", 'reward: must be one of score, margin, win, or a weight for each of them, not "wins"'],
  [{ scor: 1 }, 'reward: unknown key "scor". Did you mean "score"?'],
  [{ win: "1" }, "reward: win: expected number"],
  [{}, "reward: at least one weight must not be 0"],
])("the reward %j is refused", ([reward, message]) => expect(() => rewardsOf(reward, LOST)).toThrow(message));

describe("an episode with a limit on its steps", () => {
  function endingAfter(maxEpisodeSteps) {
    const env = new VectorEnv(raceTraining, { config: { steps: 4 }, frameSkip: 2, maxEpisodeSteps, reward: "win" });
    env.reset();
    do play(env, 2, 1);
    while (!env.endings.ended[0]);
    const { truncated, scores, ranks, results } = env.endings;
    return [truncated, scores, ranks, results, env.learners[0].rewards].map((array) => [...array]);
  }

  test("has scores and no result if it is cut short", () => {
    expect(endingAfter(1)).toEqual([[1], [4, 2], [0, 0], [Number.NaN, Number.NaN], [0]]);
  });

  test("has its result if the match ends in time, or in that very step", () => {
    expect(endingAfter(3)).toEqual([[0], [8, 4], [1, 2], [1, -1], [1]]);
    expect(endingAfter(2)).toEqual([[1], [8, 4], [1, 2], [1, -1], [1]]);
  });
});
