import { distance, type Vector } from "@agon/core";
import { gap } from "../points.ts";
import type { Fighter, Scene } from "./scene.ts";
import { FOOTWORK } from "./weights.ts";

/** Beyond this many times the sure range, a shot is no threat. */
const LONGEST_RANGE = 2.5;

const ramp = (value: number, zero: number, one: number): number =>
  Math.max(0, Math.min(1, (value - zero) / (one - zero)));
const urgency = (framesUntilShot: number): number => 1 / (1 + FOOTWORK.cooling * framesUntilShot);

function rangeAfter(place: Vector, { next, velocity }: Fighter, frames: number): number {
  const lead = FOOTWORK.momentum * frames;
  return distance(place.x, place.y, next.x + lead * velocity.x, next.y + lead * velocity.y);
}

/** A foe as one hero has to reckon with it. */
export interface Rival {
  readonly foe: Fighter;
  /** Its best chance of hitting one of the hero's friends. */
  readonly otherChance: number;
}

/** Weighs the shots that are yet to be fired, by both sides. */
export class Crossfire {
  readonly longestRange: number;
  /** A fireball first strikes some way ahead, so it passes over a hero nearer than this. */
  private readonly blindRange: number;
  /** Within this, a hero cannot walk out of a fireball's way. */
  readonly sureRange: number;

  constructor(private readonly scene: Scene) {
    const { splash_radius, fireball_velocity, human_velocity } = scene.rules;
    this.blindRange = fireball_velocity;
    this.sureRange = FOOTWORK.sure * (splash_radius + fireball_velocity * (splash_radius / human_velocity));
    this.longestRange = LONGEST_RANGE * this.sureRange;
  }

  /** Of a well-aimed shot at a hero that dodges well. */
  hitChance(range: number): number {
    const { blindRange, sureRange, longestRange } = this;
    const { speed } = this.scene;
    if (range <= sureRange) return ramp(range, blindRange, blindRange + 2 * speed);
    const near = ramp(range, sureRange + FOOTWORK.fringe * speed, sureRange);
    return (1 - FOOTWORK.longShot) * near + FOOTWORK.longShot * ramp(range, longestRange, sureRange);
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
      const theirWait = Math.max(foe.fireball_time, hero.inv_time);
      const isClose = gap(place, foe.next) < this.sureRange;
      const chance = Math.max(this.leastChance(place, foe, theirWait), isClose ? FOOTWORK.closeRisk : 0);
      exposure += Math.max(chance - otherChance, FOOTWORK.sharedExposure * chance) * urgency(theirWait);
      const ownWait = Math.max(hero.fireball_time, foe.inv_time);
      opening = Math.max(opening, this.bestChance(place, foe, ownWait) * urgency(ownWait));
      danger = Math.max(danger, chance);
    }
    const crowding = danger > 0 ? danger * this.overlapAt(hero, place) : 0;
    return (
      (hero.isCarrier ? FOOTWORK.carrierExposure : FOOTWORK.exposure) * exposure +
      FOOTWORK.crowding * crowding -
      FOOTWORK.opening * opening
    );
  }

  /** Of the foe's shot in `wait` frames, if the hero spends them on getting away or on getting too close. */
  private leastChance(place: Vector, foe: Fighter, wait: number): number {
    const range = rangeAfter(place, foe, wait);
    const leeway = FOOTWORK.agility * wait * this.scene.speed;
    return Math.min(this.hitChance(range - leeway), this.hitChance(range + leeway));
  }

  /** Of the hero's shot in `wait` frames, if it spends them on getting to a sure range. */
  private bestChance(place: Vector, foe: Fighter, wait: number): number {
    const range = rangeAfter(place, foe, wait);
    const leeway = FOOTWORK.agility * wait * this.scene.speed;
    return this.hitChance(Math.max(range - leeway, Math.min(range + leeway, this.sureRange)));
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
