// Which poses are legal. `rows[base + y]` is the mask of row y in the view of the seat that places the block.
import type { TetrisAction } from "../types.ts";
import { SHAPES, type Shape, shapeOf } from "./blocks.ts";
import { COLUMNS, FIELD_ROWS, FULL_ROW } from "./dimensions.ts";

/** How far a cell can lie from its pose's centre. */
const REACH = 2;

/** A set of poses. Their centres lie in the rows from `top` up to `end`, and the other rows mean nothing. */
export interface Poses {
  /** A bit for each column, at `y * 4 + direction`. */
  readonly columns: Int32Array;
  top: number;
  end: number;
}

// Scratch space, so that a search allocates nothing.
const legal = new Int32Array(FIELD_ROWS * 4);
const found: Poses = { columns: legal, top: 0, end: 0 };

// The search keeps two directions in one word, half a word apart: 0 and 1 in the first of a pair, 2 and 3 in the second.
const HALF = 16;
const pair = (low: number, high: number): number => low | (high << HALF);

/** In direction 0, a block has no cells but its centre and some of these, as `dy` and `dx`. */
const AROUND = [
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [0, 2],
];

/** By type and for each cell of `AROUND`: all bits if the block does not have that cell, and otherwise none. */
const UNUSED = Int32Array.from(
  SHAPES.filter((_, index) => index % 4 === 0).flatMap(({ dy, dx }) =>
    AROUND.map(([y, x]) => (dy.some((each, cell) => each === y && dx[cell] === x) ? 0 : -1)),
  ),
);

/** By type, and then as `Poses.columns` for the top rows: all bits if no cell of the block is above the board. */
const ON_BOARD = Int32Array.from({ length: SHAPES.length * REACH }, (_, index) => {
  const [type, y] = [1 + Math.floor(index / (REACH * 4)), (index >> 2) % REACH];
  return y + shapeOf(type, index & 3).top >= 0 ? -1 : 0;
});

/** The empty cells of a row. The floor has none. */
const emptyIn = (rows: Int32Array, base: number, y: number): number => (y < FIELD_ROWS ? rows[base + y] ^ FULL_ROW : 0);

/**
 * Every legal pose with its centre in `lastRow` or above. The next search overwrites the result.
 * Nothing moves up, so one pass from the top is enough: each row takes what falls into it, and spreads that sideways.
 */
export function findLegalPoses(type: number, rows: Int32Array, base: number, lastRow = FIELD_ROWS - 1): Poses {
  let stackTop = 0;
  while (stackTop < FIELD_ROWS && rows[base + stackTop] === 0) stackTop++;
  const top = Math.max(0, stackTop - REACH - 1);
  const at = (type - 1) * AROUND.length;
  const noWest = UNUSED[at];
  const noNorthWest = UNUSED[at + 1];
  const noNorth = UNUSED[at + 2];
  const noNorthEast = UNUSED[at + 3];
  const noEast = UNUSED[at + 4];
  const noFarEast = UNUSED[at + 5];
  let farAbove = FULL_ROW;
  let above = FULL_ROW;
  let here = emptyIn(rows, base, top);
  let below = emptyIn(rows, base, top + 1);
  // In the open air above the stack, as in row 0, whatever fits is reachable.
  let reachedLow = -1;
  let reachedHigh = -1;
  let y = top;
  for (; ; y++) {
    // Each direction is a quarter turn on from the one before: west becomes north, north east, and so on.
    const farBelow = emptyIn(rows, base, y + 2);
    const centre = pair(here, here);
    const west = pair(here << 1, above);
    const east = pair(here >> 1, below);
    const fitsLow =
      centre &
      (noWest | west) &
      (noNorthWest | pair(above << 1, above >> 1)) &
      (noNorth | pair(above, here >> 1)) &
      (noNorthEast | pair(above >> 1, below >> 1)) &
      (noEast | east) &
      (noFarEast | pair(here >> 2, farBelow));
    const fitsHigh =
      centre &
      (noWest | east) &
      (noNorthWest | pair(below >> 1, below << 1)) &
      (noNorth | pair(below, here << 1)) &
      (noNorthEast | pair(below << 1, above << 1)) &
      (noEast | west) &
      (noFarEast | pair(here << 2, farAbove));
    if (y > top) {
      const rest = (y - 1) * 4;
      legal[rest] = reachedLow & ~fitsLow & FULL_ROW;
      legal[rest + 1] = (reachedLow & ~fitsLow) >> HALF;
      legal[rest + 2] = reachedHigh & ~fitsHigh & FULL_ROW;
      legal[rest + 3] = (reachedHigh & ~fitsHigh) >> HALF;
    }
    reachedLow &= fitsLow;
    reachedHigh &= fitsHigh;
    if ((reachedLow | reachedHigh) === 0 || y > lastRow) break;
    // A step sideways or a turn on the spot, as far as it fits. The masks only gain bits, so their sum shows a change.
    for (let before = -1; before !== reachedLow + reachedHigh && reachedLow + reachedHigh !== fitsLow + fitsHigh; ) {
      before = reachedLow + reachedHigh;
      const either = reachedLow | reachedHigh;
      const turned = either | (either << HALF) | (either >> HALF);
      reachedLow = (turned | (reachedLow << 1) | (reachedLow >> 1)) & fitsLow;
      reachedHigh = (turned | (reachedHigh << 1) | (reachedHigh >> 1)) & fitsHigh;
    }
    farAbove = above;
    above = here;
    here = below;
    below = farBelow;
  }
  found.top = top;
  found.end = y;
  // A block may pass above the board, but not rest there.
  for (let index = 0; index < REACH * 4; index++) legal[index] &= ON_BOARD[(type - 1) * REACH * 4 + index];
  return found;
}

