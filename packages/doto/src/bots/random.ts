import { Random } from "@agon/core";
import { ALIVE } from "../engine/constants.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { DotoBot, PackedAction } from "../types.ts";
import { Order, OrderWriter } from "./order-writer.ts";
import { orderAlong } from "./points.ts";
import { type Player, stateBot } from "./state-bot.ts";

/** A hero turns, and uses each skill that is ready, once in this many frames on average. */
const FRAMES_BETWEEN_CHANGES = 20;

/** It writes points in place, so that a frame allocates nothing. */
class Wanderer implements Player {
  private readonly rng: Random;
  private readonly orders: OrderWriter;
  /** An x and a y for each hero's heading, by its place in its faction, and then for the direction of an attack. */
  private readonly directions: Float64Array;

  constructor(
    private readonly setup: Setup,
    private readonly faction: number,
    botSeed: number,
  ) {
    const count = setup.rules.human_number;
    this.rng = Random.fromSeed(botSeed);
    this.orders = new OrderWriter(count);
    this.directions = new Float64Array(2 * (count + 1));
    for (let index = 0; index < count; index++) this.turn(index);
  }

  act(state: DotoState): PackedAction {
    const { factionCount, rules } = this.setup;
    this.orders.clear();
    for (let index = 0; index < rules.human_number; index++) {
      const hero = index * factionCount + this.faction;
      if (state.deathTime[hero] === ALIVE) this.order(state, hero, index);
    }
    return this.orders.packed;
  }

  private order(state: DotoState, hero: number, index: number): void {
    const { rules } = this.setup;
    const flashes = state.flashTime[hero] === 0 && state.flashesLeft[hero] > 0 && this.isTimeToChange();
    const length = flashes ? rules.flash_distance : rules.human_velocity;
    const x = orderAlong(state.x[hero] + this.directions[2 * index] * length, rules.width);
    const y = orderAlong(state.y[hero] + this.directions[2 * index + 1] * length, rules.height);
    const isFree = this.setup.isFree(x, y);
    if (isFree) {
      this.orders.point(Order.Move, index, x, y);
      this.orders.flash(index, flashes);
    }
    if (!isFree || this.isTimeToChange()) this.turn(index);
    if (state.fireballTime[hero] === 0 && this.isTimeToChange()) this.attack(Order.Shoot, state, hero, index);
    if (state.meteorTime[hero] === 0 && state.meteorsLeft[hero] > 0 && this.isTimeToChange())
      this.attack(Order.Meteor, state, hero, index);
  }

  private attack(order: Order, state: DotoState, hero: number, index: number): void {
    const { human_number: aim, flash_distance, meteor_distance, width, height } = this.setup.rules;
    this.turn(aim);
    const length = order === Order.Shoot ? flash_distance : this.rng.fraction() * meteor_distance;
    const x = orderAlong(state.x[hero] + this.directions[2 * aim] * length, width);
    const y = orderAlong(state.y[hero] + this.directions[2 * aim + 1] * length, height);
    this.orders.point(order, index, x, y);
  }

  private isTimeToChange(): boolean {
    return this.rng.below(FRAMES_BETWEEN_CHANGES) === 0;
  }

  /** Points one of the directions any way. */
  private turn(direction: number): void {
    for (;;) {
      const x = this.rng.fraction() - 0.5;
      const y = this.rng.fraction() - 0.5;
      const length = Math.sqrt(x * x + y * y);
      if (length === 0 || length > 0.5) continue;
      this.directions[2 * direction] = x / length;
      this.directions[2 * direction + 1] = y / length;
      return;
    }
  }
}

/** Each hero wanders, and now and then flashes, shoots or casts in any direction. */
export const random: DotoBot = stateBot("random", (setup, faction, botSeed) => new Wanderer(setup, faction, botSeed));
