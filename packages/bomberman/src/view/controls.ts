import { type Controls, fillCircle, type Phrase, type Vector } from "@agon/core";
import { Box, cellOf, centreOf, Ground } from "../engine/dimensions.ts";
import type { BombermanAction, BombermanBriefing, BombermanObservation, Command } from "../types.ts";
import { placeOf } from "./players.ts";

interface Layout {
  readonly keys: Readonly<Record<string, Command>>;
  readonly moveHint: string;
  readonly bombHint: Phrase | string;
}

const LEFT_HAND: Layout = {
  keys: { KeyW: "move_up", KeyA: "move_left", KeyS: "move_down", KeyD: "move_right", KeyZ: "place_bomb" },
  moveHint: "W A S D",
  bombHint: "Z",
};
const RIGHT_HAND: Layout = {
  keys: {
    ArrowUp: "move_up",
    ArrowLeft: "move_left",
    ArrowDown: "move_down",
    ArrowRight: "move_right",
    Enter: "place_bomb",
  },
  moveHint: "↑ ← ↓ →",
  bombHint: "Enter",
};
const ALONE: Layout = {
  keys: { ...LEFT_HAND.keys, ...RIGHT_HAND.keys, Space: "place_bomb" },
  moveHint: "W A S D / ↑ ← ↓ →",
  bombHint: ["Z / Space", "Z / 空格", "Z / 空白鍵"],
};

const STEPS: Readonly<Partial<Record<Command, Vector>>> = {
  move_left: { x: -1, y: 0 },
  move_right: { x: 1, y: 0 },
  move_up: { x: 0, y: -1 },
  move_down: { x: 0, y: 1 },
};

/** The sideways move that takes a player round a corner, if the cell ahead is free and only its shoulder is caught. */
function nudge(seen: BombermanObservation, step: Vector, speed: number): Command | undefined {
  const isFree = (x: number, y: number): boolean => {
    const [column, row] = [cellOf(x), cellOf(y)];
    return column >= 0 && column < seen.map_width && seen.tiles_matrix[column + row * seen.map_width] === Ground.Empty;
  };
  const [left, right, top, bottom] = [seen.x - Box.Side, seen.x + Box.Side - 1, seen.y - Box.Top, seen.y + Box.Bottom - 1];
  // From further off, a sideways step at a high speed could be a leap.
  const reach = Math.min(speed, Box.Side);
  if (step.x !== 0) {
    const x = step.x < 0 ? left - reach : right + reach;
    if (!isFree(x, seen.y) || (isFree(x, top) && isFree(x, bottom))) return undefined;
    return seen.y < centreOf(cellOf(seen.y)) ? "move_down" : "move_up";
  }
  const y = step.y < 0 ? top - reach : bottom + reach;
  if (!isFree(seen.x, y) || (isFree(left, y) && isFree(right, y))) return undefined;
  return seen.x < centreOf(cellOf(seen.x)) ? "move_right" : "move_left";
}

export function controls(
  { seat, level }: BombermanBriefing,
  person: number,
  people: number,
): Controls<BombermanAction, BombermanObservation, BombermanBriefing> {
  const layout = people === 1 ? ALONE : [LEFT_HAND, RIGHT_HAND][person];
  const keys = Object.keys(layout?.keys ?? {});
  let seen: BombermanObservation | undefined;
  return {
    keys,
    hints: layout
      ? [
          { keys: layout.moveHint, does: ["move", "移动", "移動"] },
          { keys: layout.bombHint, does: ["drop a bomb", "放炸弹", "放炸彈"] },
        ]
      : [],
    see(observation) {
      seen = observation;
    },
    take(held) {
      const action = [...new Set(keys.filter((code) => held.has(code)).map((code) => layout.keys[code]))];
      const steps = action.flatMap((command) => STEPS[command] ?? []);
      const sideways = seen && steps.length === 1 && nudge(seen, steps[0], level.rules.player_speed);
      return sideways ? [...action, sideways] : action;
    },
    draw(pen, scene) {
      // A lamp on each side of the person's own robot, so that they can find it among the bots.
      const { x, y } = placeOf(scene, seat);
      for (const side of [-1, 1]) fillCircle(pen, x + side * 31, y, 4, "#ffffff");
    },
  };
}
