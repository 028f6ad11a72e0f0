import { describe, expect, test } from "vitest";
import { dice, race } from "../../test/race.ts";
import { play, raceTraining } from "../../test/race-training.ts";
import { defineBot, playMatch } from "../index.ts";
import { demonstrationOf, VectorEnv } from "./index.ts";

const scripted = (actions) => defineBot("scripted", () => ({ act: ({ step }) => actions[step] }));

describe("a replay's demonstration", async () => {
  const { replay } = await playMatch(race, [scripted([1, 1, 1, 1, 1]), scripted([8, null, 4, "pass", 2])]);
  const shown = (seat, options, from = replay) => {
    const { observation, actions, rewards, masks, result } = demonstrationOf(raceTraining, from, seat, options);
    return [[...observation.features].map((score) => score * 64), [...actions], [...rewards], masks.length, result];
  };

  test("has the turns in which the seat gave an action", () => {
    expect(shown(1, { reward: { margin: 1, win: 100 } })).toEqual([[0, 8, 12], [8, 4, 2], [6, 2, 101], 30, 1]);
  });

  test("has the first frame of each that a learner would skip", () => {
    expect(shown(0, { frameSkip: 3 })).toEqual([[0, 3], [1, 1], [3, 2], 20, -1]);
  });

  test("has no result if the replay stops early", () => {
    const cut = { ...replay, steps: replay.steps.slice(0, 1), footer: null };
    expect(shown(0, {}, cut)).toEqual([[0], [1], [1], 10, null]);
  });

  test("is of a seat that the match has", () => expect(() => shown(2)).toThrow("there is no seat 2"));
});

describe("a bot that is asked", () => {
  test("plays as it would in that seat, and gives one answer in one position", async () => {
    const env = new VectorEnv(raceTraining, { count: 2, seats: [1], opponents: dice, record: true });
    env.reset({ seed: 8 });
    for (let step = 0; step < 10; step++) {
      const advice = await env.ask(dice);
      expect(await env.ask(dice)).toEqual(advice);
      env.learners[0].actions.set(advice);
      env.step();
    }
    const episode = env.replay(1);
    const { replay } = await playMatch(race, [dice, dice], { seed: episode.header.seed });
    expect(episode.steps.map(({ actions }) => actions)).toEqual(replay.steps.map(({ actions }) => actions));
  });

  test("and gives no action is an error, after which the match goes on", async () => {
    const env = new VectorEnv(raceTraining);
    const bot = scripted(["pass", 4]);
    env.reset();
    await expect(env.ask(bot)).rejects.toThrow('the bot scripted answered "pass", which is not an action');
    play(env, 1, 1);
    expect([...(await env.ask(bot))]).toEqual([4]);
  });
});
