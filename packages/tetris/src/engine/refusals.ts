import type { Refusal } from "@agon/core";
import { preview } from "@agon/core/input";
import { english } from "../locales/english.ts";
import { BLOCK_NAMES, shapeOf } from "./blocks.ts";
import { fits, isLegal, liesInField } from "./poses.ts";
import { moverOf, type TetrisState, viewOf } from "./state.ts";
import { isPose } from "./step.ts";

const refuse = (kind: string, message: string): Refusal[] => [{ kind, message, illegal: true }];

export function refusals(state: TetrisState, seat: number, action: unknown): Refusal[] {
  if (state.ending !== null || seat !== moverOf(state)) return [];
  if (action === null || action === undefined) return refuse("no_action", english("refusal.noAction"));
  if (!isPose(action)) {
    return refuse("malformed", english("refusal.malformed", { action: preview(action) }));
  }
  const type = state.blocks.at(state.time);
  const [y, x, direction] = action;
  if (isLegal(type, state.rows, viewOf(seat), y, x, direction)) return [];

  const shape = shapeOf(type, direction);
  const block = { block: BLOCK_NAMES[type], action: preview(action) };
  if (!liesInField(shape, y, x)) return refuse("outside", english("refusal.outside", block));
  if (!fits(shape, state.rows, viewOf(seat), y, x)) return refuse("overlap", english("refusal.overlap", block));
  if (fits(shape, state.rows, viewOf(seat), y + 1, x)) return refuse("in_mid_air", english("refusal.inMidAir", block));
  return refuse("unreachable", english("refusal.unreachable", block));
}
