import { COLUMNS, FIELD_ROWS } from "../engine/dimensions.ts";
import { clone, moverOf, TetrisState } from "../engine/state.ts";
import { step } from "../engine/step.ts";
import type { TetrisAction } from "../types.ts";

/** An action's number is `(direction * FIELD_ROWS + y) * COLUMNS + x`, so a mask is a plane for each direction. */
export const ACTION_COUNT = 4 * FIELD_ROWS * COLUMNS;

export const numberOfPose = (y: number, x: number, direction: number): number =>
  (direction * FIELD_ROWS + y) * COLUMNS + x;

export function writePose(number: number, pose: TetrisAction): TetrisAction {
  const line = (number / COLUMNS) | 0;
  pose[0] = line % FIELD_ROWS;
  pose[1] = number % COLUMNS;
  pose[2] = (line / FIELD_ROWS) | 0;
  return pose;
}

const next = new TetrisState();

/** The mask has only a placement's canonical spelling, which `step` finds. No number stands for an action that loses. */
export function encodeAction(
  state: TetrisState,
  seat: number,
  action: unknown,
  numbers: Int32Array,
  at: number,
): boolean {
  if (state.ending !== null || moverOf(state) !== seat) return false;
  step(clone(state, next), [action, action]);
  if (next.ending === "illegal_action" || next.ending === "no_action") return false;
  numbers[at] = numberOfPose(next.lastY, next.lastX, next.lastDirection);
  return true;
}
