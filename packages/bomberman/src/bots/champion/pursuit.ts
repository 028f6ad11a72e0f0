import type { Vector } from "@agon/core";
import { type BombermanObservation, GEOMETRY, type Level, type StateReader } from "../../index.ts";
import { HEADING_COUNT, WALK } from "./headings.ts";
import { Ways } from "./ways.ts";

/** The most positions that one search for a way into a gap may try, and the frames until the next may start. */
const MAX_POSITIONS = 2000;
const FRAMES_BETWEEN_SEARCHES = 30;
/** What a whole run-up counts for: less than the way from the mouth of a gap into it, or waiting there looks better. */
const RUN_UP_CELLS = 0.25;

/** No map is this wide, in units. */
const ROW_OF_KEYS = 8192;
const keyOf = (x: number, y: number): number => x + y * ROW_OF_KEYS;

interface Step {
  readonly heading: number;
  /** In cells. It falls with each step, also with those that lead away from the gap. */
  readonly distance: number;
}

interface Visit {
  readonly place: Vector;
  readonly by?: { readonly from: Visit; readonly heading: number };
}

/**
 * Steers along the ways to the enemies. A gap between rows is only 5 units wider than a player, so a fast one can keep
 * stepping past it. It then needs a run-up, such as touching a wall to get into step.
 */
export class Pursuit {
  private readonly ways: Ways;
  /** Enough to line up with a cell and walk into it. */
  private readonly framesToNextCell: number;
  /** By position. */
  private readonly runUp = new Map<number, Step>();
  private nextSearch = 0;

  constructor(level: Level) {
    this.ways = new Ways(level);
    this.framesToNextCell = 2 * Math.ceil(GEOMETRY.cell / level.rules.player_speed) + 1;
  }

  update(seen: BombermanObservation, now: StateReader): void {
    this.ways.update(seen);
    if (seen.frame < this.nextSearch || this.runUp.has(keyOf(seen.x, seen.y))) return;
    this.runUp.clear();
    const here = { x: seen.x, y: seen.y };
    if (!this.isStuck(here, now)) return;
    this.nextSearch = seen.frame + FRAMES_BETWEEN_SEARCHES;
    const arrival = this.findRunUp(here, now);
    if (arrival) this.keepRunUp(arrival);
  }

  heading(x: number, y: number): number {
    return this.stepAt(x, y)?.heading ?? this.ways.heading(x, y);
  }

  /** To the nearest enemy, in cells. */
  distance(x: number, y: number): number {
    return this.stepAt(x, y)?.distance ?? this.ways.distance(x, y);
  }

  private stepAt(x: number, y: number): Step | undefined {
    return this.runUp.size === 0 ? undefined : this.runUp.get(keyOf(x, y));
  }

  private isStuck(from: Vector, now: StateReader): boolean {
    const { ways } = this;
    let place = from;
    for (let frame = 0; frame < this.framesToNextCell; frame++) {
      if (!ways.isOpen(place) || ways.costAt(place) < ways.costAt(from)) return false;
      place = now.positionAfter(place, WALK[ways.heading(place.x, place.y)]);
    }
    return true;
  }

  /** Breadth first over exact positions, to any cell that is further along the way. */
  private findRunUp(start: Vector, now: StateReader): Visit | undefined {
    const visits = new Map<number, Visit>([[keyOf(start.x, start.y), { place: start }]]);
    for (const from of visits.values()) {
      if (this.ways.costAt(from.place) < this.ways.costAt(start)) return from;
      for (let heading = 0; heading < HEADING_COUNT && visits.size < MAX_POSITIONS; heading++) {
        const place = now.positionAfter(from.place, WALK[heading]);
        const key = keyOf(place.x, place.y);
        if (!visits.has(key)) visits.set(key, { place, by: { from, heading } });
      }
    }
    return undefined;
  }

  private keepRunUp(arrival: Visit): void {
    const moves = [];
    for (let { by } = arrival; by; by = by.from.by) moves.push(by);
    const endDistance = this.ways.distance(arrival.place.x, arrival.place.y);
    const gainOfAStep = RUN_UP_CELLS / moves.length;
    for (const [later, { from, heading }] of moves.entries()) {
      this.runUp.set(keyOf(from.place.x, from.place.y), { heading, distance: endDistance + (later + 1) * gainOfAStep });
    }
  }
}
