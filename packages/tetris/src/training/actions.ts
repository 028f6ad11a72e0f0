import { COLUMNS, FIELD_ROWS } from "../engine/dimensions.ts";
import type { TetrisAction } from "../types.ts";

export const ACTION_COUNT = FIELD_ROWS * COLUMNS * 4;

export const numberOfPose = (y: number, x: number, direction: number): number => (y * COLUMNS + x) * 4 + direction;

export function writePose(number: number, pose: TetrisAction): TetrisAction {
  const cell = number >> 2;
  pose[0] = (cell / COLUMNS) | 0;
  pose[1] = cell % COLUMNS;
  pose[2] = number & 3;
  return pose;
}
