import { featureNames, squash, type TensorLayout, type Tensors } from "@agon/core";
import { BLOCK_NAMES } from "../engine/blocks.ts";
import { COLUMNS, ROWS } from "../engine/dimensions.ts";
import { findLegalPoses, keepCanonical } from "../engine/poses.ts";
import { moverOf, pointsOf, type TetrisState, viewOf } from "../engine/state.ts";
import { ACTION_COUNT, numberOfPose } from "./actions.ts";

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
const FOUR_CELLS = Uint32Array.from({ length: 16 }, (_, bits) => (bits * 0x0020_4081) & 0x0101_0101);
const cells = new Uint8Array(ROWS * COLUMNS);
const words = new DataView(cells.buffer);

function writeGrid({ rows }: TetrisState, seat: number, grid: Uint8Array, at: number): void {
  for (let y = 0; y < ROWS; y++) {
    const filled = rows[viewOf(seat) + y];
    words.setUint32(y * COLUMNS, FOUR_CELLS[filled & 15], true);
    words.setUint32(y * COLUMNS + 4, FOUR_CELLS[(filled >> 4) & 15], true);
    words.setUint16(y * COLUMNS + 8, FOUR_CELLS[filled >> 8], true);
  }
  grid.set(cells, at);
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
  features.fill(0, at + COUNTERS.length, at + FEATURES.length);
  for (let ahead = 0; ahead < BLOCKS_SHOWN && time + ahead < blocks.length; ahead++) {
    features[at + COUNTERS.length + ahead * TYPES.length + blocks[time + ahead] - 1] = 1;
  }
}

function markLegalPoses({ blocks, time, rows }: TetrisState, seat: number, mask: Uint8Array, at: number): void {
  const poses = keepCanonical(blocks[time], findLegalPoses(blocks[time], rows, viewOf(seat)));
  for (let index = 0; index < poses.length; index++) {
    for (let columns = poses[index]; columns !== 0; columns &= columns - 1) {
      const x = 31 - Math.clz32(columns & -columns);
      mask[at + numberOfPose(index >> 2, x, index & 3)] = 1;
    }
  }
}

export function encode(state: TetrisState, seat: number, { grid, features, mask }: Tensors, row: number): void {
  const isToAct = state.ending === null && moverOf(state) === seat;
  writeGrid(state, seat, grid, row * cells.length);
  writeFeatures(state, seat, isToAct, features, row * FEATURES.length);
  mask.fill(0, row * ACTION_COUNT, (row + 1) * ACTION_COUNT);
  if (isToAct) markLegalPoses(state, seat, mask, row * ACTION_COUNT);
}
