// What each legal placement would do, by playing it on a copy of the match.
import { shapeOf } from "../engine/blocks.ts";
import { BATTLE_TOP, CELL_COUNT, COLUMNS, FIELD_ROWS, FULL_ROW } from "../engine/dimensions.ts";
import { posesOfMover } from "../engine/observation.ts";
import { clone, moverOf, TetrisState, viewOf } from "../engine/state.ts";
import { place } from "../engine/step.ts";
import type { TetrisAction } from "../types.ts";
import { ACTION_COUNT, numberOfPose } from "./actions.ts";

/** All are counted in the seat's own 15 rows, after full rows have gone. */
enum Feature {
  Lines,
  /** With the combo's bonus. */
  Points,
  /** The rows under the block's lowest cell. */
  LandingHeight,
  Height,
  /** Empty cells with a filled one somewhere above them. */
  Holes,
  RowsWithHoles,
  /** Changes between filled and empty. The walls and the floor are filled. */
  RowTransitions,
  ColumnTransitions,
  /** Empty cells between two filled ones. One under another counts three times, as few blocks reach it. */
  Wells,
  /** Battle rows without a hole, which the seat can still fill from its side. */
  OpenBattleRows,
  OpponentOpenBattleRows,
  /** The filled cells of the fullest battle row that is open to the opponent, who moves next. */
  OpponentFullestRow,
  Count,
}

/** By `Feature`. */
export const PLACEMENT_FEATURES = [
  ...["lines", "points", "landing_height", "height", "holes", "rows_with_holes"],
  ...["row_transitions", "column_transitions", "wells"],
  ...["open_battle_rows", "opponent_open_battle_rows", "opponent_fullest_row"],
];

const MAX_BYTE = 255;
const LEFT_WALL = 1;
const RIGHT_WALL = 1 << (COLUMNS - 1);

const next = new TetrisState();
const pose: TetrisAction = [0, 0, 0];

function writeOwnStack(rows: Int32Array, base: number, into: Uint8Array, at: number): void {
  let y = 0;
  while (y < FIELD_ROWS && rows[base + y] === 0) y++;
  into[at + Feature.Height] = FIELD_ROWS - y;
  // Each empty row above the stack meets both walls, and is open.
  let rowTransitions = 2 * y;
  let openBattleRows = Math.max(0, y - BATTLE_TOP);
  let columnTransitions = 0;
  let holes = 0;
  let rowsWithHoles = 0;
  let wellCells = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  for (; y < FIELD_ROWS; y++) {
    const row = rows[base + y];
    const filledLeft = ((row << 1) | LEFT_WALL) & FULL_ROW;
    const wells = ~row & filledLeft & ((row >> 1) | RIGHT_WALL);
    const hidden = covered & ~row;
    rowTransitions += CELL_COUNT[row ^ filledLeft] + (row & RIGHT_WALL ? 0 : 1);
    columnTransitions += CELL_COUNT[row ^ above];
    holes += CELL_COUNT[hidden];
    wellCells += CELL_COUNT[wells] + 2 * CELL_COUNT[wells & wellsAbove];
    if (hidden !== 0) rowsWithHoles++;
    else if (y >= BATTLE_TOP) openBattleRows++;
    above = row;
    covered |= row;
    wellsAbove = wells;
  }
  into[at + Feature.Holes] = holes;
  into[at + Feature.RowsWithHoles] = rowsWithHoles;
  into[at + Feature.RowTransitions] = rowTransitions;
  into[at + Feature.ColumnTransitions] = columnTransitions + CELL_COUNT[above ^ FULL_ROW];
  into[at + Feature.Wells] = wellCells;
  into[at + Feature.OpenBattleRows] = openBattleRows;
}

function writeOpponentChances(rows: Int32Array, base: number, into: Uint8Array, at: number): void {
  let covered = 0;
  let openRows = 0;
  let fullest = 0;
  for (let y = 0; y < FIELD_ROWS; y++) {
    const row = rows[base + y];
    if (y >= BATTLE_TOP && (covered & ~row) === 0) {
      openRows++;
      fullest = Math.max(fullest, CELL_COUNT[row]);
    }
    covered |= row;
  }
  into[at + Feature.OpponentOpenBattleRows] = openRows;
  into[at + Feature.OpponentFullestRow] = fullest;
}

function writePlacement(state: TetrisState, seat: number, into: Uint8Array, at: number): void {
  place(clone(state, next), seat, pose[0], pose[1], pose[2]);
  into[at + Feature.Lines] = next.lastPeace + next.lastBattle;
  into[at + Feature.Points] = Math.min(MAX_BYTE, next.lastPoints);
  into[at + Feature.LandingHeight] = FIELD_ROWS - 1 - pose[0] - shapeOf(state.blocks.at(state.time), pose[2]).bottom;
  writeOwnStack(next.rows, viewOf(seat), into, at);
  writeOpponentChances(next.rows, viewOf(1 - seat), into, at);
}

export function writePlacements(state: TetrisState, seat: number, into: Uint8Array, start: number): void {
  into.fill(0, start, start + ACTION_COUNT * Feature.Count);
  if (state.ending !== null || moverOf(state) !== seat) return;
  const { columns, top, end } = posesOfMover(state);
  for (let index = top * 4; index < end * 4; index++) {
    pose[0] = index >> 2;
    pose[2] = index & 3;
    for (let x = 0; columns[index] >> x !== 0; x++) {
      if (((columns[index] >> x) & 1) === 0) continue;
      pose[1] = x;
      writePlacement(state, seat, into, start + numberOfPose(pose[0], x, pose[2]) * Feature.Count);
    }
  }
}
