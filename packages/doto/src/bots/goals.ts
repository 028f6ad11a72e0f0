import type { Vector } from "@agon/core";
import type { Setup } from "../engine/setup.ts";
import type { Terrain } from "../terrain.ts";
import type { Hero } from "../types.ts";
import { distanceBetween, vectorAt } from "./points.ts";
import type { Scene } from "./scene.ts";

/** In each five heroes, these wait at a bonus, if there is one for them. The rest raid. */
const COLLECTORS = [1, 3];
/** A raider turns on a thief that is within this many frames' walk. */
const CHASE_FRAMES = 80;
/** A carrier cannot flash, so a crystal is left alone if it lies this many times as far from home as the nearest. */
const DETOUR = 1.5;

type Ball = Scene["balls"][number];

export const isCarrier = (hero: Hero, scene: Scene): boolean => scene.balls.some((ball) => ball.belong === hero.number);

/** Decides where each hero of `greedy` is heading. */
export class Goals {
  private readonly home: Vector;
  /** Those that can be walked to, nearest first. */
  private readonly bonuses: Vector[];
  private readonly maxCarryDistance: number;

  constructor(
    private readonly setup: Setup,
    faction: number,
    private readonly terrain: Terrain,
  ) {
    const { map, rules } = setup;
    const birth = map.birth_places[faction][0];
    this.home = vectorAt(map.target_places[faction]);
    this.bonuses = map.bonus_places
      .map((place) => ({ place: vectorAt(place), walk: terrain.walkLength(place, birth) }))
      .filter(({ walk }) => walk < Infinity && rules.bonus_score > 0)
      .sort((a, b) => a.walk - b.walk)
      .map(({ place }) => place);
    const carryDistances = map.ball_places.flatMap((place, owner) =>
      owner === faction ? [] : [this.carryDistance(vectorAt(place))],
    );
    this.maxCarryDistance = DETOUR * Math.min(...carryDistances);
  }

  /** `index` is the hero's place in its faction. */
  of(hero: Hero, index: number, scene: Scene): Vector {
    if (isCarrier(hero, scene)) return this.home;
    const collector = COLLECTORS.indexOf(index % 5);
    if (collector >= 0 && collector < this.bonuses.length) return this.bonuses[collector];

    const own = scene.balls[scene.faction];
    if (own.belong >= 0 && this.isNearby(hero, own)) return own;
    const escorted = scene.balls.find(
      (ball) => ball !== own && ball.belong >= 0 && scene.humans[ball.belong].faction === scene.faction,
    );
    if (escorted && this.isNearby(hero, escorted)) return escorted;
    if (this.maxCarryDistance === Infinity && this.bonuses.length > 0) return this.bonuses[0];

    // It waits for a carried crystal at the crystal's own place, as a moving goal would need a new distance field in
    // every frame.
    const prizeOf = ({ belong, faction, x, y }: Ball): Vector =>
      belong < 0 ? { x, y } : vectorAt(this.setup.map.ball_places[faction]);
    if (scene.balls.length === 2) return prizeOf(scene.balls[1 - scene.faction]);
    const prizes = scene.balls.filter((ball) => ball !== own).map(prizeOf);
    const cost = (prize: Vector): number => distanceBetween(hero, prize) + this.carryDistance(prize);
    const nearHome = prizes.filter((prize) => this.carryDistance(prize) <= this.maxCarryDistance);
    return (nearHome.length > 0 ? nearHome : prizes).reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }

  private carryDistance(prize: Vector): number {
    return this.terrain.walkLength(prize, this.home);
  }

  private isNearby(hero: Hero, place: Vector): boolean {
    const reach = CHASE_FRAMES * this.setup.rules.human_velocity;
    return distanceBetween(hero, place) <= reach && this.terrain.hasLineOfSight(hero, place);
  }
}
