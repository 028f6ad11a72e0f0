import { defineBot, distance, distanceSquared, moveTowards, Random, type Vector } from "@agon/core";
import { cancelOrders, noOrders } from "../actions.ts";
import { setupFrom } from "../engine/observation.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Point } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { Terrain } from "../terrain.ts";
import type { DotoAction, DotoBot, Hero } from "../types.ts";
import { Goals, isCarrier } from "./goals.ts";
import { distanceBetween, orderAt, vectorAt } from "./points.ts";
import { createSceneReader, type Scene } from "./scene.ts";

/** It holds its fire at a hero that a fireball would take longer than this to reach. */
const LONGEST_FLIGHT_FRAMES = 15;

const isLivingEnemy = (hero: Hero, { faction }: Scene): boolean => hero.faction !== faction && hero.death_time < 0;

class Greedy {
  private readonly rules: DotoRules;
  private readonly terrain: Terrain;
  private readonly goals: Goals;
  private readonly rng: Random;
  /** Each hero's x and y in the last turn. NaN before the first. */
  private readonly lastSeen: Float64Array;

  constructor(setup: Setup, faction: number, botSeed: number) {
    this.rules = setup.rules;
    this.terrain = new Terrain(setup);
    this.goals = new Goals(setup, faction, this.terrain);
    this.rng = Random.fromSeed(botSeed);
    this.lastSeen = new Float64Array(2 * setup.heroCount).fill(Number.NaN);
  }

  /** Fills an action that orders nothing. */
  act(scene: Scene, action: DotoAction): DotoAction {
    const { humans } = scene;
    for (let index = 0; index < action.move.length; index++) {
      const hero = humans[index * this.rules.faction_number + scene.faction];
      if (hero.death_time < 0) this.order(hero, index, scene, action);
    }
    for (const { number, x, y } of humans) {
      this.lastSeen[2 * number] = x;
      this.lastSeen[2 * number + 1] = y;
    }
    return action;
  }

  private order(hero: Hero, index: number, scene: Scene, action: DotoAction): void {
    const goal = this.goals.of(hero, index, scene);
    const canFlash = hero.flash_time === 0 && hero.flash_number > 0 && !isCarrier(hero, scene);
    const flashes = canFlash && distanceBetween(hero, goal) > this.rules.flash_distance / 2;
    const wanted = flashes ? this.terrain.flashTowards(hero, goal) : this.terrain.stepTowards(hero, goal);
    const dodge = this.escapeMeteors(hero, wanted, scene);
    action.move[index] = this.rounded(dodge ?? wanted);
    action.flash[index] = flashes && !dodge;

    const from = vectorAt(action.move[index]);
    if (hero.fireball_time === 0) action.shoot[index] = this.aimFireball(from, scene) ?? action.shoot[index];
    if (hero.meteor_time === 0 && hero.meteor_number > 0) {
      action.meteor[index] = this.aimMeteor(from, scene) ?? action.meteor[index];
    }
  }

  private rounded(move: Point): Point {
    const short = orderAt(move[0], move[1], this.rules);
    return this.terrain.isFree(short) ? short : move;
  }

  /** Another move, if a meteor would land on `wanted` before the hero could walk clear. */
  private escapeMeteors(hero: Hero, wanted: Point, { meteors, humans }: Scene): Point | undefined {
    const { explode_radius, human_velocity: speed, friendly_fire } = this.rules;
    const danger = explode_radius + speed;
    for (const meteor of meteors) {
      if (meteor.time * speed > 2 * danger || distance(meteor.x, meteor.y, wanted[0], wanted[1]) > danger) continue;
      if (!friendly_fire && humans[meteor.from_number].faction === hero.faction) continue;
      const away =
        distanceBetween(hero, meteor) > 0 ? moveTowards(hero, meteor, -speed) : { x: hero.x + speed, y: hero.y };
      return this.terrain.isFree(away) ? [away.x, away.y] : [hero.x, hero.y];
    }
    return undefined;
  }

  /** Where a hero will be if it keeps going. A flash or a respawn says nothing of its direction. */
  private predictPosition(enemy: Hero, frames: number): Vector {
    const last = { x: this.lastSeen[2 * enemy.number], y: this.lastSeen[2 * enemy.number + 1] };
    if (Number.isNaN(last.x) || distanceBetween(last, enemy) > 2 * this.rules.human_velocity) return enemy;
    return { x: enemy.x + (enemy.x - last.x) * frames, y: enemy.y + (enemy.y - last.y) * frames };
  }

  private endangersAllies(spot: Vector, radius: number, scene: Scene): boolean {
    return (
      this.rules.friendly_fire &&
      scene.humans.some(
        (hero) => hero.faction === scene.faction && hero.death_time < 0 && distanceBetween(hero, spot) <= radius,
      )
    );
  }

  private aimFireball(from: Vector, scene: Scene): Point | undefined {
    const { fireball_velocity, splash_radius } = this.rules;
    let target: Hero | undefined;
    let least = LONGEST_FLIGHT_FRAMES * fireball_velocity * LONGEST_FLIGHT_FRAMES * fireball_velocity;
    for (const enemy of scene.humans) {
      if (!isLivingEnemy(enemy, scene)) continue;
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

  private aimMeteor(from: Vector, scene: Scene): Point | undefined {
    const { meteor_delay, meteor_distance, explode_radius, human_velocity } = this.rules;
    for (const enemy of scene.humans) {
      if (!isLivingEnemy(enemy, scene)) continue;
      if (
        enemy.inv_time > meteor_delay ||
        distance(from.x, from.y, enemy.x, enemy.y) > meteor_distance + meteor_delay * human_velocity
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
  ({ briefing, bot_seed }) => {
    const agent = new Greedy(setupFrom(briefing), briefing.faction, bot_seed);
    return { act: (observation) => agent.act(observation, noOrders(briefing.rules.human_number)) };
  },
  (first: DotoState, seat, botSeed) => {
    const agent = new Greedy(first.setup, seat, botSeed);
    const sceneOf = createSceneReader(first, seat);
    const action = noOrders(first.setup.rules.human_number);
    return { act: (state) => agent.act(sceneOf(state), cancelOrders(action)) };
  },
);
