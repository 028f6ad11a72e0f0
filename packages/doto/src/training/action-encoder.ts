import { ALIVE } from "../engine/constants.ts";
import { flashObstacle, meteorObstacle, moveObstacle, muzzle, shotObstacle } from "../engine/obstacles.ts";
import { orders, readOrders } from "../engine/orders.ts";
import { copyPoint, type Points } from "../engine/points.ts";
import { copyPosition } from "../engine/positions.ts";
import { clone, type DotoState } from "../engine/state.ts";
import { type ActionDecoder, AT_NEAREST_ENEMY, HERO_CHOICES, Length, Part } from "./actions.ts";

/** Where `muzzle` has a shot's direction. */
const SHOT_DIRECTION = 2;

// What one hero's orders would do: where it would stand, which way its fireball would fly, and where its meteor would
// fall.
const landing: Points = new Float64Array(2);
const flight: Points = new Float64Array(2);
const impact: Points = new Float64Array(2);
/** Where the numbers that were chosen take the hero. */
const chosenLanding: Points = new Float64Array(2);

function squaredGap(wanted: Points, points: Points, at: number): number {
  const dx = points[at] - wanted[0];
  const dy = points[at + 1] - wanted[1];
  return dx * dx + dy * dy;
}

function placeHero(state: DotoState, hero: number, point: Points): void {
  state.x[hero] = point[0];
  state.y[hero] = point[1];
}

/**
 * Finds the numbers whose effect is nearest to that of a faction's orders. It puts each choice into the engine's
 * `orders`, so the rules themselves say which would be carried out. An order that they would refuse becomes 0.
 */
export class ActionEncoder {
  /** The match with the heroes where they stand after their moves, which is where attacks start. */
  private moved: DotoState | undefined;

  constructor(private readonly decoder: ActionDecoder) {}

  encode(state: DotoState, action: unknown, numbers: Int32Array, start: number): true {
    const { decoder } = this;
    const { setup, deathTime } = state;
    numbers.fill(0, start, start + decoder.choices.length);
    if (!readOrders(action, decoder.faction, setup)) return true;
    decoder.face(setup);
    const moved = clone(state, this.moved);
    this.moved = moved;
    for (let hero = decoder.faction, at = start; hero < setup.heroCount; hero += setup.factionCount, at += Part.Count) {
      if (deathTime[hero] === ALIVE) this.encodeHero(state, moved, hero, numbers, at);
    }
    return true;
  }

  private encodeHero(state: DotoState, moved: DotoState, hero: number, numbers: Int32Array, at: number): void {
    const flashes = orders.flash[hero] === 1 && flashObstacle(state, hero) === null;
    if (flashes || moveObstacle(state, hero) === null) copyPoint(orders.move, 2 * hero, landing, 0);
    else copyPosition(state, hero, landing, 0);
    placeHero(moved, hero, landing);
    const shoots = shotObstacle(moved, hero) === null;
    copyPoint(muzzle, SHOT_DIRECTION, flight, 0);
    const casts = meteorObstacle(moved, hero) === null;
    copyPoint(orders.meteor, 2 * hero, impact, 0);

    this.chooseMove(state, hero, flashes, numbers, at);
    placeHero(moved, hero, chosenLanding);
    if (shoots) this.chooseShot(state, moved, hero, numbers, at);
    if (casts) this.chooseMeteor(state, moved, hero, numbers, at);
  }

  /** A flash is spent only where the orders spend one. */
  private chooseMove(state: DotoState, hero: number, flashes: boolean, numbers: Int32Array, at: number): void {
    copyPosition(state, hero, chosenLanding, 0);
    let least = squaredGap(landing, chosenLanding, 0);
    for (let length = flashes ? Length.Flash : Length.Step; length >= Length.Step; length--) {
      for (let direction = 1; direction < HERO_CHOICES[Part.Move]; direction++) {
        this.decoder.point(state, hero, direction, length, orders.move, 2 * hero);
        const gap = squaredGap(landing, orders.move, 2 * hero);
        if (gap >= least || !state.setup.walls.isFree(orders.move, 2 * hero)) continue;
        least = gap;
        copyPoint(orders.move, 2 * hero, chosenLanding, 0);
        numbers[at + Part.Move] = direction;
        numbers[at + Part.Flash] = Number(length === Length.Flash);
      }
    }
  }

  /** Here and for a meteor, the nearest enemy is tried first, and so wins a tie with a heading. */
  private chooseShot(state: DotoState, moved: DotoState, hero: number, numbers: Int32Array, at: number): void {
    let least = Infinity;
    for (let direction = AT_NEAREST_ENEMY; direction > 0; direction--) {
      this.decoder.point(state, hero, direction, Length.Aim, orders.shoot, 2 * hero);
      if (shotObstacle(moved, hero) !== null) continue;
      const gap = squaredGap(flight, muzzle, SHOT_DIRECTION);
      if (gap >= least) continue;
      least = gap;
      numbers[at + Part.Shoot] = direction;
    }
  }

  private chooseMeteor(state: DotoState, moved: DotoState, hero: number, numbers: Int32Array, at: number): void {
    let least = Infinity;
    for (let direction = AT_NEAREST_ENEMY; direction > 0; direction--) {
      for (let reach = 0; reach < HERO_CHOICES[Part.MeteorReach]; reach++) {
        this.decoder.point(state, hero, direction, Length.FirstReach + reach, orders.meteor, 2 * hero);
        const gap = squaredGap(impact, orders.meteor, 2 * hero);
        if (gap >= least || meteorObstacle(moved, hero) !== null) continue;
        least = gap;
        numbers[at + Part.Meteor] = direction;
        numbers[at + Part.MeteorReach] = reach;
      }
    }
  }
}
