import { type Grid, isFree } from "./grid.ts";

export interface WalkOptions {
  /** Allows diagonal steps, which cost √2 and need both side cells free. */
  readonly diagonal?: boolean;
}

// The four straight steps, then the four diagonal ones.
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

const stepCost = (step: number): number => (step < 4 ? 1 : Math.SQRT2);

/** The cell that a step from (x, y) leads to, or -1 if it cannot be taken. */
function neighbour(grid: Grid, x: number, y: number, step: number): number {
  const toX = x + STEP_X[step];
  const toY = y + STEP_Y[step];
  if (!isFree(grid, toX, toY)) return -1;
  if (step >= 4 && !(isFree(grid, toX, y) && isFree(grid, x, toY))) return -1;
  return toX + toY * grid.width;
}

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

/** For each cell, the length of the shortest walk to the nearest of `goals`; `Infinity` where there is none. */
export function distanceField(grid: Grid, goals: Iterable<number>, options: WalkOptions = {}): Float64Array {
  const { cells, width } = grid;
  const stepCount = options.diagonal ? 8 : 4;
  const offsets = Int32Array.from(STEP_X, (dx, step) => dx + STEP_Y[step] * width);
  const field = new Float64Array(cells.length).fill(Infinity);
  // Dijkstra without a heap: no step is shorter than 1, so the cells of one whole distance cannot improve each other.
  const bands: number[][] = [[...goals], [], []];
  for (const goal of bands[0]) field[goal] = 0;
  for (let whole = 0; bands.some((band) => band.length > 0); whole++) {
    for (const cell of bands[whole % 3]) {
      const open = openSteps(grid, cell);
      const soFar = field[cell];
      for (let step = 0; step < stepCount; step++) {
        if (((open >> step) & 1) === 0) continue;
        const next = cell + offsets[step];
        const length = soFar + stepCost(step);
        const known = field[next];
        if (length >= known || cells[next] !== 0) continue;
        if (known >= (length | 0) + 1) bands[(length | 0) % 3].push(next);
        field[next] = length;
      }
    }
    bands[whole % 3] = [];
  }
  return field;
}

/** The next cell of a shortest walk from `cell` to the field's goals; `cell` itself at a goal or with no way there. */
export function stepDownField(grid: Grid, field: Float64Array, cell: number, options: WalkOptions = {}): number {
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  let best = cell;
  let shortest = Infinity;
  for (let step = 0; step < (options.diagonal ? 8 : 4); step++) {
    const next = neighbour(grid, x, y, step);
    if (next < 0 || field[next] >= field[cell] || field[next] + stepCost(step) >= shortest) continue;
    best = next;
    shortest = field[next] + stepCost(step);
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
