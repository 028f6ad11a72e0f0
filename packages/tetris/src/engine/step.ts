import type { TetrisAction } from "../types.ts";
import { shapeOf } from "./blocks.ts";
import { BATTLE_TOP, CELL_COUNT, COLUMNS, FIELD_ROWS, FULL_ROW, MIRRORED, ROWS } from "./dimensions.ts";
import { hasLegalPose, isLegal } from "./poses.ts";
import { fillCell, moverOf, SECOND_SEAT, type TetrisState, TYPES, viewOf } from "./state.ts";

/** By the number of rows cleared in the zone. */
export const PEACE_POINTS = [0, 0, 1, 2, 4];
export const BATTLE_POINTS = [0, 1, 2, 4, 8];
/** A battle row is stolen if the seat that completes it placed no more of its cells than this. */
export const STOLEN_AT_MOST = 3;

/** The seat's row y, as a row of seat 0's view. */
const firstSeatRow = (seat: number, y: number): number => (seat === 0 ? y : ROWS - 1 - y);

export function isPose(action: unknown): action is TetrisAction {
  if (!Array.isArray(action) || action.length !== 3) return false;
  const direction = action[2];
  return (
    Number.isInteger(action[0]) &&
    Number.isInteger(action[1]) &&
    Number.isInteger(direction) &&
    direction >= 0 &&
    direction <= 3
  );
}

/** Whether a row is deleted after a move. Empty rows go too when the battle zone is cleared. */
export function isDeleted(row: number, battleRows: number): boolean {
  return row === FULL_ROW || (row === 0 && battleRows > 0);
}

/** Stores the pose in its canonical form. Which one that is depends on the board before the block lands. */
function rememberPose(state: TetrisState, seat: number, type: number, y: number, x: number, direction: number): void {
  state.lastY = y;
  state.lastX = x;
  state.lastDirection = direction;
  const { lowerSpellings } = shapeOf(type, direction);
  for (let index = 0; index < lowerSpellings.length; index++) {
    const lower = lowerSpellings[index];
    if (!isLegal(type, state.rows, viewOf(seat), y + lower.dy, x + lower.dx, lower.direction)) continue;
    state.lastY += lower.dy;
    state.lastX += lower.dx;
    state.lastDirection = lower.direction;
    return;
  }
}

function placeBlock(state: TetrisState, seat: number, type: number): void {
  const { dy, dx } = shapeOf(type, state.lastDirection);
  for (let cell = 0; cell < 4; cell++) {
    const y = state.lastY + dy[cell];
    const x = state.lastX + dx[cell];
    if (seat === 0) fillCell(state.rows, y, x, type);
    else fillCell(state.rows, ROWS - 1 - y, COLUMNS - 1 - x, -type);
  }
}

/** No row is full before a move, so only those that the block touches can be. */
function countFullRows(state: TetrisState, seat: number, type: number): void {
  const { top, bottom } = shapeOf(type, state.lastDirection);
  state.lastPeace = state.lastBattle = state.lastStolen = 0;
  for (let y = state.lastY + top; y <= state.lastY + bottom; y++) {
    if (state.rows[viewOf(seat) + y] !== FULL_ROW) continue;
    if (y < BATTLE_TOP) {
      state.lastPeace++;
      continue;
    }
    state.lastBattle++;
    const secondSeatCells = CELL_COUNT[state.rows[SECOND_SEAT + firstSeatRow(seat, y)]];
    if ((seat === 0 ? COLUMNS - secondSeatCells : secondSeatCells) <= STOLEN_AT_MOST) state.lastStolen++;
  }
}

/** Sets row y of seat 0's view in every plane. */
function setRow(rows: Int32Array, y: number, filled: number, types: number, secondSeat: number): void {
  rows[viewOf(0) + y] = filled;
  rows[viewOf(1) + ROWS - 1 - y] = MIRRORED[filled];
  rows[TYPES + y] = types;
  rows[SECOND_SEAT + y] = secondSeat;
}

function deleteRows({ rows, lastBattle }: TetrisState, seat: number): void {
  let target = FIELD_ROWS - 1;
  for (let y = FIELD_ROWS - 1; y >= 0; y--) {
    const from = firstSeatRow(seat, y);
    const filled = rows[viewOf(0) + from];
    if (isDeleted(filled, lastBattle)) continue;
    if (target !== y) setRow(rows, firstSeatRow(seat, target), filled, rows[TYPES + from], rows[SECOND_SEAT + from]);
    target--;
  }
  for (; target >= 0; target--) setRow(rows, firstSeatRow(seat, target), 0, 0, 0);
}

function awardPoints(state: TetrisState, seat: number): void {
  const comboBonus = state.lastBattle > 0 ? state.combo : 0;
  state.lastPoints = PEACE_POINTS[state.lastPeace] + BATTLE_POINTS[state.lastBattle] + comboBonus;
  if (seat === 0) state.firstPoints += state.lastPoints;
  else state.secondPoints += state.lastPoints;
}

function updateCombo(state: TetrisState, seat: number): void {
  if (state.lastBattle > 0) state.clearedInBattle = true;
  if (seat === 0) return;
  state.combo = state.clearedInBattle ? state.combo + 1 : 0;
  state.clearedInBattle = false;
}

export function checkOverflow(state: TetrisState): void {
  if (!hasLegalPose(state.blocks.at(state.time), state.rows, viewOf(moverOf(state)))) state.ending = "overflow";
}

function passTurn(state: TetrisState): void {
  if (state.time === state.blocks.length - 1) {
    state.ending = "round_limit";
    return;
  }
  state.time++;
  checkOverflow(state);
}

/** Puts the block that is due into the remembered pose, and clears and scores the rows that it fills. */
function land(state: TetrisState, seat: number): void {
  const type = state.blocks.at(state.time);
  placeBlock(state, seat, type);
  countFullRows(state, seat, type);
  if (state.lastPeace + state.lastBattle > 0) deleteRows(state, seat);
  awardPoints(state, seat);
}

/** The board and the points after a pose that is known to be legal. The turn does not pass. */
export function place(state: TetrisState, seat: number, y: number, x: number, direction: number): void {
  state.lastY = y;
  state.lastX = x;
  state.lastDirection = direction;
  land(state, seat);
}

export function step(state: TetrisState, actions: readonly unknown[]): void {
  if (state.ending !== null) return;
  const seat = moverOf(state);
  const type = state.blocks.at(state.time);
  const action = actions[seat];
  if (!isPose(action) || !isLegal(type, state.rows, viewOf(seat), action[0], action[1], action[2])) {
    state.ending = action === null || action === undefined ? "no_action" : "illegal_action";
    return;
  }
  // `| 0` turns a -0 into the 0 that JSON would make of it.
  rememberPose(state, seat, type, action[0] | 0, action[1] | 0, action[2] | 0);
  land(state, seat);
  updateCombo(state, seat);
  passTurn(state);
}
