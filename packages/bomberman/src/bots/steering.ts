// Turns a route over cells into moves. Nothing guides a player round a corner, so it must line up with each gap.
import type { Vector } from "@agon/core";
import { Box, cellAt, Units } from "../engine/dimensions.ts";
import { positionAfterOrders } from "../engine/movement.ts";
import { Order } from "../engine/orders.ts";
import type { BombermanState } from "../engine/state.ts";

export const HEADINGS: readonly number[] = [0, Order.Left, Order.Right]
  .flatMap((across) => [across, across | Order.Up, across | Order.Down])
  .slice(1);

/** The most positions that one search for a way through a gap may try. */
const MAX_POSITIONS = 1500;

/** One frame's orders, and where they lead. */
export interface Move extends Vector {
  readonly orders: number;
}

function moveFrom(state: BombermanState, from: Vector, orders: number): Move {
  const { x, y } = positionAfterOrders(state, from, orders);
  return { orders, x, y };
}

/** The orders that bring a player's box nearer to lying wholly within the cell. */
function headingInto(cell: number, width: number, { x, y }: Vector): number {
  const left = (cell % width) * Units.Cell;
  const top = Math.floor(cell / width) * Units.Cell;
  const across = x - Box.Side < left ? Order.Right : x + Box.Side > left + Units.Cell ? Order.Left : 0;
  return across | (y - Box.Top < top ? Order.Down : y + Box.Bottom > top + Units.Cell ? Order.Up : 0);
}

/** Heads for the cell, sliding along whatever is in the way, for `count` frames or until `hasArrived`. */
export function headFor(
  state: BombermanState,
  from: Vector,
  cell: number,
  count: number,
  hasArrived?: (position: Vector) => boolean,
): Move[] {
  const moves: Move[] = [];
  for (let position = from; moves.length < count && !hasArrived?.(position); position = moves[moves.length - 1]) {
    moves.push(moveFrom(state, position, headingInto(cell, state.setup.width, position)));
  }
  return moves;
}

/** A breadth-first search over exact positions. It finds tricks such as touching a wall to line up with a gap. */
function searchMoves(state: BombermanState, from: Vector, hasArrived: (position: Vector) => boolean): Move[] {
  const keyOf = ({ x, y }: Vector): number => x + y * state.setup.width * Units.Cell;
  const reached = [{ move: moveFrom(state, from, 0), parent: -1 }];
  const seen = new Set([keyOf(from)]);
  for (let parent = 0; parent < reached.length && reached.length < MAX_POSITIONS; parent++) {
    for (const orders of HEADINGS) {
      const move = moveFrom(state, reached[parent].move, orders);
      if (seen.has(keyOf(move))) continue;
      seen.add(keyOf(move));
      reached.push({ move, parent });
      if (!hasArrived(move)) continue;
      const moves = [move];
      for (let index = parent; index > 0; index = reached[index].parent) moves.push(reached[index].move);
      return moves.reverse();
    }
  }
  return [];
}

/** The moves that take a player from the first cell of a route into a later one. Empty if it finds none. */
export function advanceAlong(state: BombermanState, from: Vector, route: readonly number[]): Move[] {
  const { width, speed } = state.setup;
  const hasArrived = ({ x, y }: Vector): boolean => route.includes(cellAt(x, y, width), 1);
  const direct = headFor(state, from, route[1], 2 * Math.ceil(Units.Cell / speed) + 1, hasArrived);
  // A gap between rows is 5 units wider than a box, so above that speed a player may keep stepping past it.
  return hasArrived(direct.at(-1) ?? from) ? direct : searchMoves(state, from, hasArrived);
}

/** Repeats one move, to get out of a place from which no search found a way. */
export function wander(state: BombermanState, from: Vector, orders: number, count: number): Move[] {
  const moves = [moveFrom(state, from, orders)];
  while (moves.length < count) moves.push(moveFrom(state, moves[moves.length - 1], orders));
  return moves;
}
