import type { Vector } from "@agon/core";
import type { Terrain } from "../terrain.ts";
import type { DotoBriefing, DotoObservation, Hero } from "../types.ts";
import { gap, vectorAt } from "./points.ts";

/** In each five heroes, these wait at a bonus, if there is one for them. The rest raid. */
const COLLECTORS = [1, 3];
/** A raider turns on a thief that is within this many frames' walk. */
const CHASE_FRAMES = 80;
/** A carrier cannot flash, so a crystal is left alone if it lies this many times as far from home as the nearest. */
const DETOUR = 1.5;

export const isCarrier = (hero: Hero, seen: DotoObservation): boolean =>
  seen.balls.some((ball) => ball.belong === hero.number);

/** Decides where each hero of `greedy` is heading. */
export class Goals {
  private readonly home: Vector;
  /** Those that can be walked to, nearest first. */
  private readonly bonuses: Vector[];
  private readonly longestHaul: number;

  constructor(
    private readonly briefing: DotoBriefing,
    private readonly terrain: Terrain,
  ) {
    const { map, faction, rules } = briefing;
    const birth = map.birth_places[faction][0];
    this.home = vectorAt(map.target_places[faction]);
    this.bonuses = map.bonus_places
      .map((place) => ({ place: vectorAt(place), walk: terrain.walkLength(place, birth) }))
      .filter(({ walk }) => walk < Infinity && rules.bonus_score > 0)
      .sort((a, b) => a.walk - b.walk)
      .map(({ place }) => place);
    const hauls = map.ball_places.flatMap((place, owner) => (owner === faction ? [] : [this.haul(vectorAt(place))]));
    this.longestHaul = DETOUR * Math.min(...hauls);
  }

  /** `index` is the hero's place in its faction. */
  of(hero: Hero, index: number, seen: DotoObservation): Vector {
    if (isCarrier(hero, seen)) return this.home;
    const collector = COLLECTORS.indexOf(index % 5);
    if (collector >= 0 && collector < this.bonuses.length) return this.bonuses[collector];

    const own = seen.balls[seen.faction];
    if (own.belong >= 0 && this.isAtHand(hero, own)) return own;
    const foreign = seen.balls.filter((ball) => ball !== own);
    const escorted = foreign.find((ball) => seen.humans[ball.belong]?.faction === seen.faction);
    if (escorted && this.isAtHand(hero, escorted)) return escorted;

    // A carried crystal is awaited at its own place, as a goal that moves would need a new survey in every frame.
    const prizes = foreign.map((ball) =>
      ball.belong < 0 ? ball : vectorAt(this.briefing.map.ball_places[ball.faction]),
    );
    if (this.longestHaul === Infinity && this.bonuses.length > 0) return this.bonuses[0];
    const cost = (prize: Vector): number => gap(hero, prize) + this.haul(prize);
    const nearHome = prizes.filter((prize) => this.haul(prize) <= this.longestHaul);
    return (nearHome.length > 0 ? nearHome : prizes).reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }

  private haul(prize: Vector): number {
    return this.terrain.walkLength(prize, this.home);
  }

  private isAtHand(hero: Hero, place: Vector): boolean {
    const reach = CHASE_FRAMES * this.briefing.rules.human_velocity;
    return gap(hero, place) <= reach && this.terrain.hasLineOfSight(hero, place);
  }
}
