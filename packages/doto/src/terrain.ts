import { distance, hasLineOfSight, moveTowards, stepDownField, type Vector } from "@agon/core";
import { setupFrom } from "./engine/observation.ts";
import type { Setup } from "./engine/setup.ts";
import { createFieldCache, type FieldCache, WALKING } from "./field-cache.ts";
import type { Point } from "./maps/format.ts";
import type { DotoBriefing } from "./types.ts";

/** A point as a map or an action has it, or anything with an `x` and a `y`, such as a hero. */
export type Place = Readonly<Point> | Vector;

/** A walk heads for a cell this far along its path, which rounds off the path's corners. */
const CELLS_AHEAD = 6;

const vectorOf = (place: Place): Vector => ("x" in place ? place : { x: place[0], y: place[1] });

/**
 * Finds paths around a map's walls. The first query for a goal computes a distance field for the whole map, and later
 * ones cost almost nothing, so goals that do not move are cheap. A goal in a wall stands for the nearest free cell.
 */
export class Terrain {
  private readonly setup: Setup;
  private readonly fields: FieldCache;

  constructor(briefing: DotoBriefing);
  /** @internal */
  constructor(setup: Setup);
  constructor(source: DotoBriefing | Setup) {
    this.setup = "walls" in source ? source : setupFrom(source);
    this.fields = createFieldCache(this.setup);
  }

  /** Whether a hero can stand there. */
  isFree(place: Place): boolean {
    const { x, y } = vectorOf(place);
    return this.setup.isFree(x, y);
  }

  /** Whether the straight line between the two touches no wall. */
  hasLineOfSight(from: Place, to: Place): boolean {
    const a = vectorOf(from);
    const b = vectorOf(to);
    const { grid, rules } = this.setup;
    const size = rules.room_size;
    return this.isFree(a) && this.isFree(b) && hasLineOfSight(grid, a.x / size, a.y / size, b.x / size, b.y / size);
  }

  /** The length of the shortest walk from cell to cell, or `Infinity` if there is none. */
  walkLength(from: Place, to: Place): number {
    if (!this.isFree(from)) return Infinity;
    return this.fieldTo(vectorOf(to))[this.cellOf(vectorOf(from))] * this.setup.rules.room_size;
  }

  /** The centres of the cells on a shortest walk, both ends included, or null if there is none. */
  findPath(from: Place, to: Place): Point[] | null {
    if (this.walkLength(from, to) === Infinity) return null;
    return this.pathAhead(vectorOf(from), vectorOf(to), Infinity)
      .map((cell) => this.centreOf(cell))
      .map(({ x, y }) => [x, y]);
  }

  /** A legal `move` for one frame of the walk. It is `from` itself where there is no way on. */
  stepTowards(from: Place, to: Place): Point {
    const start = vectorOf(from);
    const goal = vectorOf(to);
    const { human_velocity: speed, room_size } = this.setup.rules;
    if (this.hasLineOfSight(start, goal)) return this.freeStep(start, goal) ?? [start.x, start.y];
    const path = this.pathAhead(start, goal, CELLS_AHEAD + speed / room_size);
    for (let index = path.length - 1; index >= 0; index--) {
      const aim = this.centreOf(path[index]);
      const step = this.freeStep(start, aim);
      if (step && this.hasLineOfSight(start, aim)) return step;
    }
    return [start.x, start.y];
  }

  /** The point furthest along the walk that one flash can reach, over any walls between. */
  flashTowards(from: Place, to: Place): Point {
    const [start, goal] = [vectorOf(from), vectorOf(to)];
    const { flash_distance: reach, room_size } = this.setup.rules;
    const isInReach = ({ x, y }: Vector): boolean => distance(start.x, start.y, x, y) <= reach;
    const straight = moveTowards(start, goal, reach);
    const landing =
      this.isFree(straight) && (isInReach(goal) || this.hasLineOfSight(start, goal))
        ? straight
        : (this.pathAhead(start, goal, (4 * reach) / room_size)
            .map((cell) => this.centreOf(cell))
            .findLast(isInReach) ?? start);
    return [landing.x, landing.y];
  }

  /** Of the nearest cell, for a point off the map. */
  private cellOf({ x, y }: Vector): number {
    const { grid, rules } = this.setup;
    const along = (value: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(value / rules.room_size))) | 0;
    return along(x, grid.width) + along(y, grid.height) * grid.width;
  }

  /** The map's far borders may cut a cell short. */
  private centreOf(cell: number): Vector {
    const { grid, rules } = this.setup;
    const middle = (index: number, border: number): number =>
      (index * rules.room_size + Math.min((index + 1) * rules.room_size, border)) / 2;
    return { x: middle(cell % grid.width, rules.width), y: middle(Math.floor(cell / grid.width), rules.height) };
  }

  private fieldTo(goal: Vector): Float64Array {
    return this.fields.to(this.cellOf(goal));
  }

  private freeStep(start: Vector, aim: Vector): Point | undefined {
    const { x, y } = moveTowards(start, aim, this.setup.rules.human_velocity);
    return this.setup.isFree(x, y) ? [x, y] : undefined;
  }

  /** The start's cell, and at most `steps` more. */
  private pathAhead(start: Vector, goal: Vector, steps: number): number[] {
    const field = this.fieldTo(goal);
    let cell = this.cellOf(start);
    const path = [cell];
    while (path.length <= steps) {
      const next = stepDownField(this.setup.grid, field, cell, WALKING);
      if (next === cell) break;
      cell = next;
      path.push(cell);
    }
    return path;
  }
}
