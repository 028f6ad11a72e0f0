import type { BombermanAction } from "../../index.ts";

/** A heading is a number from 0 to 8: the keys of a 3 x 3 pad, in reading order. */
export const HEADING_COUNT = 9;
export const STAY = 4;

export const headingOf = (dx: number, dy: number): number => STAY + Math.sign(dx) + 3 * Math.sign(dy);

const ACROSS: readonly BombermanAction[] = [["move_left"], [], ["move_right"]];
const UP_OR_DOWN: readonly BombermanAction[] = [["move_up"], [], ["move_down"]];

/** By heading. They are made once, so that a simulated frame allocates nothing. */
export const WALK: readonly BombermanAction[] = UP_OR_DOWN.flatMap((vertical) =>
  ACROSS.map((across) => [...across, ...vertical]),
);
export const WALK_AND_PLACE: readonly BombermanAction[] = WALK.map((moves) => [...moves, "place_bomb"]);
