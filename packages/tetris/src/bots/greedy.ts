import { defineBot, Random } from "@agon/core";
import { type Shape, shapeOf } from "../engine/blocks.ts";
import { CELL_COUNT, COLUMNS, FIELD_ROWS, FULL_ROW } from "../engine/dimensions.ts";
import { posesOfMover, stateFrom } from "../engine/observation.ts";
import type { Poses } from "../engine/poses.ts";
import { clone, TetrisState, viewOf } from "../engine/state.ts";
import { place } from "../engine/step.ts";
import type { TetrisAction, TetrisBot } from "../types.ts";
import { pickPose } from "./pick-pose.ts";

/** What each feature of a position is worth, after Dellacherie's one-piece player. */
const WEIGHTS = { points: 6, landingRow: 4.5, rowEdges: -3.2, columnEdges: -9.3, holes: -7.9, wells: -3.4 };

const LEFT_WALL = 1;
const RIGHT_WALL = 1 << (COLUMNS - 1);

/** By their number, the value of empty rows, which have an edge at each wall. A product would round differently. */
const EMPTY_ROWS = new Float64Array(FIELD_ROWS + 1);
for (let count = 1; count <= FIELD_ROWS; count++) EMPTY_ROWS[count] = EMPTY_ROWS[count - 1] + WEIGHTS.rowEdges * 2;

// Scratch space for the position after a placement.
const trial = new TetrisState();
const cleared = new TetrisState();

/** Higher when the seat's own 15 rows are smoother and have fewer holes. */
function evaluateStack({ rows }: TetrisState, seat: number): number {
  let top = 0;
  while (top < FIELD_ROWS && rows[viewOf(seat) + top] === 0) top++;
  let value = EMPTY_ROWS[top];
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  for (let y = top; y < FIELD_ROWS; y++) {
    const row = rows[viewOf(seat) + y];
    const filledLeft = ((row << 1) | LEFT_WALL) & FULL_ROW;
    const filledRight = (row >> 1) | RIGHT_WALL;
    const wells = ~row & filledLeft & filledRight;
    value += WEIGHTS.rowEdges * (CELL_COUNT[row ^ filledLeft] + (row & RIGHT_WALL ? 0 : 1));
    value += WEIGHTS.columnEdges * CELL_COUNT[row ^ above];
    value += WEIGHTS.holes * CELL_COUNT[~row & covered];
    // A deep well takes an I to fill, so its lower cells count more.
    value += WEIGHTS.wells * (CELL_COUNT[wells] + 2 * CELL_COUNT[wells & wellsAbove]);
    above = row;
    covered |= row;
    wellsAbove = wells;
  }
  return value + WEIGHTS.columnEdges * CELL_COUNT[above ^ FULL_ROW];
}

/** Adds a block to the seat's view alone, or takes it out again. Says whether one of its rows is then full. */
function toggleBlock({ rows }: TetrisState, seat: number, shape: Shape, y: number, x: number): boolean {
  let hasFullRow = false;
  for (let row = 0, at = viewOf(seat) + y + shape.top; row < shape.rows.length; row++, at++) {
    rows[at] ^= shape.rows[row] << (x + shape.left);
    hasFullRow ||= rows[at] === FULL_ROW;
  }
  return hasFullRow;
}

/** Most placements clear no row, and need not be played. `trial` is a copy of `now`. */
function evaluatePose(now: TetrisState, seat: number, y: number, x: number, direction: number): number {
  const shape = shapeOf(now.blocks.at(now.time), direction);
  const clears = toggleBlock(trial, seat, shape, y, x);
  if (clears) place(clone(now, cleared), seat, y, x, direction);
  const points = clears ? cleared.lastPoints : 0;
  const value = WEIGHTS.points * points + WEIGHTS.landingRow * y + evaluateStack(clears ? cleared : trial, seat);
  toggleBlock(trial, seat, shape, y, x);
  return value;
}

function bestPoses(now: TetrisState, seat: number): Poses {
  const poses = posesOfMover(now);
  const { columns, top, end } = poses;
  clone(now, trial);
  let bestValue = -Infinity;
  let firstBest = 0;
  for (let index = end * 4 - 1; index >= top * 4; index--) {
    let kept = 0;
    for (let left = columns[index]; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const value = evaluatePose(now, seat, index >> 2, 31 - Math.clz32(bit), index & 3);
      if (value < bestValue) continue;
      if (value > bestValue) {
        bestValue = value;
        firstBest = index;
        kept = 0;
      }
      kept |= bit;
    }
    columns[index] = kept;
  }
  // Those that were kept before the first of the best are worse.
  columns.fill(0, firstBest + 1);
  return poses;
}

/** Tries each placement, and takes the one that scores most and leaves the tidiest stack. It looks no further. */
export const greedy: TetrisBot = defineBot(
  "greedy",
  ({ seat, briefing, bot_seed }) => {
    const rng = Random.fromSeed(bot_seed);
    return { act: (observation) => pickPose(bestPoses(stateFrom(briefing, observation), seat), rng, [0, 0, 0]) };
  },
  (_, seat, botSeed) => {
    const rng = Random.fromSeed(botSeed);
    const pose: TetrisAction = [0, 0, 0];
    return { act: (state: TetrisState) => pickPose(bestPoses(state, seat), rng, pose) };
  },
);
