import { featureNames, squash, type TensorLayout, type Tensors } from "@agon/core/training";
import { BLOCK_NAMES } from "../engine/blocks.ts";
import { COLUMNS, ROWS } from "../engine/dimensions.ts";
import { posesOfMover } from "../engine/observation.ts";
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

/** For each eight bits, their eight cells as the bytes of one number, which is only ever copied. */
const EIGHT_CELLS = new Float64Array(
  Uint8Array.from({ length: 256 * 8 }, (_, index) => ((index >> 3) >> (index & 7)) & 1).buffer,
);
/** Four rows make five such numbers. The last four rows reach past the board, into cells that nobody reads. */
const cellRuns = new Float64Array(5 * Math.ceil(ROWS / 4));
const cells = new Uint8Array(cellRuns.buffer, 0, ROWS * COLUMNS);
const flags = new Uint8Array(ACTION_COUNT);
const flagRuns = new DataView(flags.buffer);
const NO_FLAGS = new Uint8Array(ACTION_COUNT);
const NO_BLOCKS = new Float32Array(BLOCKS.length);

function boardOf({ rows }: TetrisState, seat: number): Uint8Array {
  for (let y = viewOf(seat), run = 0; run < cellRuns.length; y += 4, run += 5) {
    const upper = rows[y] | (rows[y + 1] << COLUMNS);
    const lower = (upper >> 16) | (rows[y + 2] << 4) | (rows[y + 3] << (4 + COLUMNS));
    cellRuns[run] = EIGHT_CELLS[upper & 255];
    cellRuns[run + 1] = EIGHT_CELLS[(upper >> 8) & 255];
    cellRuns[run + 2] = EIGHT_CELLS[lower & 255];
    cellRuns[run + 3] = EIGHT_CELLS[(lower >> 8) & 255];
    cellRuns[run + 4] = EIGHT_CELLS[(lower >> 16) & 255];
  }
  return cells;
}

function writeFlags(at: number, columns: number): void {
  flagRuns.setFloat64(at, EIGHT_CELLS[columns & 255], true);
  flagRuns.setUint16(at + 8, ((columns >> 8) & 1) | ((columns >> 1) & 256), true);
}

function maskOf(state: TetrisState): Uint8Array {
  const { columns, top, end } = posesOfMover(state);
  flags.set(NO_FLAGS);
  for (let y = top; y < end; y++) {
    writeFlags(numberOfPose(y, 0, 0), columns[y * 4]);
    writeFlags(numberOfPose(y, 0, 1), columns[y * 4 + 1]);
    writeFlags(numberOfPose(y, 0, 2), columns[y * 4 + 2]);
    writeFlags(numberOfPose(y, 0, 3), columns[y * 4 + 3]);
  }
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
  features.set(NO_BLOCKS, at + COUNTERS.length);
  for (let ahead = 0; ahead < BLOCKS_SHOWN && time + ahead < blocks.length; ahead++) {
    features[at + COUNTERS.length + ahead * TYPES.length + blocks.at(time + ahead) - 1] = 1;
  }
}

export function encode(state: TetrisState, seat: number, { grid, features, mask }: Tensors, row: number): void {
  const isToAct = state.ending === null && moverOf(state) === seat;
  grid.set(boardOf(state, seat), row * cells.length);
  writeFeatures(state, seat, isToAct, features, row * FEATURES.length);
  mask.set(isToAct ? maskOf(state) : NO_FLAGS, row * ACTION_COUNT);
}
