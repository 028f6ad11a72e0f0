import type { Board, TetrisBriefing, TetrisObservation } from "../types.ts";
import { COLUMNS, ROWS } from "./dimensions.ts";
import { findLegalPoses, keepCanonical, listPoses, type Poses } from "./poses.ts";
import { moverOf, pieceAt, pointsOf, stateWith, type TetrisState, viewOf } from "./state.ts";

export function briefing(state: TetrisState, seat: number): TetrisBriefing {
  return { is_first: seat === 0, rounds: state.blocks.length >> 1, block_list: state.blocks.toArray() };
}

function boardsFor({ rows }: TetrisState, seat: number): { board: Board; pieces: Board } {
  const board: Board = [];
  const pieces: Board = [];
  for (let y = 0; y < ROWS; y++) {
    const cells = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const colors = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const filled = rows[viewOf(seat) + y];
    for (let x = 0; filled >> x !== 0; x++) {
      cells[x] = (filled >> x) & 1;
      colors[x] = seat === 0 ? pieceAt(rows, y, x) : pieceAt(rows, ROWS - 1 - y, COLUMNS - 1 - x);
    }
    board.push(cells);
    pieces.push(colors);
  }
  return { board, pieces };
}

/** The canonical legal poses of the seat to act. The next search overwrites them. */
export function posesOfMover(state: TetrisState): Poses {
  const type = state.blocks.at(state.time);
  return keepCanonical(type, findLegalPoses(type, state.rows, viewOf(moverOf(state))));
}

export function observe(state: TetrisState, seat: number): TetrisObservation {
  const type = state.blocks.at(state.time);
  const isToAct = state.ending === null && moverOf(state) === seat;
  const hasMoved = state.lastY >= 0;
  const { board, pieces } = boardsFor(state, seat);
  return {
    is_first: seat === 0,
    time: state.time,
    current_round: (state.time + 1) >> 1,
    current_block: type,
    board,
    pieces,
    valid_actions: isToAct ? listPoses(posesOfMover(state)) : [],
    my_point: pointsOf(state, seat),
    opponent_point: pointsOf(state, 1 - seat),
    combo: state.combo,
    remove_line_in_battle: state.clearedInBattle,
    last_action: hasMoved ? [state.lastY, state.lastX, state.lastDirection] : null,
    last_clear: hasMoved
      ? { peace: state.lastPeace, battle: state.lastBattle, stolen: state.lastStolen, points: state.lastPoints }
      : null,
    ending: state.ending,
  };
}

export function turned(board: readonly (readonly number[])[]): Board {
  return board.map((row) => row.toReversed()).reverse();
}

/** Tetris hides nothing, so the model is the true state. */
export function stateFrom({ block_list }: TetrisBriefing, seen: TetrisObservation): TetrisState {
  const state = stateWith(block_list, seen.is_first ? seen.pieces : turned(seen.pieces));
  state.time = seen.time;
  state.firstPoints = seen.is_first ? seen.my_point : seen.opponent_point;
  state.secondPoints = seen.is_first ? seen.opponent_point : seen.my_point;
  state.combo = seen.combo;
  state.clearedInBattle = seen.remove_line_in_battle;
  state.ending = seen.ending ?? null;
  if (seen.last_action) [state.lastY, state.lastX, state.lastDirection] = seen.last_action;
  if (seen.last_clear) {
    state.lastPeace = seen.last_clear.peace;
    state.lastBattle = seen.last_clear.battle;
    state.lastStolen = seen.last_clear.stolen;
    state.lastPoints = seen.last_clear.points;
  }
  return state;
}
