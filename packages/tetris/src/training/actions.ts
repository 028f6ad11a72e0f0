import { COLUMNS, FIELD_ROWS } from "../engine/dimensions.ts";
import type { TetrisAction } from "../types.ts";

/** An action's number is `(direction * FIELD_ROWS + y) * COLUMNS + x`, so a mask is a plane for each direction. */
export const ACTION_COUNT = 4 * FIELD_ROWS * COLUMNS;

export function writePose(number: number, pose: TetrisAction): TetrisAction {
  const line = (number / COLUMNS) | 0;
  pose[0] = line % FIELD_ROWS;
  pose[1] = number % COLUMNS;
  pose[2] = (line / FIELD_ROWS) | 0;
  return pose;
}
