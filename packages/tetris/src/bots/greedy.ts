import { defineBot, Random } from "@agon/core";
import { CELL_COUNT, COLUMNS, FIELD_ROWS, FULL_ROW } from "../engine/dimensions.ts";
import { legalActions } from "../engine/lookahead.ts";
import { stateFrom } from "../engine/observation.ts";
import { clone, TetrisState, viewOf } from "../engine/state.ts";
import { place } from "../engine/step.ts";
import type { TetrisAction, TetrisBot } from "../types.ts";

/** What each feature of a position is worth, after Dellacherie's one-piece player. */
const WEIGHTS = { points: 6, landingRow: 4.5, rowEdges: -3.2, columnEdges: -9.3, holes: -7.9, wells: -3.4 };

const LEFT_WALL = 1;
const RIGHT_WALL = 1 << (COLUMNS - 1);

/** Scratch space for the position after a placement. */
const next = new TetrisState(new Uint8Array(0));

/** Higher when the seat's own 15 rows are smoother and have fewer holes. */
function evaluateStack({ rows }: TetrisState, seat: number): number {
  let value = 0;
  let above = 0;
  let covered = 0;
  let wellsAbove = 0;
  for (let y = 0; y < FIELD_ROWS; y++) {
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

function choose(now: TetrisState, seat: number, rng: Random): TetrisAction {
  const best: TetrisAction[] = [];
  let bestValue = -Infinity;
  for (const action of legalActions(now, seat)) {
    place(clone(now, next), seat, action[0], action[1], action[2]);
    const value = WEIGHTS.points * next.lastPoints + WEIGHTS.landingRow * action[0] + evaluateStack(next, seat);
    if (value > bestValue) {
      best.length = 0;
      bestValue = value;
    }
    if (value === bestValue) best.push(action);
  }
  return rng.pick(best);
}

/** Tries each placement, and takes the one that scores most and leaves the tidiest stack. It looks no further. */
export const greedy: TetrisBot = defineBot(
  "greedy",
  ({ seat, briefing, bot_seed }) => {
    const rng = Random.fromSeed(bot_seed);
    return { act: (observation) => choose(stateFrom(briefing, observation), seat, rng) };
  },
  (_, seat, botSeed) => {
    const rng = Random.fromSeed(botSeed);
    return { act: (state: TetrisState) => choose(state, seat, rng) };
  },
);
