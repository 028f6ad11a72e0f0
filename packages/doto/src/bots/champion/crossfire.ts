import type { Vector } from "@agon/core";
import { gap } from "../points.ts";
import type { Fighter, Scene } from "./scene.ts";
import { CROSSFIRE } from "./weights.ts";

/** 0 at `zero`, 1 at `one`, and level beyond both. */
const ramp = (value: number, zero: number, one: number): number =>
  Math.max(0, Math.min(1, (value - zero) / (one - zero)));
const urgency = (framesUntilShot: number): number => 1 / (1 + CROSSFIRE.cooling * framesUntilShot);

/** A foe as one hero has to reckon with it. */
export interface Rival {
  readonly foe: Fighter;
  /** Its best chance of hitting one of the hero's friends. */
  readonly otherChance: number;
}

/** Weighs the shots that are yet to be fired, by both sides. */
export class Crossfire {
  /** A fireball first strikes some way ahead, so it passes over a hero nearer than this. */
  private readonly blindRange: number;
  private readonly sureRange: number;
  private readonly fringeRange: number;
  private readonly longestRange: number;

  constructor(private readonly scene: Scene) {
    const { splash_radius, fireball_velocity } = scene.rules;
    // How far a fireball gets while a hero walks out of its way.
    const dodgeRange = splash_radius + fireball_velocity * (splash_radius / scene.speed);
    this.blindRange = fireball_velocity;
    this.sureRange = CROSSFIRE.sureRange * dodgeRange;
    this.fringeRange = CROSSFIRE.fringeRange * dodgeRange;
    this.longestRange = CROSSFIRE.longestRange * dodgeRange;
  }

  /** The foes that the hero may be in range of, once it has moved by up to `reach`. */
  rivalsOf(hero: Fighter, reach: number): Rival[] {
    const { foes, friends, atlas } = this.scene;
    return foes
      .filter((foe) => gap(foe, hero) < this.longestRange + reach)
      .map((foe) => {
        let otherChance = 0;
        for (const friend of friends) {
          const chance = friend === hero ? 0 : this.hitChance(gap(friend.next, foe.next));
          if (chance > otherChance && atlas.isInSight(foe.next, friend.next)) otherChance = chance;
        }
        return { foe, otherChance };
      });
  }

  /** The hits that the hero should expect to take at a place, less those that it deals. The rivals must be in sight. */
  costAt(hero: Fighter, place: Vector, rivals: readonly Rival[]): number {
    let exposure = 0;
    let opening = 0;
    let danger = 0;
    for (const { foe, otherChance } of rivals) {
      const chance = this.hitChance(gap(place, foe.next));
      const added = Math.max(chance - otherChance, CROSSFIRE.sharedExposure * chance);
      exposure += added * urgency(Math.max(foe.fireball_time, hero.inv_time));
      opening = Math.max(opening, chance * urgency(Math.max(hero.fireball_time, foe.inv_time)));
      danger = Math.max(danger, chance);
    }
    const caution = hero.isCarrier ? CROSSFIRE.carrierExposure : CROSSFIRE.exposure;
    const crowding = danger > 0 ? danger * this.overlapAt(hero, place) : 0;
    return caution * exposure + CROSSFIRE.crowding * crowding - CROSSFIRE.opening * opening;
  }

  /** Of a well-aimed shot at a hero that dodges well. */
  private hitChance(range: number): number {
    const { blindRange, sureRange, fringeRange, longestRange } = this;
    if (range <= sureRange) return ramp(range, blindRange, blindRange + 2 * this.scene.speed);
    const { longShot } = CROSSFIRE;
    return (1 - longShot) * ramp(range, fringeRange, sureRange) + longShot * ramp(range, longestRange, sureRange);
  }

  /** About how many friends a fireball would hurt along with the hero. */
  private overlapAt(hero: Fighter, place: Vector): number {
    const { friends, rules } = this.scene;
    let overlap = 0;
    for (const friend of friends) {
      if (friend !== hero) overlap += ramp(gap(friend.next, place), 2 * rules.splash_radius, 0);
    }
    return overlap;
  }
}
