import { defineBot, Random } from "@agon/core";
import { actionFor, Order, SHARED_ACTIONS } from "../engine/orders.ts";
import type { BombermanBot } from "../types.ts";
import { HEADINGS } from "./steering.ts";

const FRAMES_PER_BOMB = 30;

/** Gives each frame's orders in turn. */
function createWanderer(botSeed: number): () => number {
  const rng = Random.fromSeed(botSeed);
  let heading = 0;
  let framesLeft = 0;
  return () => {
    if (framesLeft-- === 0) {
      heading = rng.pick(HEADINGS);
      framesLeft = rng.between(5, 30);
    }
    return rng.below(FRAMES_PER_BOMB) === 0 ? heading | Order.Place : heading;
  };
}

/** Wanders, and drops a bomb now and then. It keeps a heading for a while, as a new one each frame would go nowhere. */
export const random: BombermanBot = defineBot(
  "random",
  ({ bot_seed }) => {
    const nextOrders = createWanderer(bot_seed);
    return { act: () => actionFor(nextOrders()) };
  },
  (_, _seat, botSeed) => {
    const nextOrders = createWanderer(botSeed);
    return { act: () => SHARED_ACTIONS[nextOrders()] };
  },
);
