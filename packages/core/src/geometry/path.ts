import type { Grid } from "./grid.ts";

export interface WalkOptions {
  /** Allows diagonal steps, which cost √2 and need both side cells free. */
  readonly diagonal?: boolean;
}

// The four straight steps, then the four diagonal ones.
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

const STEP_COST = Float64Array.from(STEP_X, (_, step) => (step < 4 ? 1 : Math.SQRT2));
// As sets, with a bit for each step.
const STRAIGHT_STEPS = 15;
const ALL_STEPS = 255;

/** Three would do, but a remainder by four is quicker. */
const BAND_COUNT = 4;
const FIRST_BAND_SIZE = 16;

const allowedSteps = ({ diagonal }: WalkOptions): number => (diagonal ? ALL_STEPS : STRAIGHT_STEPS);

/** A bit for each straight step from a cell that leads to a free one, and for each diagonal one between two such. */
function openSteps({ width, cells }: Grid, cell: number): number {
  const x = cell % width;
  const straight =
    (x < width - 1 && cells[cell + 1] === 0 ? 1 : 0) |
    (cell + width < cells.length && cells[cell + width] === 0 ? 2 : 0) |
    (x > 0 && cells[cell - 1] === 0 ? 4 : 0) |
    (cell >= width && cells[cell - width] === 0 ? 8 : 0);
  // Diagonal step n lies between the straight steps n and n + 1.
  const following = (straight >> 1) | ((straight & 1) << 3);
  return straight | ((straight & following) << 4);
}

/** The cells whose distance has one whole part. It keeps its memory when it is emptied. */
class Band {
  cells = new Int32Array(FIRST_BAND_SIZE);
  count = 0;

  add(cell: number): void {
    if (this.count === this.cells.length) {
      const larger = new Int32Array(2 * this.count);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[this.count++] = cell;
  }
}

/** A bit for each of the eight steps that would shorten a walk. It has no branch, as none could be predicted. */
function shorteningSteps(field: Float64Array, width: number, cell: number): number {
  const straight = field[cell] + 1;
  const diagonal = field[cell] + Math.SQRT2;
  return (
    +(straight < field[cell + 1]) |
    (+(straight < field[cell + width]) << 1) |
    (+(straight < field[cell - 1]) << 2) |
    (+(straight < field[cell - width]) << 3) |
    (+(diagonal < field[cell + width + 1]) << 4) |
    (+(diagonal < field[cell + width - 1]) << 5) |
    (+(diagonal < field[cell - width - 1]) << 6) |
    (+(diagonal < field[cell - width + 1]) << 7)
  );
}

/** Takes each of the `allowed` steps from the cells of the band `whole`, which leads into one of the next two. */
function spreadBand(grid: Grid, field: Float64Array, bands: readonly Band[], whole: number, allowed: number): void {
  const { cells, width } = grid;
  const band = bands[whole % BAND_COUNT];
  for (let index = 0; index < band.count; index++) {
    const cell = band.cells[index];
    const soFar = field[cell];
    // It has since been found to belong to an earlier band.
    if (soFar < whole) continue;
    let steps = openSteps(grid, cell) & allowed;
    if (steps === ALL_STEPS) steps = shorteningSteps(field, width, cell);
    for (; steps !== 0; steps &= steps - 1) {
      const step = 31 - Math.clz32(steps & -steps);
      const next = cell + STEP_X[step] + STEP_Y[step] * width;
      const length = soFar + STEP_COST[step];
      const known = field[next];
      if (length >= known || cells[next] !== 0) continue;
      if (known >= (length | 0) + 1) bands[(length | 0) % BAND_COUNT].add(next);
      field[next] = length;
    }
  }
  band.count = 0;
}

/** For each cell, the length of the shortest walk to the nearest of `goals`; `Infinity` where there is none. */
export function distanceField(grid: Grid, goals: Iterable<number>, options: WalkOptions = {}): Float64Array {
  const field = new Float64Array(grid.cells.length).fill(Infinity);
  // Dijkstra without a heap: no step is shorter than 1, so the cells of one whole distance cannot improve each other.
  const bands = Array.from({ length: BAND_COUNT }, () => new Band());
  for (const goal of goals) {
    if (field[goal] !== Infinity) continue;
    field[goal] = 0;
    bands[0].add(goal);
  }
  for (let whole = 0; bands.some((band) => band.count > 0); whole++) {
    spreadBand(grid, field, bands, whole, allowedSteps(options));
  }
  return field;
}

/** The next cell of a shortest walk from `cell` to the field's goals; `cell` itself at a goal or with no way there. */
export function stepDownField(grid: Grid, field: Float64Array, cell: number, options: WalkOptions = {}): number {
  const open = openSteps(grid, cell) & allowedSteps(options);
  const here = field[cell];
  let best = cell;
  let shortest = Infinity;
  for (let step = 0; open >> step !== 0; step++) {
    if (((open >> step) & 1) === 0) continue;
    const next = cell + STEP_X[step] + STEP_Y[step] * grid.width;
    if (field[next] >= here || field[next] + STEP_COST[step] >= shortest || grid.cells[next] !== 0) continue;
    best = next;
    shortest = field[next] + STEP_COST[step];
  }
  return best;
}

/** The cells of a shortest walk, both ends included, or null if there is none. */
export function findPath(grid: Grid, from: number, to: number, options: WalkOptions = {}): number[] | null {
  if (grid.cells[to] !== 0) return null;
  const field = distanceField(grid, [to], options);
  if (field[from] === Infinity) return null;
  const path = [from];
  while (path[path.length - 1] !== to) path.push(stepDownField(grid, field, path[path.length - 1], options));
  return path;
}

/** Whether every free cell can be reached from every other through cell edges. */
export function isConnected(grid: Grid): boolean {
  const first = grid.cells.indexOf(0);
  if (first < 0) return true;
  return distanceField(grid, [first]).every((length, cell) => length < Infinity || grid.cells[cell] !== 0);
}
