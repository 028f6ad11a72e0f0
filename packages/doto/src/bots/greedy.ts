import { distance, distanceSquared, moveTowards, Random, type Vector } from "@agon/core";
import { ALIVE, ATTACKER, FUSE, METEOR_WIDTH, NOBODY, X, Y } from "../engine/constants.ts";
import { isFlashReady } from "../engine/obstacles.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Point } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { Terrain } from "../terrain.ts";
import type { DotoBot, PackedAction } from "../types.ts";
import { Goals } from "./goals.ts";
import { Order, OrderWriter } from "./order-writer.ts";
import { distanceBetween, orderAlong } from "./points.ts";
import { type Player, stateBot } from "./state-bot.ts";

/** It holds its fire at a hero that a fireball would take longer than this to reach. */
const LONGEST_FLIGHT_FRAMES = 15;

/** Where the hero that is being ordered stands, and then where its move will end. */
const here = { x: 0.5, y: 0.5 };

const placeOf = ({ x, y }: DotoState, hero: number): Vector => ({ x: x[hero], y: y[hero] });

class Greedy implements Player {
  private readonly rules: DotoRules;
  private readonly terrain: Terrain;
  private readonly goals: Goals;
  private readonly rng: Random;
  private readonly orders: OrderWriter;
  /** The heroes of the other factions. */
  private readonly enemies: readonly number[];
  /** Each hero's x and y in the last turn. NaN before the first. */
  private readonly lastSeen: Float64Array;

  constructor(
    private readonly setup: Setup,
    private readonly faction: number,
    botSeed: number,
  ) {
    this.rules = setup.rules;
    this.terrain = new Terrain(setup);
    this.goals = new Goals(setup, faction, this.terrain);
    this.rng = Random.fromSeed(botSeed);
    this.orders = new OrderWriter(setup.rules.human_number);
    this.enemies = [...setup.factionOf.keys()].filter((hero) => setup.factionOf[hero] !== faction);
    this.lastSeen = new Float64Array(2 * setup.heroCount).fill(Number.NaN);
  }

  act(state: DotoState): PackedAction {
    const { enemies, lastSeen } = this;
    this.orders.clear();
    for (let index = 0; index < this.rules.human_number; index++) {
      const hero = index * this.setup.factionCount + this.faction;
      if (state.deathTime[hero] !== ALIVE) continue;
      this.move(state, hero, index);
      if (state.fireballTime[hero] === 0) this.shoot(state, index);
      if (state.meteorTime[hero] === 0 && state.meteorsLeft[hero] > 0) this.cast(state, index);
    }
    for (let index = 0; index < enemies.length; index++) {
      lastSeen[2 * enemies[index]] = state.x[enemies[index]];
      lastSeen[2 * enemies[index] + 1] = state.y[enemies[index]];
    }
    return this.orders.packed;
  }

  private move(state: DotoState, hero: number, index: number): void {
    const { rules, terrain } = this;
    here.x = state.x[hero];
    here.y = state.y[hero];
    const goal = this.goals.of(state, hero, index, here);
    const flashes = isFlashReady(state, hero) && distanceBetween(here, goal) > rules.flash_distance / 2;
    const wanted = flashes ? terrain.flashTowards(here, goal) : terrain.stepTowards(here, goal);
    const dodge = this.escapeMeteors(state, wanted);
    const move = dodge ?? wanted;
    here.x = orderAlong(move[0], rules.width);
    here.y = orderAlong(move[1], rules.height);
    if (!terrain.isFree(here)) [here.x, here.y] = move;
    this.orders.point(Order.Move, index, here.x, here.y);
    this.orders.flash(index, flashes && !dodge);
  }

