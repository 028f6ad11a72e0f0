// A cell is `row * size + col`. A set of moves has a bit for each.
import type { Random } from "@agon/core";
import { COL_STEP, MOVES, ROW_STEP, STAY, WALL } from "../engine/codes.ts";
import type { Actor } from "../engine/state.ts";
import type { Scene } from "./scene.ts";

const MOVES_IN_SET = Array.from({ length: 1 << MOVES.length }, (_, set) => MOVES.filter((move) => (set >> move) & 1));

export const cellOf = ({ size }: Scene, { row, col }: Actor): number => row * size + col;

/** The cell after a move. A move into a wall stays in the same cell. */
export function after({ board, size }: Scene, cell: number, move: number): number {
  const next = cell + ROW_STEP[move] * size + COL_STEP[move];
  return board[next] === WALL ? cell : next;
}

/** Staying, and each move that no wall blocks. */
export function openMoves({ board, size }: Scene, cell: number): number {
  let moves = 1 << STAY;
  for (let move = 1; move < MOVES.length; move++) {
    moves |= +(board[cell + ROW_STEP[move] * size + COL_STEP[move]] !== WALL) << move;
  }
  return moves;
}

export const pickMove = (moves: number, rng: Random): number => rng.pick(MOVES_IN_SET[moves]);
