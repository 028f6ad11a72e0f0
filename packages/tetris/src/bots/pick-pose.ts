import type { Random } from "@agon/core";
import { CELL_COUNT, FIELD_ROWS } from "../engine/dimensions.ts";
import type { Poses } from "../engine/poses.ts";
import type { TetrisAction } from "../types.ts";

/** By row, the number of poses in it and below it. */
const totals = new Int32Array(FIELD_ROWS + 1);

/** The number of a row's poses in the `wanted` columns. */
function countInRow(columns: Int32Array, y: number, wanted: number): number {
  return (
    CELL_COUNT[columns[y * 4] & wanted] +
    CELL_COUNT[columns[y * 4 + 1] & wanted] +
    CELL_COUNT[columns[y * 4 + 2] & wanted] +
    CELL_COUNT[columns[y * 4 + 3] & wanted]
  );
}

/** Writes `rng.pick(listPoses(poses))` into `pose`, without making the list. */
export function pickPose({ columns, top, end }: Poses, rng: Random, pose: TetrisAction): TetrisAction {
  totals[end] = 0;
  for (let y = end - 1; y >= top; y--) totals[y] = totals[y + 1] + countInRow(columns, y, -1);
  let left = rng.below(totals[top]) | 0;
  let y = end - 1;
  while (totals[y] <= left) y--;
  left -= totals[y + 1];
  // It goes through the columns that have poses, and then through the directions.
  let used = columns[y * 4] | columns[y * 4 + 1] | columns[y * 4 + 2] | columns[y * 4 + 3];
  for (let count = countInRow(columns, y, used & -used); left >= count; count = countInRow(columns, y, used & -used)) {
    left -= count;
    used &= used - 1;
  }
  const x = 31 - Math.clz32(used & -used);
  let direction = 0;
  for (let each = 0; each < 3; each++) {
    left -= (columns[y * 4 + each] >> x) & 1;
    direction += Number(left >= 0);
  }
  pose[0] = y;
  pose[1] = x;
  pose[2] = direction;
  return pose;
}
