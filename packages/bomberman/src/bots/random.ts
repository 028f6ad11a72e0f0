import { defineBot, Random, type StateAgent } from "@agon/core";
import { Order, SHARED_ACTIONS } from "../engine/orders.ts";
import type { BombermanAction, BombermanBot } from "../types.ts";
import { HEADINGS } from "./steering.ts";

const FRAMES_PER_BOMB = 30;

class Wanderer implements StateAgent {
  private readonly rng: Random;
  private heading = 0;
  private framesLeft = 0;

  constructor(botSeed: number) {
    this.rng = Random.fromSeed(botSeed);
  }

  act(): BombermanAction {
    const { rng } = this;
    if (this.framesLeft-- === 0) {
      this.heading = rng.pick(HEADINGS);
      this.framesLeft = rng.between(5, 30);
    }
    return SHARED_ACTIONS[rng.below(FRAMES_PER_BOMB) === 0 ? this.heading | Order.Place : this.heading];
  }
}

/** Wanders, and drops a bomb now and then. It keeps a heading for a while, as a new one each frame would go nowhere. */
export const random: BombermanBot = defineBot(
  "random",
  ({ bot_seed }) => {
    const wanderer = new Wanderer(bot_seed);
    return { act: () => wanderer.act().slice() };
  },
  (_, _seat, botSeed) => new Wanderer(botSeed),
);
