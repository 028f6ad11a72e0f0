import * as codes from "./codes.ts";

/** What the numbers of an observation's `board` stand for. */
export const CELL_CODES = {
  wall: codes.WALL,
  empty: codes.EMPTY,
  bean: codes.BEAN,
  bonus: codes.BONUS_BEAN,
  speed: codes.SPEED_BEAN,
  magnet: codes.MAGNET_BEAN,
  shield: codes.SHIELD_BEAN,
  double: codes.DOUBLE_BEAN,
  freeze: codes.FREEZE_BEAN,
  portal: codes.PORTAL,
} as const;
