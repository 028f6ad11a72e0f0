import { defineBot, distanceSquared, moveTowards, Random, type Vector } from "@agon/core";
import { heroesOf, noOrders } from "../actions.ts";
import type { Point } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { Terrain } from "../terrain.ts";
import type { DotoAction, DotoAgent, DotoBot, DotoObservation, DotoStart, Hero } from "../types.ts";
import { Goals, isCarrier } from "./goals.ts";
import { gap, orderAt, vectorAt } from "./points.ts";

/** It holds its fire at a hero that a fireball would take longer than this to reach. */
const LONGEST_FLIGHT_FRAMES = 15;

class Greedy implements DotoAgent {
  private readonly rules: DotoRules;
  private readonly terrain: Terrain;
  private readonly goals: Goals;
  private readonly chance: Random;
  private lastSeen: readonly Hero[] = [];

  constructor({ briefing, bot_seed }: DotoStart) {
    this.rules = briefing.rules;
    this.terrain = new Terrain(briefing);
    this.goals = new Goals(briefing, this.terrain);
    this.chance = Random.fromSeed(bot_seed);
  }

  act(seen: DotoObservation): DotoAction {
    const action = noOrders(this.rules.human_number);
    const foes = seen.humans.filter((hero) => hero.faction !== seen.faction && hero.death_time < 0);
    for (const [index, hero] of heroesOf(seen).entries()) {
      if (hero.death_time >= 0) continue;
      const goal = this.goals.of(hero, index, seen);
      const canFlash = hero.flash_time === 0 && hero.flash_number > 0 && !isCarrier(hero, seen);
      const flashes = canFlash && gap(hero, goal) > this.rules.flash_distance / 2;
      const wanted = flashes ? this.terrain.flashTowards(hero, goal) : this.terrain.stepTowards(hero, goal);
      const dodge = this.escapeMeteors(hero, vectorAt(wanted), seen);
      action.move[index] = this.rounded(dodge ?? wanted);
      action.flash[index] = flashes && !dodge;

      const from = vectorAt(action.move[index]);
      if (hero.fireball_time === 0) action.shoot[index] = this.aimFireball(from, foes, seen) ?? action.shoot[index];
      if (hero.meteor_time === 0 && hero.meteor_number > 0) {
        action.meteor[index] = this.aimMeteor(from, foes, seen) ?? action.meteor[index];
      }
    }
    this.lastSeen = seen.humans;
    return action;
  }

  private rounded(move: Point): Point {
    const short = orderAt(move[0], move[1], this.rules);
    return this.terrain.isFree(short) ? short : move;
  }

  /** Another move, if a meteor would land on `wanted` before the hero could walk clear. */
  private escapeMeteors(hero: Hero, wanted: Vector, { meteors, humans }: DotoObservation): Point | undefined {
    const { explode_radius, human_velocity: speed, friendly_fire } = this.rules;
    const danger = explode_radius + speed;
    const threat = meteors.find(
      (meteor) =>
        meteor.time * speed <= 2 * danger &&
        gap(meteor, wanted) <= danger &&
        (friendly_fire || humans[meteor.from_number].faction !== hero.faction),
    );
    if (!threat) return undefined;
    const away = gap(hero, threat) > 0 ? moveTowards(hero, threat, -speed) : { x: hero.x + speed, y: hero.y };
    return this.terrain.isFree(away) ? [away.x, away.y] : [hero.x, hero.y];
  }

  /** Where a hero will be if it keeps going. A flash or a respawn says nothing of its course. */
  private foresee(foe: Hero, frames: number): Vector {
    const last = this.lastSeen[foe.number] ?? foe;
    if (gap(last, foe) > 2 * this.rules.human_velocity) return foe;
    return { x: foe.x + (foe.x - last.x) * frames, y: foe.y + (foe.y - last.y) * frames };
  }

  private endangersFriends(spot: Vector, radius: number, seen: DotoObservation): boolean {
    return this.rules.friendly_fire && heroesOf(seen).some((hero) => hero.death_time < 0 && gap(hero, spot) <= radius);
  }

  private aimFireball(from: Vector, foes: readonly Hero[], seen: DotoObservation): Point | undefined {
    const { fireball_velocity, splash_radius } = this.rules;
    let victim: Hero | undefined;
    let least = LONGEST_FLIGHT_FRAMES * fireball_velocity * LONGEST_FLIGHT_FRAMES * fireball_velocity;
    for (const foe of foes) {
      const squared = distanceSquared(from.x, from.y, foe.x, foe.y);
      if (squared >= least || squared === 0 || foe.inv_time > 0 || !this.terrain.hasLineOfSight(from, foe)) continue;
      victim = foe;
      least = squared;
    }
    if (!victim || this.endangersFriends(victim, splash_radius, seen)) return undefined;
    const { x, y } = this.foresee(victim, gap(from, victim) / fireball_velocity);
    // A little scatter keeps two copies of this bot from mirroring each other for a whole match.
    const scatter = (): number => (this.chance.fraction() - 0.5) * splash_radius;
    return orderAt(x + scatter(), y + scatter(), this.rules);
  }

  private aimMeteor(from: Vector, foes: readonly Hero[], seen: DotoObservation): Point | undefined {
    const { meteor_delay, meteor_distance, explode_radius, human_velocity } = this.rules;
    for (const foe of foes) {
      if (foe.inv_time > meteor_delay || gap(from, foe) > meteor_distance + meteor_delay * human_velocity) continue;
      const spot = this.foresee(foe, meteor_delay);
      if (gap(from, spot) > meteor_distance || this.endangersFriends(spot, explode_radius, seen)) continue;
      return orderAt(spot.x, spot.y, this.rules);
    }
    return undefined;
  }
}

/** Raids the nearest crystal, sits on the bonuses, fires at whoever is closest and steps out from under meteors. */
export const greedy: DotoBot = defineBot("greedy", (start) => new Greedy(start));
