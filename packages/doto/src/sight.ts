// Lines of sight. Core's test goes from cell to cell. This one takes a column at a time, and asks core only about a line
// that passes so near a wall that rounding decides.
import { hasLineOfSight } from "@agon/core";
import type { Points } from "./engine/points.ts";
import type { Setup } from "./engine/setup.ts";

/** In cells. It is far more than any rounding error. */
const MARGIN = 1e-6;
/** In cells. Generated walls are thicker. */
const SAMPLE_GAP = 6;

const isInsideCell = (value: number): boolean => ((value - MARGIN) | 0) === ((value + MARGIN) | 0);

/** Whether the straight line between two free points touches no wall. */
export function isInSight(setup: Setup, points: Points, from: number, to: number): boolean {
  const { walls } = setup;
  const size = setup.rules.room_size;
  const ax = points[from] / size;
  const ay = points[from + 1] / size;
  const bx = points[to] / size;
  const by = points[to + 1] / size;
  // Most long lines are blocked, which a few of their points show.
  const gap = SAMPLE_GAP / Math.max(Math.abs(bx - ax), Math.abs(by - ay));
  for (let share = gap; share < 1; share += gap) {
    const x = ax + share * (bx - ax);
    const y = ay + share * (by - ay);
    if (walls.cell(x | 0, y | 0) === 1 && isInsideCell(x) && isInsideCell(y)) return false;
  }
  const step = bx > ax ? 1 : -1;
  const slope = (by - ay) / (bx - ax);
  const isDownward = by > ay;
  const lastColumn = bx | 0;
  let entry = ay;
  for (let column = ax | 0; ; column += step) {
    const exit = column === lastColumn ? by : ay + (column + Number(step > 0) - ax) * slope;
    const top = isDownward ? entry : exit;
    const bottom = isDownward ? exit : entry;
    if (walls.hasWallIn(column, (top - MARGIN) | 0, (bottom + MARGIN) | 0)) {
      if (walls.hasWallIn(column, (top + MARGIN) | 0, (bottom - MARGIN) | 0)) return false;
      return hasLineOfSight(setup.grid, ax, ay, bx, by);
    }
    if (column === lastColumn) return true;
    entry = exit;
  }
}
