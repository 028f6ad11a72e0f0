import { type Grid, isFree } from "@agon/core";
import { bestStepsTo, STEP_LENGTH, STEP_X, STEP_Y } from "./route-search.ts";

/** The same steps, each the opposite way. */
const reversed = (steps: number): number => ((steps & 0x33) << 2) | ((steps >> 2) & 0x33);

/** The shortest walks from every cell to one. It takes a byte a cell, where a distance field would take eight. */
export class Routes {
  /** From the cells that were asked about, and from those on their ways. */
  private readonly lengths = new Map<number, number>();

  private constructor(
    private readonly grid: Grid,
    readonly goal: number,
    private readonly steps: Uint8Array,
    /** Whether `steps` is for the grid turned by half. */
    private readonly isTurned: boolean,
  ) {
    this.lengths.set(goal, 0);
  }

  static to(grid: Grid, goal: number): Routes {
    return new Routes(grid, goal, bestStepsTo(grid, goal), false);
  }

  /** Those to the opposite cell, on a grid that a half turn leaves as it is. */
  turned(): Routes {
    return new Routes(this.grid, this.steps.length - 1 - this.goal, this.steps, !this.isTurned);
  }

  /** The next cell of the walk, or `cell` itself at the goal or where there is no way. */
  next(cell: number): number {
    const step = this.stepFrom(cell);
    if (step >= 0) return cell + STEP_X[step] + STEP_Y[step] * this.grid.width;
    return this.grid.cells[cell] === 0 ? cell : this.stepOutOfWall(cell);
  }

  /** In cells, or `Infinity` if there is no way. It adds up the steps from the goal on, so it rounds as the search did. */
  lengthFrom(start: number): number {
    const unknown: number[] = [];
    let length = this.lengths.get(start);
    for (let cell = start; length === undefined; length = this.lengths.get(cell)) {
      if (this.stepFrom(cell) < 0) return Infinity;
      unknown.push(cell);
      cell = this.next(cell);
    }
    for (const cell of unknown.reverse()) {
      length += STEP_LENGTH[this.stepFrom(cell)];
      this.lengths.set(cell, length);
    }
    return length;
  }

  /** The first of the best, or -1 if there is none. */
  private stepFrom(cell: number): number {
    const { steps } = this;
    const best = this.isTurned ? reversed(steps[steps.length - 1 - cell]) : steps[cell];
    return 31 - Math.clz32(best & -best);
  }

  /** To the free neighbour with the shortest walk, cutting no corner. */
  private stepOutOfWall(cell: number): number {
    const { grid } = this;
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    let best = cell;
    let shortest = Infinity;
    for (const [step, dx] of STEP_X.entries()) {
      const dy = STEP_Y[step];
      const cutsCorner = dx !== 0 && dy !== 0 && !(isFree(grid, x + dx, y) && isFree(grid, x, y + dy));
      if (cutsCorner || !isFree(grid, x + dx, y + dy)) continue;
      const next = cell + dx + dy * grid.width;
      const length = this.lengthFrom(next) + STEP_LENGTH[step];
      if (length < shortest) [best, shortest] = [next, length];
    }
    return best;
  }
}
