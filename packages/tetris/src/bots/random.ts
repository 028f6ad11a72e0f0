import { defineBot, Random, type StateAgent } from "@agon/core";
import { posesOfMover } from "../engine/observation.ts";
import type { TetrisState } from "../engine/state.ts";
import type { TetrisAction, TetrisBot } from "../types.ts";
import { pickPose } from "./pick-pose.ts";

/** One seat moves at a time, so all agents can answer in the same array. */
const pose: TetrisAction = [0, 0, 0];

/** A class, as a batch that goes through closures waits longer for memory. */
class RandomAgent implements StateAgent<TetrisState> {
  constructor(private readonly rng: Random) {}

  act(state: TetrisState): TetrisAction {
    return pickPose(posesOfMover(state), this.rng, pose);
  }
}

/** Any legal placement, each as likely as the next. */
export const random: TetrisBot = defineBot(
  "random",
  (start) => {
    const rng = Random.fromSeed(start.bot_seed);
    return { act: (observation) => rng.pick(observation.valid_actions) };
  },
  (_, _seat, botSeed) => new RandomAgent(Random.fromSeed(botSeed)),
);
