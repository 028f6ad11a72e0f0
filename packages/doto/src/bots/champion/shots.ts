import { distanceSquared, type Vector } from "@agon/core";
import type { Point } from "../../index.ts";
import { gap, orderAt, vectorAt } from "../points.ts";
import { COURSES, Fan, firstCourse } from "./courses.ts";
import { HORIZON, type Missile, shotFrom, threatsTo } from "./missiles.ts";
import type { Fighter, Scene } from "./scene.ts";
import { AIMING } from "./weights.ts";

/** How far to one side of a foe it aims, as parts of the walk that the foe has time for. */
const LEADS = [0, 0.5, -0.5, 0.25, -0.25, 0.75, -0.75, 1, -1];

/** A foe, and how likely it is to take each course, given the fireballs that are already on their way. */
class Quarry {
  private readonly fan: Fan;
  private readonly odds: number[];
  private readonly worth: number;

  constructor(
    scene: Scene,
    readonly foe: Fighter,
    missiles: readonly Missile[],
  ) {
    const { speed, rules } = scene;
    this.fan = new Fan(scene);
    this.fan.placeAt(foe.next);
    this.odds = COURSES.map(({ x, y }) => {
      const change = distanceSquared(x, y, foe.velocity.x / speed, foe.velocity.y / speed);
      return 1 + AIMING.habit * Math.max(0, 1 - 4 * change);
    });
    this.worth = 1 + AIMING.wounded * (1 - foe.hp / rules.human_hp) + (foe.isCarrier ? AIMING.carrier : 0);
    for (const missile of threatsTo(scene, missiles, foe.faction, foe)) this.expect(missile);
  }

  /** The foe will shun the courses that this missile hits. */
  expect(missile: Missile): void {
    let hit = this.fan.coursesHit(missile, this.foe.next, this.foe.inv_time);
    for (; hit !== 0; hit &= hit - 1) this.odds[firstCourse(hit)] *= AIMING.blunder;
  }

  /** By the share of the foe's likely courses that it closes, so that several shots come to bracket a foe. */
  worthOf(shot: Missile): number {
    let closed = 0;
    let hit = this.fan.coursesHit(shot, this.foe.next, this.foe.inv_time);
    for (; hit !== 0; hit &= hit - 1) closed += this.odds[firstCourse(hit)];
    if (closed === 0) return 0;
    const share = closed / this.odds.reduce((sum, odds) => sum + odds);
    return this.worth * share * share;
  }
}

/** Aims one frame's fireballs, each in the light of those before it. */
export class Volley {
  private readonly quarries = new Map<Fighter, Quarry>();
  private readonly missiles: Missile[];

  /** `effort` is how many aims a hero may weigh. */
  constructor(
    private readonly scene: Scene,
    missiles: readonly Missile[],
    private readonly effort: number,
  ) {
    this.missiles = [...missiles];
  }

  /** The hero's `shoot` order, if any shot is worth it. Its move must be chosen. */
  aim(hero: Fighter): Point | undefined {
    const { scene } = this;
    const from = hero.next;
    const range = HORIZON * scene.rules.fireball_velocity;
    const quarries = scene.foes
      .filter((foe) => gap(from, foe) < range && foe.inv_time < HORIZON)
      .sort((a, b) => gap(from, a) - gap(from, b))
      .map((foe) => this.quarryOf(foe));

    let best: { aim: Point; shot: Missile } | undefined;
    let most = AIMING.least;
    for (const aim of quarries.flatMap(({ foe }) => this.aimsAt(from, foe)).slice(0, this.effort)) {
      const length = gap(from, vectorAt(aim));
      const shot =
        length > 0 && shotFrom(scene, from, { x: (aim[0] - from.x) / length, y: (aim[1] - from.y) / length });
      if (!shot) continue;
      const worth = quarries.reduce((sum, quarry) => sum + quarry.worthOf(shot), 0);
      if (worth > most && !this.hitsFriend(shot, hero)) [best, most] = [{ aim, shot }, worth];
    }
    if (!best) return undefined;
    this.missiles.push(best.shot);
    for (const quarry of this.quarries.values()) quarry.expect(best.shot);
    return best.aim;
  }

  private quarryOf(foe: Fighter): Quarry {
    const quarry = this.quarries.get(foe) ?? new Quarry(this.scene, foe, this.missiles);
    this.quarries.set(foe, quarry);
    return quarry;
  }

  private aimsAt(from: Vector, { next }: Fighter): Point[] {
    const { rules, speed } = this.scene;
    // The foe's walk during the flight is this part of the range.
    const spread = speed / rules.fireball_velocity;
    const [sideX, sideY] = [(from.y - next.y) * spread, (next.x - from.x) * spread];
    return LEADS.map((lead) => orderAt(next.x + lead * sideX, next.y + lead * sideY, rules));
  }

  private hitsFriend({ x, y, vx, vy, first, last, radius }: Missile, shooter: Fighter): boolean {
    const { rules, friends } = this.scene;
    if (!rules.friendly_fire) return false;
    for (let frame = first; frame <= last; frame++) {
      const place = { x: x + frame * vx, y: y + frame * vy };
      if (friends.some((friend) => friend !== shooter && gap(friend.next, place) <= radius)) return true;
      if (this.scene.foes.some((foe) => gap(foe.next, place) <= radius)) return false;
    }
    return false;
  }
}
