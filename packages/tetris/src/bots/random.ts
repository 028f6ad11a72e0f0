import { defineBot, Random } from "@agon/core";
import { posesOfMover } from "../engine/observation.ts";
import type { TetrisState } from "../engine/state.ts";
import type { TetrisAction, TetrisBot } from "../types.ts";
import { pickPose } from "./pick-pose.ts";

/** Any legal placement, each as likely as the next. */
export const random: TetrisBot = defineBot(
  "random",
  (start) => {
    const rng = Random.fromSeed(start.bot_seed);
    return { act: (observation) => rng.pick(observation.valid_actions) };
  },
  (_, _seat, botSeed) => {
    const rng = Random.fromSeed(botSeed);
    const pose: TetrisAction = [0, 0, 0];
    return { act: (state: TetrisState) => pickPose(posesOfMover(state), rng, pose) };
  },
);
