// What `greedy` asks the route finder for.
import { distanceSquared, type Vector } from "@agon/core";
import { cellOf, centreOf, Ground, MAX_SIDE } from "../engine/dimensions.ts";
import { type BombermanState, Player } from "../engine/state.ts";
import { type BlastForecast, NEVER } from "./blast-forecast.ts";
import type { RouteQuery } from "./route-finder.ts";

/** More than any squared distance in cells. */
const OUT_OF_REACH = 20_000;

// Scratch space, by cell.
const distances = new Int32Array(MAX_SIDE * MAX_SIDE);

const reaches = ({ x, y }: Vector, range: number, column: number, row: number): boolean =>
  distanceSquared(x, y, centreOf(column), centreOf(row)) < range * range;

/** The nearest safe cell, or else the one that stays safe longest. It avoids each cell at the time of its blast. */
export class Flight implements RouteQuery {
  readonly obstacle = Ground.Barrel;
  readonly leastDistance = 0;

  constructor(private readonly forecast: BlastForecast) {}

  canEnter(cell: number, step: number): boolean {
    const { blastIn, framesPerCell } = this.forecast;
    return Math.abs(blastIn[cell] / framesPerCell - step) > 0.5;
  }

  distanceToGoal(cell: number): number {
    return NEVER - this.forecast.blastIn[cell];
  }
}

/** A way to an enemy that no blast will reach. If there are no enemies, it leads to a barrel. */
export class Chase implements RouteQuery {
  obstacle = Ground.Barrel;
  leastDistance = 0;

  constructor(
    private readonly blastIn: Int16Array,
    /** The seats of the other teams. */
    private readonly enemies: readonly number[],
  ) {}

  /** The way keeps within reach of the trigger bomb. Another chase's `update` overwrites this one's. */
  update({ setup, tiles, players }: BombermanState, triggerBomb: Vector | undefined): void {
    const { width, height, range } = setup;
    const { blastIn, enemies } = this;
    let least = 2 * OUT_OF_REACH;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let column = 0; column < width; column++, cell++) {
        let distance = OUT_OF_REACH;
        for (let index = 0; index < enemies.length; index++) {
          const at = enemies[index] * Player.Size;
          const dx = cellOf(players[at + Player.X]) - column;
          const dy = cellOf(players[at + Player.Y]) - row;
          distance = Math.min(distance, dx * dx + dy * dy);
        }
        if (enemies.length === 0) distance = Number(tiles[cell] !== Ground.Barrel);
        else if (triggerBomb && !reaches(triggerBomb, range, column, row)) distance += OUT_OF_REACH;
        distances[cell] = distance;
        if (distance < least && blastIn[cell] === NEVER && tiles[cell] !== Ground.Rock) least = distance;
      }
    }
    this.leastDistance = least;
  }

  canEnter(cell: number): boolean {
    return this.blastIn[cell] === NEVER;
  }

  distanceToGoal(cell: number): number {
    return distances[cell];
  }
}
