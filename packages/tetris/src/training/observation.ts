import { featureNames, squash, type TensorLayout, type Tensors } from "@agon/core";
import { BLOCK_NAMES } from "../engine/blocks.ts";
import { COLUMNS, FIELD_ROWS, ROWS } from "../engine/dimensions.ts";
import { posesOfMover } from "../engine/observation.ts";
import { moverOf, pointsOf, type TetrisState, viewOf } from "../engine/state.ts";
import { ACTION_COUNT } from "./actions.ts";

const BLOCKS_SHOWN = 6;
const TYPES = [...BLOCK_NAMES.trim()];
const HALF_POINTS = 100;
const HALF_COMBO = 4;

const COUNTERS = ["to_act", "is_first", "progress", "my_points", "opponent_points", "combo", "cleared_in_battle"];
const BLOCKS = featureNames("block", BLOCKS_SHOWN, TYPES);
const FEATURES = [...COUNTERS, ...BLOCKS];

export const LAYOUT: TensorLayout = {
  grid: { rows: ROWS, columns: COLUMNS, codes: 2 },
  features: FEATURES,
  choices: [ACTION_COUNT],
  hasMask: true,
};

/** For each four bits of a row, their four cells as one little-endian word. */
const FOUR_CELLS = Int32Array.from({ length: 16 }, (_, bits) => (bits * 0x0020_4081) & 0x0101_0101);
const cells = new Uint8Array(ROWS * COLUMNS);
const cellWords = new DataView(cells.buffer);
const flags = new Uint8Array(ACTION_COUNT);
const flagWords = new DataView(flags.buffer);
const NO_FLAGS = new Uint8Array(ACTION_COUNT);

/** Spreads a row's bits over a byte each. */
function spread(bits: number, into: DataView, line: number): void {
  into.setInt32(line * COLUMNS, FOUR_CELLS[bits & 15], true);
  into.setInt32(line * COLUMNS + 4, FOUR_CELLS[(bits >> 4) & 15], true);
  into.setInt16(line * COLUMNS + 8, FOUR_CELLS[bits >> 8], true);
}

function boardOf({ rows }: TetrisState, seat: number): Uint8Array {
  for (let y = 0; y < ROWS; y++) spread(rows[viewOf(seat) + y], cellWords, y);
  return cells;
}

function maskOf(state: TetrisState): Uint8Array {
  const poses = posesOfMover(state);
  for (let index = 0; index < poses.length; index++)
    spread(poses[index], flagWords, (index & 3) * FIELD_ROWS + (index >> 2));
  return flags;
}

function writeFeatures(state: TetrisState, seat: number, isToAct: boolean, features: Float32Array, at: number): void {
  const { blocks, time } = state;
  features[at] = Number(isToAct);
  features[at + 1] = 1 - seat;
  features[at + 2] = time / (blocks.length - 1);
  features[at + 3] = squash(pointsOf(state, seat), HALF_POINTS);
  features[at + 4] = squash(pointsOf(state, 1 - seat), HALF_POINTS);
  features[at + 5] = squash(state.combo, HALF_COMBO);
  features[at + 6] = Number(state.clearedInBattle);
  for (let index = COUNTERS.length; index < FEATURES.length; index++) features[at + index] = 0;
  for (let ahead = 0; ahead < BLOCKS_SHOWN && time + ahead < blocks.length; ahead++) {
    features[at + COUNTERS.length + ahead * TYPES.length + blocks[time + ahead] - 1] = 1;
  }
}

export function encode(state: TetrisState, seat: number, { grid, features, mask }: Tensors, row: number): void {
  const isToAct = state.ending === null && moverOf(state) === seat;
  grid.set(boardOf(state, seat), row * cells.length);
  writeFeatures(state, seat, isToAct, features, row * FEATURES.length);
  mask.set(isToAct ? maskOf(state) : NO_FLAGS, row * ACTION_COUNT);
}
