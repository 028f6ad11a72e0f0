import type { Vector } from "@agon/core";
import { NOBODY, TOLERANCE } from "../engine/constants.ts";
import { isCarrying } from "../engine/obstacles.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import type { Terrain } from "../terrain.ts";
import { distanceBetween, vectorAt } from "./points.ts";

/** In each five heroes, these wait at a bonus, if there is one for them. The rest raid. */
const COLLECTORS = [1, 3];
/** A raider turns on a thief that is within this many frames' walk. */
const CHASE_FRAMES = 80;
/** A carrier cannot flash, so a crystal is left alone if it lies this many times as far from home as the nearest. */
const DETOUR = 1.5;

const ballAt = ({ ballX, ballY }: DotoState, ball: number): Vector => ({ x: ballX[ball], y: ballY[ball] });

/** A raider waits for a carried crystal at the crystal's own place, as a moving goal would need a new search in every frame. */
function prizeOf(state: DotoState, ball: number): Vector {
  return state.carrier[ball] === NOBODY ? ballAt(state, ball) : vectorAt(state.setup.map.ball_places[ball]);
}

/**
 * The walks from the places to the birth. Where collectors need the routes to all the places anyway, those serve, and
 * spare a search. They round differently, so they may not settle a tie.
 */
function walksBetween(places: readonly Vector[], birth: Vector, terrain: Terrain): number[] {
  if (places.length === COLLECTORS.length && places.every((place) => terrain.isFree(place))) {
    const walks = places.map((place) => terrain.walkLength(birth, place));
    if (Math.abs(walks[0] - walks[1]) > TOLERANCE) return walks;
  }
  return places.map((place) => terrain.walkLength(place, birth));
}

/** Decides where each hero of `greedy` is heading. */
export class Goals {
  private readonly home: Vector;
  /** Those that can be walked to, nearest first. */
  private readonly bonuses: Vector[];
  private readonly maxCarryDistance: number;

  constructor(
    private readonly setup: Setup,
    private readonly faction: number,
    private readonly terrain: Terrain,
  ) {
    const { map, rules } = setup;
    const birth = map.birth_places[faction][0];
    this.home = vectorAt(map.target_places[faction]);
    const bonuses = map.bonus_places.map(vectorAt);
    this.bonuses = walksBetween(bonuses, vectorAt(birth), terrain)
      .map((walk, index) => ({ place: bonuses[index], walk }))
      .filter(({ walk }) => walk < Infinity && rules.bonus_score > 0)
      .sort((a, b) => a.walk - b.walk)
      .map(({ place }) => place);
    const carryDistances = map.ball_places.flatMap((place, owner) =>
      owner === faction ? [] : [this.carryDistance(vectorAt(place))],
    );
    this.maxCarryDistance = DETOUR * Math.min(...carryDistances);
  }

  /** `index` is the hero's place in its faction, and `from` is where it stands. */
  of(state: DotoState, hero: number, index: number, from: Vector): Vector {
    const { faction } = this;
    const { carrier, setup } = state;
    if (isCarrying(state, hero)) return this.home;
    const collector = COLLECTORS.indexOf(index % 5);
    if (collector >= 0 && collector < this.bonuses.length) return this.bonuses[collector];

    if (carrier[faction] !== NOBODY && this.isNearby(from, ballAt(state, faction))) return ballAt(state, faction);
    const escorted = this.carriedByAlly(state);
    if (escorted && this.isNearby(from, escorted)) return escorted;
    if (this.maxCarryDistance === Infinity && this.bonuses.length > 0) return this.bonuses[0];
    return setup.factionCount === 2 ? prizeOf(state, 1 - faction) : this.bestPrize(state, from);
  }

  /** The first such crystal. */
  private carriedByAlly(state: DotoState): Vector | undefined {
    const { carrier, setup } = state;
    for (let ball = 0; ball < carrier.length; ball++) {
      if (ball === this.faction || carrier[ball] === NOBODY) continue;
      if (setup.factionOf[carrier[ball] | 0] === this.faction) return ballAt(state, ball);
    }
    return undefined;
  }

  private bestPrize(state: DotoState, from: Vector): Vector {
    const prizes = state.setup.seatNumbers.filter((ball) => ball !== this.faction).map((ball) => prizeOf(state, ball));
    const cost = (prize: Vector): number => distanceBetween(from, prize) + this.carryDistance(prize);
    const nearHome = prizes.filter((prize) => this.carryDistance(prize) <= this.maxCarryDistance);
    return (nearHome.length > 0 ? nearHome : prizes).reduce((a, b) => (cost(b) < cost(a) ? b : a));
  }

  private carryDistance(prize: Vector): number {
    return this.terrain.walkLength(prize, this.home);
  }

  private isNearby(hero: Vector, place: Vector): boolean {
    const reach = CHASE_FRAMES * this.setup.rules.human_velocity;
    return distanceBetween(hero, place) <= reach && this.terrain.hasLineOfSight(hero, place);
  }
}
