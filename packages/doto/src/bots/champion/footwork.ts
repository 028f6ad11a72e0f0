import { moveTowards, type Vector } from "@agon/core";
import { gap, orderAt, vectorAt } from "../points.ts";
import type { Survey } from "./atlas.ts";
import { COURSES, Fan, firstCourse, HEADINGS } from "./courses.ts";
import type { Crossfire } from "./crossfire.ts";
import type { Errand } from "./errands.ts";
import { type Missile, threatsTo } from "./missiles.ts";
import { type Fighter, type Scene, SPARE_REACH } from "./scene.ts";
import { isShortcutAhead } from "./shortcuts.ts";
import { CROSSFIRE, FOOTWORK } from "./weights.ts";

/** The lengths of the flashes that it tries, as parts of the longest. */
const FLASH_LENGTHS = [1, 0.65, 0.3];

export interface Move {
  readonly to: Vector;
  readonly isFlash: boolean;
  /** In hits by a fireball. */
  readonly cost: number;
}

/** The way to an errand's goal. */
interface Route {
  /** Where to head for in a straight line, and the walk that is left from there. */
  readonly waypoint: Vector;
  readonly beyond: number;
  /** None if the goal is in sight, or cannot be walked to. */
  readonly survey?: Survey;
}

/** Chooses each hero's step or flash: the one that best trades progress, dodging and the shots to come. */
export class Footwork {
  private readonly fan: Fan;
  private readonly damage = new Float64Array(COURSES.length);

  /** `effort` is how many steps, and how many flashes, a hero may weigh. */
  constructor(
    private readonly scene: Scene,
    private readonly crossfire: Crossfire,
    private readonly effort: number,
  ) {
    this.fan = new Fan(scene);
  }

  choose(hero: Fighter, errand: Errand, missiles: readonly Missile[]): Move {
    const route = this.routeOf(hero, errand.goal);
    const step = this.bestStep(hero, errand, route, missiles);
    const canFlash = hero.flash_time === 0 && hero.flash_number > 0 && !hero.isCarrier;
    return canFlash ? this.bestFlash(hero, errand, route, missiles, step) : step;
  }

  private routeOf(hero: Fighter, goal: Vector): Route {
    const { atlas } = this.scene;
    const straight = { waypoint: goal, beyond: 0 };
    if (atlas.isInSight(hero, goal)) return straight;
    const survey = atlas.surveyFor(hero, goal);
    if (atlas.walkLength(survey, hero) === Infinity) return straight;
    const waypoint = atlas.waypoint(survey, hero);
    return { waypoint, beyond: atlas.walkLength(survey, hero) - gap(hero, waypoint), survey };
  }

  private bestStep(hero: Fighter, errand: Errand, route: Route, missiles: readonly Missile[]): Move {
    const { scene, crossfire } = this;
    const threats = threatsTo(scene, missiles, hero.faction, hero);
    const rivals = crossfire.rivalsOf(hero, scene.speed).filter(({ foe }) => scene.atlas.isInSight(hero, foe));
    if (threats.length > 0) this.fan.placeAt(hero);
    const onward = moveTowards(hero, route.waypoint, scene.speed);
    // With nothing to dodge or to fight, the step onward is the best, and it comes first.
    const isPlain = threats.length === 0 && rivals.length === 0 && scene.atlas.isFree(onward.x, onward.y);

    let best: Move = { to: hero, isFlash: false, cost: Infinity };
    for (const to of this.placesAround(hero, onward, COURSES, [scene.speed])) {
      const walk = gap(to, route.waypoint) + route.beyond;
      let cost = this.costOfWalk(walk, errand) + crossfire.costAt(hero, to, rivals);
      if (cost < best.cost) cost += this.costOfDodging(hero, to, threats);
      if (cost < best.cost) best = { to, isFlash: false, cost };
      if (isPlain) break;
    }
    return best;
  }

  /** Gives `step` unless a flash is better. */
  private bestFlash(hero: Fighter, errand: Errand, route: Route, missiles: readonly Missile[], step: Move): Move {
    const { scene, crossfire } = this;
    const reach = scene.rules.flash_distance + SPARE_REACH;
    const nearby = crossfire.rivalsOf(hero, reach);
    const price = nearby.length > 0 ? FOOTWORK.flashInFight : FOOTWORK.flash;
    // No landing can cost less than this, which rules most of them out unseen.
    const leastCost = price - (nearby.length > 0 ? CROSSFIRE.opening : 0);
    if (leastCost >= step.cost) return step;
    const isSafe = nearby.length === 0 && threatsTo(scene, missiles, hero.faction, hero).length === 0;
    if (isSafe && route.survey && isShortcutAhead(scene, route.survey, hero)) return step;

    let best = step;
    const lengths = FLASH_LENGTHS.map((part) => part * reach);
    const onward = gap(hero, errand.goal) <= reach ? errand.goal : moveTowards(hero, route.waypoint, reach);
    for (const to of this.placesAround(hero, onward, HEADINGS, lengths)) {
      const walkCost = this.costOfWalk(this.walkFrom(to, errand.goal, route), errand);
      if (walkCost + leastCost >= best.cost) continue;
      const rivals = nearby.filter(({ foe }) => scene.atlas.isInSight(to, foe));
      let cost = price + walkCost + crossfire.costAt(hero, to, rivals);
      if (cost >= best.cost) continue;
      const threats = threatsTo(scene, missiles, hero.faction, to);
      if (threats.length > 0) this.fan.placeAt(to);
      cost += this.costOfDodging(hero, to, threats);
      if (cost < best.cost) best = { to, isFlash: true, cost };
    }
    return best;
  }

  /** The free ones, rounded as orders, of `onward` and then the places at each length and offset. */
  private placesAround(hero: Vector, onward: Vector, offsets: readonly Vector[], lengths: number[]): Vector[] {
    const { atlas, rules } = this.scene;
    const places: Vector[] = [];
    const offer = (x: number, y: number): void => {
      if (places.length >= this.effort || !atlas.isFree(x, y)) return;
      const rounded = vectorAt(orderAt(x, y, rules));
      places.push(atlas.isFree(rounded.x, rounded.y) ? rounded : { x, y });
    };
    offer(onward.x, onward.y);
    for (const length of lengths) for (const { x, y } of offsets) offer(hero.x + x * length, hero.y + y * length);
    return places;
  }

  private walkFrom(place: Vector, goal: Vector, { survey }: Route): number {
    const { atlas } = this.scene;
    return survey ? atlas.walkLength(survey, place) : gap(place, goal);
  }

  private costOfWalk(length: number, { near, far, pull }: Errand): number {
    return (pull * Math.max(0, length - far, near - length)) / this.scene.speed;
  }

  /** The damage on the best course from a place, and a little more if most courses are worse. */
  private costOfDodging(hero: Fighter, place: Vector, threats: readonly Missile[]): number {
    if (threats.length === 0) return 0;
    const damage = this.damage.fill(0);
    for (const threat of threats) {
      let hit = this.fan.coursesHit(threat, place, hero.inv_time);
      for (; hit !== 0; hit &= hit - 1) damage[firstCourse(hit)] += threat.damage;
    }
    let least = Infinity;
    let ways = 0;
    for (let course = 0; course < damage.length; course++) {
      if (damage[course] < least) [least, ways] = [damage[course], 0];
      if (damage[course] === least) ways++;
    }
    return least + FOOTWORK.cornered * (1 - ways / damage.length);
  }
}
