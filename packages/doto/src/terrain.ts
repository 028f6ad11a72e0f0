import { distance, type Vector } from "@agon/core";
import { setupFrom } from "./engine/observation.ts";
import type { Points } from "./engine/points.ts";
import type { Setup } from "./engine/setup.ts";
import type { Point } from "./maps/format.ts";
import { createRouteCache, type RouteCache } from "./route-cache.ts";
import { isInSight } from "./sight.ts";
import type { DotoBriefing } from "./types.ts";

/** A point as a map or an action has it, or anything with an `x` and a `y`, such as a hero. */
export type Place = Readonly<Point> | Vector;

/** A walk heads for a cell this far along its path, which rounds off the path's corners. */
const CELLS_AHEAD = 6;

/** The points of the query under way, as places in `spots`. */
enum Spot {
  Start = 0,
  Goal = 2,
  /** A point on the way to the goal. */
  Aim = 4,
  /** Where a move would end. */
  Step = 6,
}

// Scratch space, as bots ask in every frame, and each fractional number in an object is an allocation.
const spots: Points = new Float64Array(8);
const path: number[] = [];

function put(place: Place, spot: Spot): void {
  spots[spot] = "x" in place ? place.x : place[0];
  spots[spot + 1] = "x" in place ? place.y : place[1];
}

function putEnds(from: Place, to: Place): void {
  put(from, Spot.Start);
  put(to, Spot.Goal);
}

const pointAt = (spot: Spot): Point => [spots[spot], spots[spot + 1]];

/** As core's `moveTowards`, from the start. */
function stepTo(spot: Spot, reach: number): void {
  const dx = spots[spot] - spots[Spot.Start];
  const dy = spots[spot + 1] - spots[Spot.Start + 1];
  const gap = Math.sqrt(dx * dx + dy * dy);
  spots[Spot.Step] = gap <= reach ? spots[spot] : spots[Spot.Start] + (dx * reach) / gap;
  spots[Spot.Step + 1] = gap <= reach ? spots[spot + 1] : spots[Spot.Start + 1] + (dy * reach) / gap;
}

/**
 * Finds paths around a map's walls. The first query for a goal searches the whole map, and later
 * ones cost almost nothing, so goals that do not move are cheap. A goal in a wall stands for the nearest free cell.
 */
export class Terrain {
  private readonly setup: Setup;
  private readonly routes: RouteCache;

  constructor(briefing: DotoBriefing);
  /** @internal */
  constructor(setup: Setup);
  constructor(source: DotoBriefing | Setup) {
    this.setup = "walls" in source ? source : setupFrom(source);
    this.routes = createRouteCache(this.setup);
  }

  /** Whether a hero can stand there. */
  isFree(place: Place): boolean {
    put(place, Spot.Start);
    return this.setup.walls.isFree(spots, Spot.Start);
  }

  /** Whether the straight line between the two touches no wall. */
  hasLineOfSight(from: Place, to: Place): boolean {
    putEnds(from, to);
    return this.sees(Spot.Goal);
  }

  /** The length of the shortest walk from cell to cell, or `Infinity` if there is none. */
  walkLength(from: Place, to: Place): number {
    if (!this.isFree(from)) return Infinity;
    putEnds(from, to);
    return this.routes.to(this.cellOf(Spot.Goal)).lengthFrom(this.cellOf(Spot.Start)) * this.setup.rules.room_size;
  }

  /** The centres of the cells on a shortest walk, both ends included, or null if there is none. */
  findPath(from: Place, to: Place): Point[] | null {
    if (this.walkLength(from, to) === Infinity) return null;
    putEnds(from, to);
    return this.centresAhead(Infinity);
  }

  /** A legal `move` for one frame of the walk. It is `from` itself where there is no way on. */
  stepTowards(from: Place, to: Place): Point {
    const { human_velocity: speed, room_size } = this.setup.rules;
    putEnds(from, to);
    if (this.sees(Spot.Goal)) return pointAt(this.canStep(Spot.Goal) ? Spot.Step : Spot.Start);
    for (let index = this.tracePath(CELLS_AHEAD + speed / room_size) - 1; index >= 0; index--) {
      this.aimAt(path[index]);
      if (this.canStep(Spot.Aim) && this.sees(Spot.Aim)) return pointAt(Spot.Step);
    }
    return pointAt(Spot.Start);
  }

  /** The point furthest along the walk that one flash can reach, over any walls between. */
  flashTowards(from: Place, to: Place): Point {
    const { rules, walls } = this.setup;
    const reach = rules.flash_distance;
    putEnds(from, to);
    const start = pointAt(Spot.Start);
    const isInReach = ([x, y]: Point): boolean => distance(start[0], start[1], x, y) <= reach;
    stepTo(Spot.Goal, reach);
    const isStraight = walls.isFree(spots, Spot.Step) && (isInReach(pointAt(Spot.Goal)) || this.sees(Spot.Goal));
    if (isStraight) return pointAt(Spot.Step);
    return this.centresAhead((4 * reach) / rules.room_size).findLast(isInReach) ?? start;
  }

  /** From the start. */
  private sees(spot: Spot): boolean {
    const { setup } = this;
    return (
      setup.walls.isFree(spots, Spot.Start) &&
      setup.walls.isFree(spots, spot) &&
      isInSight(setup, spots, Spot.Start, spot)
    );
  }

  private canStep(towards: Spot): boolean {
    stepTo(towards, this.setup.rules.human_velocity);
    return this.setup.walls.isFree(spots, Spot.Step);
  }

  /** Of the nearest cell, for a point off the map. */
  private cellOf(spot: Spot): number {
    const { columns, rows } = this.setup.walls;
    const size = this.setup.rules.room_size;
    const column = Math.max(0, Math.min(columns - 1, Math.floor(spots[spot] / size))) | 0;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(spots[spot + 1] / size))) | 0;
    return column + row * columns;
  }

  /** At its centre. The map's far borders may cut a cell short. */
  private aimAt(cell: number): void {
    const { room_size: size, width, height } = this.setup.rules;
    const row = (cell / this.setup.walls.columns) | 0;
    const column = cell - row * this.setup.walls.columns;
    spots[Spot.Aim] = (column * size + Math.min((column + 1) * size, width)) / 2;
    spots[Spot.Aim + 1] = (row * size + Math.min((row + 1) * size, height)) / 2;
  }

  /** Fills `path` with the start's cell and at most `steps` more, and gives their number. */
  private tracePath(steps: number): number {
    const routes = this.routes.to(this.cellOf(Spot.Goal));
    path[0] = this.cellOf(Spot.Start);
    let length = 1;
    for (; length <= steps; length++) {
      path[length] = routes.next(path[length - 1]);
      if (path[length] === path[length - 1]) break;
    }
    return length;
  }

  private centresAhead(steps: number): Point[] {
    return Array.from({ length: this.tracePath(steps) }, (_, index) => {
      this.aimAt(path[index]);
      return pointAt(Spot.Aim);
    });
  }
}