/** For a shape that lies within the walls. */
export function fits(shape: Shape, rows: Int32Array, base: number, y: number, x: number): boolean {
  if (y + shape.bottom >= FIELD_ROWS) return false;
  const top = y + shape.top;
  for (let row = top < 0 ? -top : 0; row < shape.rows.length; row++) {
    if ((rows[base + top + row] & (shape.rows[row] << (x + shape.left))) !== 0) return false;
  }
  return true;
}

export function liesInField(shape: Shape, y: number, x: number): boolean {
  return y + shape.top >= 0 && y + shape.bottom < FIELD_ROWS && x + shape.left >= 0 && x + shape.right < COLUMNS;
}

/** Whether nothing lies above any cell of a pose. */
function isClearAbove(shape: Shape, rows: Int32Array, base: number, y: number, x: number): boolean {
  const top = y + shape.top;
  let above = 0;
  for (let row = 0; row < top; row++) above |= rows[base + row];
  for (let row = 0; row < shape.rows.length; row++) {
    above |= rows[base + top + row];
    if ((above & (shape.rows[row] << (x + shape.left))) !== 0) return false;
  }
  return true;
}

/** Most moves are straight drops, which need no search. */
export function isLegal(
  type: number,
  rows: Int32Array,
  base: number,
  y: number,
  x: number,
  direction: number,
): boolean {
  const shape = shapeOf(type, direction);
  if (!liesInField(shape, y, x) || fits(shape, rows, base, y + 1, x)) return false;
  if (isClearAbove(shape, rows, base, y, x)) return true;
  const { columns, top, end } = findLegalPoses(type, rows, base, y);
  return y >= top && y < end && ((columns[y * 4 + direction] >> x) & 1) === 1;
}

export function hasLegalPose(type: number, rows: Int32Array, base: number): boolean {
  // In direction 0 every block lies within two rows and four columns. Through such a gap it comes to rest on the board.
  const open = ~(rows[base] | rows[base + 1]) & FULL_ROW;
  if ((open & (open >> 1) & (open >> 2) & (open >> 3)) !== 0) return true;
  const { columns, top, end } = findLegalPoses(type, rows, base);
  for (let index = top * 4; index < end * 4; index++) if (columns[index] !== 0) return true;
  return false;
}

/** By type, each direction that has an equivalent with a lower one, and that equivalent. */
const EQUIVALENTS = Array.from({ length: SHAPES.length / 4 }, (_, index) =>
  [1, 2, 3].flatMap((higher) => shapeOf(index + 1, higher).lowerSpellings.map((lower) => ({ higher, ...lower }))),
);

/** Removes each pose that has a legal equivalent with a lower direction. The lowest of them is never removed. */
export function keepCanonical(type: number, poses: Poses): Poses {
  const { columns, top, end } = poses;
  const equivalents = EQUIVALENTS[type - 1];
  for (let index = 0; index < equivalents.length; index++) {
    const { higher, direction, dy, dx } = equivalents[index];
    const last = Math.min(end, end - dy) * 4;
    const offset = dy * 4 + direction - higher;
    for (let at = Math.max(top, top - dy) * 4 + higher; at < last; at += 4) {
      columns[at] &= ~((columns[at + offset] << REACH) >> (REACH + dx));
    }
  }
  return poses;
}

/** In the contest's order, by which bots break ties: lowest first, then from the left, then by direction. */
export function listPoses({ columns, top, end }: Poses): TetrisAction[] {
  const list: TetrisAction[] = [];
  for (let y = end - 1; y >= top; y--) {
    const first = y * 4;
    const used = columns[first] | columns[first + 1] | columns[first + 2] | columns[first + 3];
    for (let x = 0; used >> x !== 0; x++) {
      for (let direction = 0; direction < 4; direction++) {
        if ((columns[first + direction] >> x) & 1) list.push([y, x, direction]);
      }
    }
  }
  return list;
}
