import { defineBot, distanceSquared, moveTowards, Random, type Vector } from "@agon/core";
import { noOrders } from "../actions.ts";
import { setupFrom } from "../engine/observation.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Point } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { Terrain } from "../terrain.ts";
import type { DotoAction, DotoAgent, DotoBot, Hero } from "../types.ts";
import { Goals, isCarrier } from "./goals.ts";
import { distanceBetween, orderAt, vectorAt } from "./points.ts";
import { ownHeroes, type Scene, sceneOf } from "./scene.ts";

/** It holds its fire at a hero that a fireball would take longer than this to reach. */
const LONGEST_FLIGHT_FRAMES = 15;

class Greedy {
  private readonly rules: DotoRules;
  private readonly terrain: Terrain;
  private readonly goals: Goals;
  private readonly rng: Random;
  private lastSeen: readonly Hero[] = [];

  constructor(setup: Setup, faction: number, botSeed: number) {
    this.rules = setup.rules;
    this.terrain = new Terrain(setup);
    this.goals = new Goals(setup, faction, this.terrain);
    this.rng = Random.fromSeed(botSeed);
  }

  act(scene: Scene): DotoAction {
    const action = noOrders(this.rules.human_number);
    const enemies = scene.humans.filter((hero) => hero.faction !== scene.faction && hero.death_time < 0);
    for (const [index, hero] of ownHeroes(scene).entries()) {
      if (hero.death_time >= 0) continue;
      const goal = this.goals.of(hero, index, scene);
      const canFlash = hero.flash_time === 0 && hero.flash_number > 0 && !isCarrier(hero, scene);
      const flashes = canFlash && distanceBetween(hero, goal) > this.rules.flash_distance / 2;
      const wanted = flashes ? this.terrain.flashTowards(hero, goal) : this.terrain.stepTowards(hero, goal);
      const dodge = this.escapeMeteors(hero, vectorAt(wanted), scene);
      action.move[index] = this.rounded(dodge ?? wanted);
      action.flash[index] = flashes && !dodge;

      const from = vectorAt(action.move[index]);
      if (hero.fireball_time === 0) action.shoot[index] = this.aimFireball(from, enemies, scene) ?? action.shoot[index];
      if (hero.meteor_time === 0 && hero.meteor_number > 0) {
        action.meteor[index] = this.aimMeteor(from, enemies, scene) ?? action.meteor[index];
      }
    }
    this.lastSeen = scene.humans;
    return action;
  }

  private rounded(move: Point): Point {
    const short = orderAt(move[0], move[1], this.rules);
    return this.terrain.isFree(short) ? short : move;
  }

  /** Another move, if a meteor would land on `wanted` before the hero could walk clear. */
  private escapeMeteors(hero: Hero, wanted: Vector, { meteors, humans }: Scene): Point | undefined {
    const { explode_radius, human_velocity: speed, friendly_fire } = this.rules;
    const danger = explode_radius + speed;
    const threat = meteors.find(
      (meteor) =>
        meteor.time * speed <= 2 * danger &&
        distanceBetween(meteor, wanted) <= danger &&
        (friendly_fire || humans[meteor.from_number].faction !== hero.faction),
    );
    if (!threat) return undefined;
    const away =
      distanceBetween(hero, threat) > 0 ? moveTowards(hero, threat, -speed) : { x: hero.x + speed, y: hero.y };
    return this.terrain.isFree(away) ? [away.x, away.y] : [hero.x, hero.y];
  }

  /** Where a hero will be if it keeps going. A flash or a respawn says nothing of its direction. */
  private predictPosition(enemy: Hero, frames: number): Vector {
    const last = this.lastSeen[enemy.number] ?? enemy;
    if (distanceBetween(last, enemy) > 2 * this.rules.human_velocity) return enemy;
    return { x: enemy.x + (enemy.x - last.x) * frames, y: enemy.y + (enemy.y - last.y) * frames };
  }

  private endangersAllies(spot: Vector, radius: number, scene: Scene): boolean {
    return (
      this.rules.friendly_fire &&
      ownHeroes(scene).some((hero) => hero.death_time < 0 && distanceBetween(hero, spot) <= radius)
    );
  }

  private aimFireball(from: Vector, enemies: readonly Hero[], scene: Scene): Point | undefined {
    const { fireball_velocity, splash_radius } = this.rules;
    let target: Hero | undefined;
    let least = LONGEST_FLIGHT_FRAMES * fireball_velocity * LONGEST_FLIGHT_FRAMES * fireball_velocity;
    for (const enemy of enemies) {
      const squared = distanceSquared(from.x, from.y, enemy.x, enemy.y);
      if (squared >= least || squared === 0 || enemy.inv_time > 0 || !this.terrain.hasLineOfSight(from, enemy))
        continue;
      target = enemy;
      least = squared;
    }
    if (!target || this.endangersAllies(target, splash_radius, scene)) return undefined;
    const { x, y } = this.predictPosition(target, distanceBetween(from, target) / fireball_velocity);
    // A little scatter keeps two copies of this bot from mirroring each other for a whole match.
    const scatter = (): number => (this.rng.fraction() - 0.5) * splash_radius;
    return orderAt(x + scatter(), y + scatter(), this.rules);
  }

  private aimMeteor(from: Vector, enemies: readonly Hero[], scene: Scene): Point | undefined {
    const { meteor_delay, meteor_distance, explode_radius, human_velocity } = this.rules;
    for (const enemy of enemies) {
      if (
        enemy.inv_time > meteor_delay ||
        distanceBetween(from, enemy) > meteor_distance + meteor_delay * human_velocity
      )
        continue;
      const spot = this.predictPosition(enemy, meteor_delay);
      if (distanceBetween(from, spot) > meteor_distance || this.endangersAllies(spot, explode_radius, scene)) continue;
      return orderAt(spot.x, spot.y, this.rules);
    }
    return undefined;
  }
}

/** Raids the nearest crystal, sits on the bonuses, fires at whoever is closest and steps out from under meteors. */
export const greedy: DotoBot = defineBot(
  "greedy",
  ({ briefing, bot_seed }): DotoAgent => new Greedy(setupFrom(briefing), briefing.faction, bot_seed),
  ({ setup }: DotoState, seat, botSeed) => {
    const agent = new Greedy(setup, seat, botSeed);
    return { act: (state) => agent.act(sceneOf(state, seat)) };
  },
);
