import { Ground, MAX_SIDE } from "../engine/dimensions.ts";
import type { BombermanState } from "../engine/state.ts";

// The search has its own copy of the map, with a closed border. A place in it is `(row + 1) * STRIDE + column + 1`.
const STRIDE_BITS = 7;
const STRIDE = 1 << STRIDE_BITS;
const PLACES = STRIDE * (MAX_SIDE + 2);
/** The four straight steps, then the four diagonal ones. Diagonal step n lies between the straight n and n + 1. */
const STEPS = Int32Array.of(1, STRIDE, -1, -STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1, -STRIDE + 1);

/** The orders in which a search can try the steps. A caller draws one, so that no direction is favoured. */
export const TIE_BREAKS = 4;

/** By a shuffle from 0 to 3 and a bit for each step: the same bits, with that of step n moved to `n ^ shuffle`. */
const SHUFFLED = Uint8Array.from({ length: TIE_BREAKS << 8 }, (_, entry) =>
  STEPS.reduce((bits, _offset, step) => bits | (((entry >> step) & 1) << (step ^ (entry >> 8))), 0),
);

// Scratch space, by place.
const isEmpty = new Uint8Array(PLACES);
/** 1 until the search enters it, unless it holds an obstacle. */
const isOpen = new Uint8Array(PLACES);
const cameFrom = new Int16Array(PLACES);
const stepCounts = new Int16Array(PLACES);
const queue = new Int16Array(PLACES);

export interface RouteQuery {
  /** No route leads through this kind of ground, or a harder one. */
  readonly obstacle: Ground;
  /** Whether a route may lead through the cell, as its `step`th from the start. */
  canEnter(cell: number, step: number): boolean;
  /** How far the cell is from the goal. */
  distanceToGoal(cell: number): number;
  /** No cell that a route may enter is nearer than this, so the search stops there. */
  readonly leastDistance: number;
}

export interface Route {
  /** From the start on. */
  readonly cells: readonly number[];
  /** The `distanceToGoal` of its last cell. */
  readonly distanceToGoal: number;
}

const columnOf = (place: number): number => (place & (STRIDE - 1)) - 1;
const rowOf = (place: number): number => (place >> STRIDE_BITS) - 1;

function copyMap({ setup: { width, height }, tiles }: BombermanState, obstacle: Ground): void {
  for (let row = 0, cell = 0; row < height; row++) {
    let place = (row + 1) * STRIDE + 1;
    for (let column = 0; column < width; column++, cell++, place++) {
      isEmpty[place] = Number(tiles[cell] === Ground.Empty);
      isOpen[place] = Number(tiles[cell] < obstacle);
    }
    isOpen[place] = 0;
  }
  // A larger map may have been here before.
  isOpen.fill(0, (height + 1) * STRIDE, (height + 1) * STRIDE + width + 2);
}

/** A bit for each step that leads to an open place and cuts no corner. It has no branch, as none could be predicted. */
function openSteps(place: number): number {
  const right = isEmpty[place + 1];
  const down = isEmpty[place + STRIDE];
  const left = isEmpty[place - 1];
  const up = isEmpty[place - STRIDE];
  return (
    isOpen[place + 1] |
    (isOpen[place + STRIDE] << 1) |
    (isOpen[place - 1] << 2) |
    (isOpen[place - STRIDE] << 3) |
    ((isOpen[place + STRIDE + 1] & right & down) << 4) |
    ((isOpen[place + STRIDE - 1] & down & left) << 5) |
    ((isOpen[place - STRIDE - 1] & left & up) << 6) |
    ((isOpen[place - STRIDE + 1] & up & right) << 7)
  );
}

/**
 * The shortest route to the reachable cell that is nearest to the goal. A diagonal takes a player no longer than a
 * straight step, so breadth first is exact. `shuffle`, which is below `TIE_BREAKS`, picks among equal routes.
 */
export function findRoute(state: BombermanState, from: number, query: RouteQuery, shuffle: number): Route {
  const { width } = state.setup;
  const start = (((from / width) | 0) + 1) * STRIDE + (from % width) + 1;
  copyMap(state, query.obstacle);
  queue[0] = start;
  isOpen[start] = stepCounts[start] = 0;
  let best = start;
  let distanceToGoal = query.distanceToGoal(from);
  for (let head = 0, tail = 1; head < tail && distanceToGoal > query.leastDistance; head++) {
    const place = queue[head];
    for (let steps = SHUFFLED[(shuffle << 8) | openSteps(place)]; steps !== 0; steps &= steps - 1) {
      const lowestBit = 31 - Math.clz32(steps & -steps);
      const next = place + STEPS[lowestBit ^ shuffle];
      const cell = columnOf(next) + rowOf(next) * width;
      if (!query.canEnter(cell, stepCounts[place] + 1)) continue;
      isOpen[next] = 0;
      cameFrom[next] = place;
      stepCounts[next] = stepCounts[place] + 1;
      queue[tail++] = next;
      const nextDistance = query.distanceToGoal(cell);
      if (nextDistance >= distanceToGoal) continue;
      best = next;
      distanceToGoal = nextDistance;
    }
  }
  const cells: number[] = [];
  for (let place = best; place !== start; place = cameFrom[place]) cells.push(columnOf(place) + rowOf(place) * width);
  cells.push(from);
  return { cells: cells.reverse(), distanceToGoal };
}
