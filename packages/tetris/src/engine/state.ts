import { Checksum } from "@agon/core";
import type { Ending, ReadonlyBoard } from "../types.ts";
import { BlockList } from "./block-list.ts";
import { COLUMNS, MIRRORED, ROWS } from "./dimensions.ts";

// `TetrisState.rows` holds four planes of 25 rows. The first two are the filled cells as seats 0 and 1 see them.
/** In seat 0's view, three bits for each cell: the type of the block that it came from. */
export const TYPES = 2 * ROWS;
/** In seat 0's view, the cells that seat 1 placed. */
export const SECOND_SEAT = 3 * ROWS;

/** Where the filled cells in this seat's view begin. */
export const viewOf = (seat: number): number => seat * ROWS;

/** A match in progress. It is opaque: read it through the `Game`'s methods. */
export interface TetrisState {
  readonly __game?: "tetris";
}

/** @internal The published types leave these fields out, so that the layout stays free. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface adds only an optional mark
export class TetrisState {
  readonly rows = new Int32Array(4 * ROWS);
  time = 1;
  firstPoints = 0;
  secondPoints = 0;
  combo = 0;
  clearedInBattle = false;
  ending: Ending | null = null;
  /** The latest placement and what it cleared. `lastY` is -1 before the first. */
  lastY = -1;
  lastX = 0;
  lastDirection = 0;
  lastPeace = 0;
  lastBattle = 0;
  lastStolen = 0;
  lastPoints = 0;

  /** Clones share their blocks. */
  constructor(public blocks = BlockList.of([])) {}
}

export const moverOf = (state: TetrisState): number => (state.time - 1) & 1;

export const pointsOf = (state: TetrisState, seat: number): number =>
  seat === 0 ? state.firstPoints : state.secondPoints;

/** Fills the cell (y, x) of seat 0's view with a colour: +type for seat 0's, -type for seat 1's. */
export function fillCell(rows: Int32Array, y: number, x: number, piece: number): void {
  rows[viewOf(0) + y] |= 1 << x;
  rows[viewOf(1) + ROWS - 1 - y] |= MIRRORED[1 << x];
  rows[TYPES + y] |= Math.abs(piece) << (3 * x);
  if (piece < 0) rows[SECOND_SEAT + y] |= 1 << x;
}

/** The colour of the cell (y, x) of seat 0's view. */
export function pieceAt(rows: Int32Array, y: number, x: number): number {
  const type = (rows[TYPES + y] >> (3 * x)) & 7;
  return (rows[SECOND_SEAT + y] >> x) & 1 ? 0 - type : type;
}

/** `pieces` is in seat 0's view. */
export function stateWith(blockList: readonly number[], pieces: ReadonlyBoard): TetrisState {
  const state = new TetrisState(BlockList.of(blockList));
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) if (pieces[y][x] !== 0) fillCell(state.rows, y, x, pieces[y][x]);
  }
  return state;
}

export function clone(state: TetrisState, into = new TetrisState(state.blocks)): TetrisState {
  into.blocks = state.blocks;
  into.rows.set(state.rows);
  into.time = state.time;
  into.firstPoints = state.firstPoints;
  into.secondPoints = state.secondPoints;
  into.combo = state.combo;
  into.clearedInBattle = state.clearedInBattle;
  into.ending = state.ending;
  into.lastY = state.lastY;
  into.lastX = state.lastX;
  into.lastDirection = state.lastDirection;
  into.lastPeace = state.lastPeace;
  into.lastBattle = state.lastBattle;
  into.lastStolen = state.lastStolen;
  into.lastPoints = state.lastPoints;
  return into;
}

/**
 * Covers, in order: time, both seats' points, combo, the battle flag, whether it is over, seat 0's `pieces` by rows,
 * the blocks.
 */
export function checksum(state: TetrisState): number {
  const sum = new Checksum().add(state.time).add(state.firstPoints).add(state.secondPoints);
  sum
    .add(state.combo)
    .add(state.clearedInBattle)
    .add(state.ending !== null);
  for (let y = 0; y < ROWS; y++) for (let x = 0; x < COLUMNS; x++) sum.add(pieceAt(state.rows, y, x));
  return sum.addAll(state.blocks.toArray().slice(1)).value;
}
