// A box is smaller than a cell, so it spans one or two rows and one or two columns. Each move looks only at the lines
// of cells that its leading edge enters, which at usual speeds is most often none.
import { BOX_BOTTOM, BOX_SIDE, BOX_TOP, CELL, cellOf, EMPTY } from "./dimensions.ts";
import { Order } from "./orders.ts";
import type { BombermanState } from "./state.ts";

function isColumnBlocked({ stage, tiles }: BombermanState, column: number, y: number): boolean {
  if (column < 0 || column >= stage.width) return true;
  const top = tiles[column + cellOf(y - BOX_TOP) * stage.width];
  return top !== EMPTY || tiles[column + cellOf(y + BOX_BOTTOM - 1) * stage.width] !== EMPTY;
}

function isRowBlocked({ stage, tiles }: BombermanState, row: number, x: number): boolean {
  if (row < 0 || row >= stage.height) return true;
  const left = tiles[cellOf(x - BOX_SIDE) + row * stage.width];
  return left !== EMPTY || tiles[cellOf(x + BOX_SIDE - 1) + row * stage.width] !== EMPTY;
}

/** The x at which a player at (x, y) ends its horizontal move. */
export function moveAcross(state: BombermanState, x: number, y: number, orders: number): number {
  const { speed } = state.stage;
  if (orders & Order.Left) {
    const edge = x - BOX_SIDE;
    for (let column = cellOf(edge) - 1; column >= cellOf(edge - speed); column--) {
      if (isColumnBlocked(state, column, y)) return (column + 1) * CELL + BOX_SIDE;
    }
    return x - speed;
  }
  if (orders & Order.Right) {
    const edge = x + BOX_SIDE - 1;
    for (let column = cellOf(edge) + 1; column <= cellOf(edge + speed); column++) {
      if (isColumnBlocked(state, column, y)) return column * CELL - BOX_SIDE;
    }
    return x + speed;
  }
  return x;
}

/** The y at which a player at (x, y) ends its vertical move. */
export function moveUpOrDown(state: BombermanState, x: number, y: number, orders: number): number {
  const { speed } = state.stage;
  if (orders & Order.Up) {
    const edge = y - BOX_TOP;
    for (let row = cellOf(edge) - 1; row >= cellOf(edge - speed); row--) {
      if (isRowBlocked(state, row, x)) return (row + 1) * CELL + BOX_TOP;
    }
    return y - speed;
  }
  if (orders & Order.Down) {
    const edge = y + BOX_BOTTOM - 1;
    for (let row = cellOf(edge) + 1; row <= cellOf(edge + speed); row++) {
      if (isRowBlocked(state, row, x)) return row * CELL - BOX_BOTTOM;
    }
    return y + speed;
  }
  return y;
}
