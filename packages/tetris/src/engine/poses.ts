// Which poses are legal. `rows[base + y]` is the mask of row y in the view of the seat that places the block.
import type { TetrisAction } from "../types.ts";
import { SHAPES, type Shape, shapeOf } from "./blocks.ts";
import { COLUMNS, FIELD_ROWS, FULL_ROW } from "./dimensions.ts";

/** How far a cell can lie from its pose's centre. */
const REACH = 2;

/** A set of poses. Their centres lie in the rows from `top` up to `end`, so the other rows can be skipped. */
export interface Poses {
  /** A bit for each column, at `y * 4 + direction`. */
  readonly columns: Int32Array;
  top: number;
  end: number;
}

// Scratch space, so that a search allocates nothing.
/** The empty cells of row y are at `y + REACH`, moved up by `REACH` bits so that every shift of them is to the right. */
const empty = new Int32Array(REACH + FIELD_ROWS + REACH + 1).fill(FULL_ROW << REACH, 0, REACH);
const legal = new Int32Array(FIELD_ROWS * 4);
const NO_COLUMNS = legal.slice();
const found: Poses = { columns: legal, top: 0, end: 0 };

// The search keeps two directions in one word, half a word apart: 0 and 1 in the first of a pair, 2 and 3 in the second.
const HALF = 16;

/** By type and direction, the row and the shift in `empty` of each of the three cells around the centre. */
const NEIGHBOURS = Int32Array.from(
  SHAPES.flatMap(({ dy, dx }) =>
    dy.flatMap((y, cell) => (y === 0 && dx[cell] === 0 ? [] : [REACH + y, REACH + dx[cell]])),
  ),
);

/** The columns at which the shape with this place in `SHAPES` fits with its centre in row y. */
function fitsInRow(shape: number, y: number): number {
  const at = 6 * shape;
  return (
    (empty[y + REACH] >> REACH) &
    (empty[y + NEIGHBOURS[at]] >> NEIGHBOURS[at + 1]) &
    (empty[y + NEIGHBOURS[at + 2]] >> NEIGHBOURS[at + 3]) &
    (empty[y + NEIGHBOURS[at + 4]] >> NEIGHBOURS[at + 5])
  );
}

const pairFitsInRow = (shape: number, y: number): number => fitsInRow(shape, y) | (fitsInRow(shape + 1, y) << HALF);

/**
 * Every legal pose with its centre in `lastRow` or above. The next search overwrites the result.
 * Nothing moves up, so one pass from the top is enough: each row takes what falls into it, and spreads that sideways.
 */
export function findLegalPoses(type: number, rows: Int32Array, base: number, lastRow = FIELD_ROWS - 1): Poses {
  let stackTop = FIELD_ROWS;
  for (let y = FIELD_ROWS - 1; y >= 0; y--) {
    const row = rows[base + y];
    empty[y + REACH] = (row ^ FULL_ROW) << REACH;
    if (row !== 0) stackTop = y;
  }
  legal.set(NO_COLUMNS);
  // In the open air above the stack, as in row 0, whatever fits is reachable.
  let y = Math.max(0, stackTop - REACH - 1);
  found.top = y;
  const first = (type - 1) * 4;
  let reachedLow = pairFitsInRow(first, y);
  let reachedHigh = pairFitsInRow(first + 2, y);
  for (; (reachedLow | reachedHigh) !== 0 && y <= lastRow; y++) {
    const belowLow = pairFitsInRow(first, y + 1);
    const belowHigh = pairFitsInRow(first + 2, y + 1);
    legal[y * 4] = reachedLow & ~belowLow & FULL_ROW;
    legal[y * 4 + 1] = (reachedLow & ~belowLow) >> HALF;
    legal[y * 4 + 2] = reachedHigh & ~belowHigh & FULL_ROW;
    legal[y * 4 + 3] = (reachedHigh & ~belowHigh) >> HALF;

    reachedLow &= belowLow;
    reachedHigh &= belowHigh;
    // A step sideways or a turn on the spot, as far as it fits. The masks only gain bits, so their sum shows a change.
    for (let before = -1; before !== reachedLow + reachedHigh && reachedLow + reachedHigh !== belowLow + belowHigh; ) {
      before = reachedLow + reachedHigh;
      const either = reachedLow | reachedHigh;
      const turned = either | (either << HALF) | (either >> HALF);
      reachedLow = (turned | (reachedLow << 1) | (reachedLow >> 1)) & belowLow;
      reachedHigh = (turned | (reachedHigh << 1) | (reachedHigh >> 1)) & belowHigh;
    }
  }
  found.end = y;
  // A block may pass above the board, but not rest there.
  for (let direction = 0; direction < 4 && found.top < REACH; direction++) {
    for (let row = -shapeOf(type, direction).top - 1; row >= 0; row--) legal[row * 4 + direction] = 0;
  }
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
  return ((findLegalPoses(type, rows, base, y).columns[y * 4 + direction] >> x) & 1) === 1;
}

export function hasLegalPose(type: number, rows: Int32Array, base: number): boolean {
  // In direction 0 every block lies within two rows and four columns. Through such a gap it comes to rest on the board.
  const open = ~(rows[base] | rows[base + 1]) & FULL_ROW;
  if ((open & (open >> 1) & (open >> 2) & (open >> 3)) !== 0) return true;
  const { columns, top, end } = findLegalPoses(type, rows, base);
  for (let index = top * 4; index < end * 4; index++) if (columns[index] !== 0) return true;
  return false;
}

/** Removes each pose that has a legal equivalent with a lower direction. */
export function keepCanonical(type: number, poses: Poses): Poses {
  const { columns, top, end } = poses;
  // From the highest direction down, so that the lower ones are still whole when they are looked up.
  for (let direction = 3; direction > 0; direction--) {
    const { lowerSpellings } = shapeOf(type, direction);
    for (let index = 0; index < lowerSpellings.length; index++) {
      const { direction: lower, dy, dx } = lowerSpellings[index];
      for (let y = Math.max(top, top - dy); y < end && y + dy < end; y++) {
        columns[y * 4 + direction] &= ~((columns[(y + dy) * 4 + lower] << REACH) >> (REACH + dx));
      }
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
