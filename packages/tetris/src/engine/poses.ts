// Which poses are legal. `rows[base + y]` is the mask of row y in the view of the seat that places the block.
import type { TetrisAction } from "../types.ts";
import { type Shape, shapeOf } from "./blocks.ts";
import { COLUMNS, FIELD_ROWS, FULL_ROW } from "./dimensions.ts";

/** How far a cell can lie from its pose's centre. */
const REACH = 2;

// Scratch space, so that a search allocates nothing.
/** The empty cells of row y are at `y + REACH`, moved up by `REACH` bits so that every shift of them is to the right. */
const empty = new Int32Array(REACH + FIELD_ROWS + REACH + 1).fill(FULL_ROW << REACH, 0, REACH);
/** The columns of the legal poses, at `y * 4 + direction`. */
const legal = new Int32Array(FIELD_ROWS * 4);

// The search keeps two directions in one word, half a word apart: 0 and 1 in the first of a pair, 2 and 3 in the second.
const HALF = 16;
/** The columns at which the block fits with its centre in row y, as the pair at `2 * y`. */
const fitting = new Int32Array(2 * (FIELD_ROWS + 1));

/** Adds one direction to `fitting`, from row `first` down. */
function findFits({ dy, dx }: Shape, direction: number, first: number): void {
  const y0 = REACH + dy[0];
  const y1 = REACH + dy[1];
  const y2 = REACH + dy[2];
  const y3 = REACH + dy[3];
  const x0 = REACH + dx[0];
  const x1 = REACH + dx[1];
  const x2 = REACH + dx[2];
  const x3 = REACH + dx[3];
  const shift = HALF * (direction & 1);
  for (let y = first; y < FIELD_ROWS; y++) {
    const columns = (empty[y + y0] >> x0) & (empty[y + y1] >> x1) & (empty[y + y2] >> x2) & (empty[y + y3] >> x3);
    fitting[2 * y + (direction >> 1)] |= columns << shift;
  }
}

/**
 * The columns of every legal pose, at `y * 4 + direction`. The next search overwrites the result.
 * Nothing moves up, so one pass from the top is enough: each row takes what falls into it, and spreads that sideways.
 */
export function findLegalPoses(type: number, rows: Int32Array, base: number): Int32Array {
  let stackTop = FIELD_ROWS;
  for (let y = FIELD_ROWS - 1; y >= 0; y--) {
    empty[y + REACH] = (~rows[base + y] & FULL_ROW) << REACH;
    if (rows[base + y] !== 0) stackTop = y;
    legal[y * 4] = legal[y * 4 + 1] = legal[y * 4 + 2] = legal[y * 4 + 3] = 0;
    fitting[2 * y] = fitting[2 * y + 1] = 0;
  }
  // In the open air above the stack, as in row 0, whatever fits is reachable.
  let y = Math.max(0, stackTop - REACH - 1);
  for (let direction = 0; direction < 4; direction++) findFits(shapeOf(type, direction), direction, y);

  let reachedLow = fitting[2 * y];
  let reachedHigh = fitting[2 * y + 1];
  for (; (reachedLow | reachedHigh) !== 0; y++) {
    const belowLow = fitting[2 * y + 2];
    const belowHigh = fitting[2 * y + 3];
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
  // A block may pass above the board, but not rest there.
  for (let direction = 0; direction < 4; direction++) {
    for (let row = -shapeOf(type, direction).top - 1; row >= 0; row--) legal[row * 4 + direction] = 0;
  }
  return legal;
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
function hasOpenSky(shape: Shape, rows: Int32Array, base: number, y: number, x: number): boolean {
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
  if (hasOpenSky(shape, rows, base, y, x)) return true;
  return ((findLegalPoses(type, rows, base)[y * 4 + direction] >> x) & 1) === 1;
}

export function hasLegalPose(type: number, rows: Int32Array, base: number): boolean {
  // In direction 0 every block lies within two rows, so under two empty ones it comes to rest on the board.
  if ((rows[base] | rows[base + 1]) === 0) return true;
  const poses = findLegalPoses(type, rows, base);
  for (let index = 0; index < poses.length; index++) if (poses[index] !== 0) return true;
  return false;
}

/** Takes each pose out that has a legal spelling with a lower direction. */
export function keepCanonical(type: number, poses: Int32Array): Int32Array {
  // From the highest direction down, so that the lower ones are still whole when they are looked up.
  for (let direction = 3; direction > 0; direction--) {
    const { lowerSpellings } = shapeOf(type, direction);
    for (let index = 0; index < lowerSpellings.length; index++) {
      const { direction: lower, dy, dx } = lowerSpellings[index];
      for (let y = Math.max(0, -dy); y < FIELD_ROWS && y + dy < FIELD_ROWS; y++) {
        poses[y * 4 + direction] &= ~((poses[(y + dy) * 4 + lower] << REACH) >> (REACH + dx));
      }
    }
  }
  return poses;
}

/** In the contest's order, by which bots break ties: lowest first, then from the left, then by direction. */
export function listPoses(poses: Int32Array): TetrisAction[] {
  const list: TetrisAction[] = [];
  for (let y = FIELD_ROWS - 1; y >= 0; y--) {
    const first = y * 4;
    const columns = poses[first] | poses[first + 1] | poses[first + 2] | poses[first + 3];
    for (let x = 0; columns >> x !== 0; x++) {
      for (let direction = 0; direction < 4; direction++) {
        if ((poses[first + direction] >> x) & 1) list.push([y, x, direction]);
      }
    }
  }
  return list;
}
