import type { Random } from "@agon/core";
import { CELL_COUNT } from "../engine/dimensions.ts";
import type { Poses } from "../engine/poses.ts";
import type { TetrisAction } from "../types.ts";

function countInRow(columns: Int32Array, y: number): number {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) count += CELL_COUNT[columns[y * 4 + direction]];
  return count;
}

/** Writes `rng.pick(listPoses(poses))` into `pose`, without making the list. */
export function pickPose({ columns, top, end }: Poses, rng: Random, pose: TetrisAction): TetrisAction {
  let total = 0;
  for (let y = top; y < end; y++) total += countInRow(columns, y);
  let left = rng.below(total);
  let y = end - 1;
  for (let count = countInRow(columns, y); left >= count; count = countInRow(columns, --y)) left -= count;
  // A place in the row is `x * 4 + direction`.
  let place = -1;
  while (left >= 0) {
    place++;
    left -= (columns[y * 4 + (place & 3)] >> (place >> 2)) & 1;
  }
  pose[0] = y;
  pose[1] = place >> 2;
  pose[2] = place & 3;
  return pose;
}
