// A coarse picture of the whole field, in 32 by 32 cells.
import { ALIVE, PRESENT } from "../engine/constants.ts";
import type { Points } from "../engine/points.ts";
import { copyPosition } from "../engine/positions.ts";
import type { Setup } from "../engine/setup.ts";
import type { DotoState } from "../engine/state.ts";
import { facingOf } from "./viewpoint.ts";

export const SIDE = 32;
const CELLS = SIDE * SIDE;

/** Where several things share a cell, the highest is shown. */
export enum Code {
  Free,
  SomeWall,
  MostlyWall,
  EnemyHome,
  OwnHome,
  Bonus,
  OwnHero,
  EnemyHero,
  OwnCrystal,
  EnemyCrystal,
  Count,
}

const spot: Points = new Float64Array(2);

function coarseWalls({ walls }: Setup): Uint8Array {
  const edge = (index: number, length: number): number => Math.floor((index * length) / SIDE);
  return new Uint8Array(CELLS).map((_, cell) => {
    const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
    const [left, top] = [edge(column, walls.columns), edge(row, walls.rows)];
    const right = Math.max(left + 1, edge(column + 1, walls.columns));
    const bottom = Math.max(top + 1, edge(row + 1, walls.rows));
    let count = 0;
    for (let x = left; x < right; x++) {
      if (!walls.hasWallIn(x, top, bottom - 1)) continue;
      for (let y = top; y < bottom; y++) count += walls.cell(x, y);
    }
    if (count === 0) return Code.Free;
    return 2 * count > (right - left) * (bottom - top) ? Code.MostlyWall : Code.SomeWall;
  });
}

/** One faction's grids. */
export class GridWriter {
  /** What never changes in a match, as this faction sees it. */
  private readonly staticGrids = new WeakMap<Setup, Uint8Array>();
  /** Cells to a unit of x, and of y. */
  private readonly scale: Float64Array;
  // The grid that is being written.
  private grid: Uint8Array = new Uint8Array(0);
  private origin = 0;
  private facing = 1;

  constructor(
    { rules }: Setup,
    private readonly faction: number,
  ) {
    this.scale = Float64Array.of(SIDE / rules.width, SIDE / rules.height);
  }

  write(state: DotoState, grid: Uint8Array, row: number): void {
    const { faction } = this;
    const { setup, deathTime, ballX, ballY, bonusTimer } = state;
    grid.set(this.staticGrids.get(setup) ?? this.makeStaticGrid(setup), row * CELLS);
    this.aimAt(setup, grid, row);

    for (let place = 0; place < bonusTimer.length; place++) {
      if (bonusTimer[place] === PRESENT) this.mark(setup.bonuses, 2 * place, Code.Bonus);
    }
    for (let hero = 0; hero < deathTime.length; hero++) {
      if (deathTime[hero] !== ALIVE) continue;
      copyPosition(state, hero, spot, 0);
      this.mark(spot, 0, setup.factionOf[hero] === faction ? Code.OwnHero : Code.EnemyHero);
    }
    for (let ball = 0; ball < ballX.length; ball++) {
      spot[0] = ballX[ball];
      spot[1] = ballY[ball];
      this.mark(spot, 0, ball === faction ? Code.OwnCrystal : Code.EnemyCrystal);
    }
  }

  /** A dead hero is where it died. */
  cellOfHero(state: DotoState, hero: number): number {
    copyPosition(state, hero, spot, 0);
    const cell = this.unturnedCell(spot, 0);
    return facingOf(state.setup, this.faction) > 0 ? cell : CELLS - 1 - cell;
  }

  private makeStaticGrid(setup: Setup): Uint8Array {
    const staticGrid = coarseWalls(setup);
    this.aimAt(setup, staticGrid, 0);
    if (this.facing < 0) staticGrid.reverse();
    for (const owner of setup.seatNumbers) {
      this.mark(setup.targets, 2 * owner, owner === this.faction ? Code.OwnHome : Code.EnemyHome);
    }
    this.staticGrids.set(setup, staticGrid);
    return staticGrid;
  }

  /** Turning the field by half reverses the order of its cells. */
  private aimAt(setup: Setup, grid: Uint8Array, row: number): void {
    this.grid = grid;
    this.facing = facingOf(setup, this.faction);
    this.origin = row * CELLS + (this.facing > 0 ? 0 : CELLS - 1);
  }

  /** A map may put a place beyond the field. */
  private unturnedCell(points: Points, at: number): number {
    const column = Math.max(0, Math.min(SIDE - 1, (points[at] * this.scale[0]) | 0));
    const row = Math.max(0, Math.min(SIDE - 1, (points[at + 1] * this.scale[1]) | 0));
    return row * SIDE + column;
  }

  private mark(points: Points, at: number, code: Code): void {
    const cell = this.origin + this.facing * this.unturnedCell(points, at);
    if (this.grid[cell] < code) this.grid[cell] = code;
  }
}