  /** Another move, if a meteor would land on `wanted` before the hero could walk clear. */
  private escapeMeteors({ meteors: { values, end } }: DotoState, wanted: Point): Point | undefined {
    const { explode_radius, human_velocity: speed, friendly_fire } = this.rules;
    const danger = explode_radius + speed;
    for (let row = 0; row < end; row += METEOR_WIDTH) {
      if (values[row + FUSE] * speed > 2 * danger) continue;
      if (distance(values[row + X], values[row + Y], wanted[0], wanted[1]) > danger) continue;
      if (!friendly_fire && this.setup.factionOf[values[row + ATTACKER] | 0] === this.faction) continue;
      const meteor = { x: values[row + X], y: values[row + Y] };
      const away =
        distanceBetween(here, meteor) > 0 ? moveTowards(here, meteor, -speed) : { x: here.x + speed, y: here.y };
      return this.terrain.isFree(away) ? [away.x, away.y] : [here.x, here.y];
    }
    return undefined;
  }

  /** Where a hero will be if it keeps going. A flash or a respawn says nothing of its direction. */
  private predictPosition(state: DotoState, enemy: number, frames: number): Vector {
    const now = placeOf(state, enemy);
    const last = { x: this.lastSeen[2 * enemy], y: this.lastSeen[2 * enemy + 1] };
    if (Number.isNaN(last.x) || distanceBetween(last, now) > 2 * this.rules.human_velocity) return now;
    return { x: now.x + (now.x - last.x) * frames, y: now.y + (now.y - last.y) * frames };
  }

  private endangersAllies({ x, y, deathTime }: DotoState, spot: Vector, radius: number): boolean {
    if (!this.rules.friendly_fire) return false;
    for (let hero = this.faction; hero < x.length; hero += this.setup.factionCount) {
      if (deathTime[hero] === ALIVE && distance(x[hero], y[hero], spot.x, spot.y) <= radius) return true;
    }
    return false;
  }

  private shoot(state: DotoState, index: number): void {
    const { fireball_velocity, splash_radius } = this.rules;
    const { enemies } = this;
    let target = NOBODY;
    let least = LONGEST_FLIGHT_FRAMES * fireball_velocity * LONGEST_FLIGHT_FRAMES * fireball_velocity;
    for (let at = 0; at < enemies.length; at++) {
      const enemy = enemies[at];
      const squared = distanceSquared(here.x, here.y, state.x[enemy], state.y[enemy]);
      if (squared >= least || squared === 0 || state.deathTime[enemy] !== ALIVE || state.invincibleTime[enemy] > 0)
        continue;
      if (!this.terrain.hasLineOfSight(here, placeOf(state, enemy))) continue;
      target = enemy;
      least = squared;
    }
    if (target === NOBODY || this.endangersAllies(state, placeOf(state, target), splash_radius)) return;
    const { x, y } = this.predictPosition(state, target, Math.sqrt(least) / fireball_velocity);
    this.aim(Order.Shoot, index, x + this.scatter(), y + this.scatter());
  }

  /** A little keeps two copies of this bot from mirroring each other for a whole match. */
  private scatter(): number {
    return (this.rng.fraction() - 0.5) * this.rules.splash_radius;
  }

  private cast(state: DotoState, index: number): void {
    const { meteor_delay, meteor_distance, explode_radius, human_velocity } = this.rules;
    const { enemies } = this;
    const range = meteor_distance + meteor_delay * human_velocity;
    for (let at = 0; at < enemies.length; at++) {
      const enemy = enemies[at];
      if (distance(here.x, here.y, state.x[enemy], state.y[enemy]) > range) continue;
      if (state.deathTime[enemy] !== ALIVE || state.invincibleTime[enemy] > meteor_delay) continue;
      const spot = this.predictPosition(state, enemy, meteor_delay);
      if (distanceBetween(here, spot) > meteor_distance || this.endangersAllies(state, spot, explode_radius)) continue;
      this.aim(Order.Meteor, index, spot.x, spot.y);
      return;
    }
  }

  private aim(order: Order, index: number, x: number, y: number): void {
    this.orders.point(order, index, orderAlong(x, this.rules.width), orderAlong(y, this.rules.height));
  }
}

/** Raids the nearest crystal, sits on the bonuses, fires at whoever is closest and steps out from under meteors. */
export const greedy: DotoBot = stateBot("greedy", (setup, faction, botSeed) => new Greedy(setup, faction, botSeed));
