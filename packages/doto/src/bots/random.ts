import { defineBot, Random } from "@agon/core";
import { cancelOrders, heroesOf, noOrders } from "../actions.ts";
import { readHero, setupFrom } from "../engine/observation.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Point } from "../maps/format.ts";
import type { DotoAction, DotoBot, Hero } from "../types.ts";
import { orderAlong } from "./points.ts";

/** A hero turns, and uses each skill that is ready, once in this many frames on average. */
const FRAMES_BETWEEN_CHANGES = 20;

/** It writes points in place, so that a frame allocates nothing. */
class Wanderer {
  private readonly rng: Random;
  /** By the hero's place in its faction. */
  private readonly headings: Point[];
  private readonly aim: Point = [0, 0];

  constructor(
    private readonly setup: Setup,
    botSeed: number,
  ) {
    this.rng = Random.fromSeed(botSeed);
    this.headings = Array.from({ length: setup.rules.human_number }, () => this.turn([0, 0]));
  }

  /** Writes the orders of the hero with this place in its faction, into an action that has none for it. */
  order(hero: Hero, index: number, { move, flash, shoot, meteor }: DotoAction): void {
    const { rules } = this.setup;
    if (hero.death_time >= 0) return;

    const flashes = hero.flash_time === 0 && hero.flash_number > 0 && this.isTimeToChange();
    this.pointAhead(move[index], hero, this.headings[index], flashes ? rules.flash_distance : rules.human_velocity);
    const isFree = this.setup.isFree(move[index][0], move[index][1]);
    if (isFree) flash[index] = flashes;
    else move[index][0] = move[index][1] = -1;
    if (!isFree || this.isTimeToChange()) this.turn(this.headings[index]);
    if (hero.fireball_time === 0 && this.isTimeToChange()) {
      this.pointAhead(shoot[index], hero, this.turn(this.aim), rules.flash_distance);
    }
    if (hero.meteor_time === 0 && hero.meteor_number > 0 && this.isTimeToChange()) {
      this.pointAhead(meteor[index], hero, this.turn(this.aim), this.rng.fraction() * rules.meteor_distance);
    }
  }

  private isTimeToChange(): boolean {
    return this.rng.below(FRAMES_BETWEEN_CHANGES) === 0;
  }

  /** To any direction. */
  private turn(direction: Point): Point {
    for (;;) {
      const x = this.rng.fraction() - 0.5;
      const y = this.rng.fraction() - 0.5;
      const length = Math.sqrt(x * x + y * y);
      if (length === 0 || length > 0.5) continue;
      direction[0] = x / length;
      direction[1] = y / length;
      return direction;
    }
  }

  private pointAhead(order: Point, { x, y }: Hero, direction: Point, length: number): void {
    const { width, height } = this.setup.rules;
    order[0] = orderAlong(x + direction[0] * length, width);
    order[1] = orderAlong(y + direction[1] * length, height);
  }
}

/** Each hero wanders, and now and then flashes, shoots or casts in any direction. */
export const random: DotoBot = defineBot(
  "random",
  ({ briefing, bot_seed }) => {
    const wanderer = new Wanderer(setupFrom(briefing), bot_seed);
    return {
      act(observation) {
        const action = noOrders(briefing.rules.human_number);
        for (const [index, hero] of heroesOf(observation).entries()) wanderer.order(hero, index, action);
        return action;
      },
    };
  },
  ({ setup }: DotoState, seat, botSeed) => {
    const wanderer = new Wanderer(setup, botSeed);
    const action = noOrders(setup.rules.human_number);
    return {
      act(state) {
        cancelOrders(action);
        for (let index = 0; index < action.move.length; index++) {
          wanderer.order(readHero(state, index * setup.factionCount + seat), index, action);
        }
        return action;
      },
    };
  },
);
