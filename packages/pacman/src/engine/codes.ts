// The numbers that boards, actions and observations are written in.

export const WALL = 0;
export const EMPTY = 1;
export const BEAN = 2;
export const BONUS_BEAN = 3;
export const SPEED_BEAN = 4;
export const MAGNET_BEAN = 5;
export const SHIELD_BEAN = 6;
export const DOUBLE_BEAN = 7;
export const FREEZE_BEAN = 8;
export const PORTAL = 9;

export const isBean = (code: number): boolean => code >= BEAN && code <= FREEZE_BEAN;

export const STAY = 0;
/** Stay, up, left, down, right. */
export const MOVES = [0, 1, 2, 3, 4];
export const ROW_STEP = [0, 1, 0, -1, 0];
export const COL_STEP = [0, 0, -1, 0, 1];

export const isMove = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value && value >= 0 && value < MOVES.length;

export const areGhostMoves = (value: unknown): value is [number, number, number] =>
  Array.isArray(value) && value.length === 3 && isMove(value[0]) && isMove(value[1]) && isMove(value[2]);

export const CAUGHT = 0;
export const SHIELD_BROKEN = 1;
export const LEVEL_FINISHED = 2;
export const OUT_OF_STEPS = 3;
export const EVENTS = [CAUGHT, SHIELD_BROKEN, LEVEL_FINISHED, OUT_OF_STEPS];
