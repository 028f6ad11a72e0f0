// A hero's five numbers, and the orders that they stand for.
import { noOrders } from "../actions.ts";
import { ALIVE, NOBODY } from "../engine/constants.ts";
import { isFlashReady } from "../engine/obstacles.ts";
import { NUMBERS_PER_HERO } from "../engine/packed.ts";
import type { Points } from "../engine/points.ts";
import { copyPosition } from "../engine/positions.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Point } from "../maps/format.ts";
import type { DotoAction, PackedAction } from "../types.ts";
import { facingOf, HEADING_COUNT, HEADING_X, HEADING_Y } from "./viewpoint.ts";

/** The numbers of one hero's orders. */
export enum Part {
  Move,
  Flash,
  Shoot,
  Meteor,
  MeteorReach,
  Count,
}

/** How far from its hero an order's point lies. The meteor's reaches follow the first. */
export enum Length {
  Step,
  Flash,
  Aim,
  FirstReach,
}

/** A direction is 0 for no order, then one of the headings, and for an attack also this value. */
export const AT_NEAREST_ENEMY = 1 + HEADING_COUNT;
const REACHES = [0.25, 0.5, 0.75, 1];
/** By `Part`. */
export const HERO_CHOICES = [1 + HEADING_COUNT, 2, AT_NEAREST_ENEMY + 1, AT_NEAREST_ENEMY + 1, REACHES.length];

/** Decodes a policy's numbers into a faction's orders. It reuses one action of each form. */
export class ActionDecoder {
  readonly choices: readonly number[];
  private readonly action: DotoAction;
  private readonly packed: PackedAction;
  /** By `Length`. */
  private readonly lengths: Float64Array;
  private facing = 1;

  constructor(
    { rules }: Setup,
    readonly faction: number,
  ) {
    this.choices = Array.from({ length: rules.human_number }, () => HERO_CHOICES).flat();
    this.action = noOrders(rules.human_number);
    this.packed = new Float64Array(NUMBERS_PER_HERO * rules.human_number);
    const reaches = REACHES.map((share) => share * rules.meteor_distance);
    this.lengths = Float64Array.of(rules.human_velocity, rules.flash_distance, rules.splash_radius, ...reaches);
  }

  decodePacked(state: DotoState, numbers: ArrayLike<number>, start: number): PackedAction {
    const { packed } = this;
    const { factionCount, rules } = state.setup;
    const count = rules.human_number;
    this.face(state.setup);
    for (let index = 0, at = start; index < count; index++, at += Part.Count) {
      const hero = index * factionCount + this.faction;
      // A flash that cannot be made would leave a move that is too far, so the hero walks instead.
      const flashes = numbers[at + Part.Flash] === 1 && isFlashReady(state, hero);
      const shot = state.fireballTime[hero] === 0 ? numbers[at + Part.Shoot] : 0;
      const cast = state.meteorTime[hero] === 0 ? numbers[at + Part.Meteor] : 0;
      const reach = Length.FirstReach + numbers[at + Part.MeteorReach];
      this.point(state, hero, numbers[at + Part.Move], flashes ? Length.Flash : Length.Step, packed, 2 * index);
      this.point(state, hero, shot, Length.Aim, packed, 2 * (count + index));
      this.point(state, hero, cast, reach, packed, 2 * (2 * count + index));
      packed[6 * count + index] = Number(flashes);
    }
    return packed;
  }

  decode(state: DotoState, numbers: ArrayLike<number>, start: number): DotoAction {
    const packed = this.decodePacked(state, numbers, start);
    const { move, flash, shoot, meteor } = this.action;
    const count = move.length;
    for (let index = 0; index < count; index++) {
      unpackPoint(packed, 2 * index, move[index]);
      unpackPoint(packed, 2 * (count + index), shoot[index]);
      unpackPoint(packed, 2 * (2 * count + index), meteor[index]);
      flash[index] = packed[6 * count + index] === 1;
    }
    return this.action;
  }

  /** Later points are for a match with this setup. */
  face(setup: Setup): void {
    this.facing = facingOf(setup, this.faction);
  }

  /** Writes the point that a direction stands for. */
  point(state: DotoState, hero: number, direction: number, length: Length, into: Points, at: number): void {
    if (direction > 0 && direction < AT_NEAREST_ENEMY) {
      into[at] = state.x[hero] + this.facing * this.lengths[length] * HEADING_X[direction - 1];
      into[at + 1] = state.y[hero] + this.facing * this.lengths[length] * HEADING_Y[direction - 1];
      return;
    }
    const enemy = direction === 0 ? NOBODY : nearestEnemy(state, hero);
    if (enemy === NOBODY) into[at] = into[at + 1] = -1;
    else copyPosition(state, enemy, into, at);
  }
}

function unpackPoint(packed: PackedAction, at: number, point: Point): void {
  point[0] = packed[at];
  point[1] = packed[at + 1];
}

/** Among the living, or `NOBODY`. */
export function nearestEnemy({ setup, x, y, deathTime }: DotoState, hero: number): number {
  const { factionOf } = setup;
  let least = Infinity;
  let nearest = NOBODY;
  for (let other = 0; other < x.length; other++) {
    if (factionOf[other] === factionOf[hero] || deathTime[other] !== ALIVE) continue;
    const dx = x[other] - x[hero];
    const dy = y[other] - y[hero];
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = other;
  }
  return nearest;
}
