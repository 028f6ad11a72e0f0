import type { Lookahead, QuickViewFields, QuickViewOf, SearchState, SearchTurn } from "@agon/core";
import type { TetrisAction, TetrisObservation } from "../types.ts";
import { ROWS } from "./dimensions.ts";
import { posesOfMover } from "./observation.ts";
import { listPoses } from "./poses.ts";
import { moverOf, type TetrisState, viewOf } from "./state.ts";

export function legalActions(state: TetrisState, seat: number): TetrisAction[] {
  return state.ending === null && moverOf(state) === seat ? listPoses(posesOfMover(state)) : [];
}

function nextCombo(state: TetrisState, seat: number): number {
  const movesInNextRound = seat === 0 && moverOf(state) === 1;
  if (!movesInNextRound) return state.combo;
  return state.clearedInBattle ? state.combo + 1 : 0;
}

export const quickView = {
  /** The number of the move that is due, from 1. */
  time: { read: (state) => state.time },
  current_block: { read: (state) => state.blocks.at(state.time) },
  /** The combo bonus for a battle clear on the seat's next move, if the other seat clears no battle row before then. */
  next_combo: { read: nextCombo },
  /** The 25 rows of the seat's `board` from the top, each with bit x set where column x is filled. */
  rows: { length: () => ROWS, read: (state, seat, y) => state.rows[viewOf(seat) + y] },
} satisfies QuickViewFields<TetrisState>;

export type TetrisQuickView = QuickViewOf<typeof quickView>;
export type TetrisSearchState = SearchState<TetrisAction, TetrisObservation, TetrisQuickView, TetrisState>;
export type TetrisTurn = SearchTurn<TetrisSearchState>;

export const lookahead: Lookahead<TetrisState> = { quickView, hasIntegers: true };
