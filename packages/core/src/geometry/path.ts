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

/** For each cell, the length of the shortest walk to the nearest of `goals`; `Infinity` where there is none. */
export function distanceField(grid: Grid, goals: Iterable<number>, options: WalkOptions = {}): Float64Array {
  const stepCount = options.diagonal ? 8 : 4;
  const field = new Float64Array(grid.cells.length).fill(Infinity);
  // Dijkstra without a heap: no step is shorter than 1, so the cells of one whole distance cannot improve each other.
  const bands: number[][] = [[...goals], [], []];
  for (const goal of bands[0]) field[goal] = 0;
  for (let whole = 0; bands.some((band) => band.length > 0); whole++) {
    const band = bands[whole % 3];
    for (const cell of band) {
      const x = cell % grid.width;
      const y = (cell - x) / grid.width;
      for (let step = 0; step < stepCount; step++) {
        const next = neighbour(grid, x, y, step);
        const length = field[cell] + stepCost(step);
        if (next < 0 || length >= field[next]) continue;
        if (Math.floor(length) !== Math.floor(field[next])) bands[Math.floor(length) % 3].push(next);
        field[next] = length;
      }
    }
    band.length = 0;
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
