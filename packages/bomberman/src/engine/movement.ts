import type { Vector } from "@agon/core";
import { Box, Ground, Units } from "./dimensions.ts";
import { Order } from "./orders.ts";
import type { Setup } from "./setup.ts";
import { type BombermanState, Player } from "./state.ts";

/** The fields of a record in `HEADINGS`: a sign for each axis, and how far the box's leading edge is from its position. */
enum Heading {
  SignX,
  EdgeX,
  SignY,
  EdgeY,
  Size,
}

/**
 * Indexed by the move bits of an action. Players turn too often for branch prediction, so this table replaces branches.
 */
const HEADINGS = Int8Array.from(
  Array.from({ length: Order.Across + Order.UpOrDown + 1 }, (_, orders) => [
    ...(orders & Order.Left ? [-1, -Box.Side] : orders & Order.Right ? [1, Box.Side - 1] : [0, 0]),
    ...(orders & Order.Up ? [-1, -Box.Top] : orders & Order.Down ? [1, Box.Bottom - 1] : [0, 0]),
  ]).flat(),
);

/** How far a leading edge has gone into its cell: 1 to 64 going right or down, and -1 to -64 going back. */
function depthInCell(edge: number, sign: number): number {
  return (edge & (Units.Cell - 1)) + 1 - ((Units.Cell + 1) & (sign >> 1));
}

/**
 * Moves at most one cell, so that no cell is skipped. A box is smaller than a cell, so its leading edge touches at most
 * two.
 */
function shortMove(
  setup: Setup,
  tiles: Uint8Array,
  players: Int32Array,
  at: number,
  moves: number,
  length: number,
): void {
  const { width, height } = setup;
  const heading = moves * Heading.Size;
  let y = players[at + Player.Y];

  const signX = HEADINGS[heading + Heading.SignX];
  let x = players[at + Player.X] + Math.imul(signX, length);
  const edgeX = x + HEADINGS[heading + Heading.EdgeX];
  const column = edgeX >> Units.CellBits;
  const top = column + ((y - Box.Top) >> Units.CellBits) * width;
  const bottom = column + ((y + Box.Bottom - 1) >> Units.CellBits) * width;
  if (column < 0 || column >= width || (tiles[top] | tiles[bottom]) !== Ground.Empty) x -= depthInCell(edgeX, signX);

  const signY = HEADINGS[heading + Heading.SignY];
  y += Math.imul(signY, length);
  const edgeY = y + HEADINGS[heading + Heading.EdgeY];
  const row = edgeY >> Units.CellBits;
  const left = row * width + ((x - Box.Side) >> Units.CellBits);
  const right = row * width + ((x + Box.Side - 1) >> Units.CellBits);
  if (row < 0 || row >= height || (tiles[left] | tiles[right]) !== Ground.Empty) y -= depthInCell(edgeY, signY);

  players[at + Player.X] = x;
  players[at + Player.Y] = y;
}

/** A move of more than a cell, made in short moves: first all the horizontal ones, and then the vertical ones. */
function longMove(setup: Setup, tiles: Uint8Array, players: Int32Array, at: number, moves: number): void {
  for (let axis = Order.Across; axis <= Order.UpOrDown; axis <<= 2) {
    for (let rest = setup.speed; rest > 0; rest -= Units.Cell) {
      shortMove(setup, tiles, players, at, moves & axis, Math.min(rest, Units.Cell));
    }
  }
}

/** Moves the player whose record begins at `at` across, and from there up or down, each as far as it is free to. */
export function move(setup: Setup, tiles: Uint8Array, players: Int32Array, at: number, orders: number): void {
  const moves = orders & (Order.Across | Order.UpOrDown);
  if (setup.speed <= Units.Cell) shortMove(setup, tiles, players, at, moves, setup.speed);
  else longMove(setup, tiles, players, at, moves);
}

const scratchPlayer = new Int32Array(Player.Size);

/** Where these orders would take a player from this position. */
export function positionAfterOrders({ setup, tiles }: BombermanState, { x, y }: Vector, orders: number): Vector {
  scratchPlayer[Player.X] = x;
  scratchPlayer[Player.Y] = y;
  move(setup, tiles, scratchPlayer, 0, orders);
  return { x: scratchPlayer[Player.X], y: scratchPlayer[Player.Y] };
}
