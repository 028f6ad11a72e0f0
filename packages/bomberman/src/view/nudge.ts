// A gap between rows is only 5 units wider than a player, which no hand on a keyboard hits unaided.
import type { Vector } from "@agon/core";
import { Box, cellAt, cellOf, centreOf, Ground, Units } from "../engine/dimensions.ts";
import type { BombermanAction, BombermanObservation, Command } from "../types.ts";

interface Way {
  readonly step: Vector;
  /** The axis across the way, and the moves back and forth along it. */
  readonly across: keyof Vector;
  readonly sidesteps: readonly [Command, Command];
}

const ALONG_ROW = { across: "y", sidesteps: ["move_up", "move_down"] } as const;
const ALONG_COLUMN = { across: "x", sidesteps: ["move_left", "move_right"] } as const;
const WAYS: Readonly<Partial<Record<Command, Way>>> = {
  move_left: { step: { x: -1, y: 0 }, ...ALONG_ROW },
  move_right: { step: { x: 1, y: 0 }, ...ALONG_ROW },
  move_up: { step: { x: 0, y: -1 }, ...ALONG_COLUMN },
  move_down: { step: { x: 0, y: 1 }, ...ALONG_COLUMN },
};

function isFree({ map_width, tiles_matrix }: BombermanObservation, x: number, y: number): boolean {
  return x >= 0 && cellOf(x) < map_width && tiles_matrix[cellAt(x, y, map_width)] === Ground.Empty;
}

function fits(seen: BombermanObservation, { x, y }: Vector): boolean {
  return [x - Box.Side, x + Box.Side - 1].every(
    (side) => isFree(seen, side, y - Box.Top) && isFree(seen, side, y + Box.Bottom - 1),
  );
}

/** Adds a sidestep to a straight move, if the cell ahead is free and only the player's shoulder is caught. */
export function nudged(action: BombermanAction, seen: BombermanObservation, speed: number): BombermanAction {
  const ways = action.flatMap((command) => WAYS[command] ?? []);
  // At a high speed a sidestep would be a leap.
  if (ways.length !== 1 || speed > Box.Side) return action;
  const [{ step, across, sidesteps }] = ways;
  const isCaught = ({ x, y }: Vector): boolean => !fits(seen, { x: x + step.x, y: y + step.y });
  if (!isCaught(seen) || !isFree(seen, seen.x + step.x * Units.Cell, seen.y + step.y * Units.Cell)) return action;

  const offset = centreOf(cellOf(seen[across])) - seen[across];
  const aside = { x: seen.x, y: seen.y, [across]: seen[across] + Math.sign(offset) * speed };
  // A step right past the gap would be followed by one back, for ever.
  const overshoots = speed > Math.abs(offset) && fits(seen, aside) && isCaught(aside);
  return overshoots ? action : [...action, sidesteps[offset > 0 ? 1 : 0]];
}
