/** Added to every reach, so that a bot that sees three decimals can still move at full speed. */
export const TOLERANCE = 0.01;

/** The `deathTime` of a living hero. */
export const ALIVE = -1;
/** The `carrier` of a crystal on the ground. */
export const NOBODY = -1;
/** The `bonusTimer` of a bonus that is there to be taken. */
export const PRESENT = -1;

// The fields of a row of `fireballs` or `meteors`. They share the first four.
export const SERIAL = 0;
export const ATTACKER = 1;
export const X = 2;
export const Y = 3;
export const DX = 4;
export const DY = 5;
export const FIREBALL_WIDTH = 6;
export const FUSE = 4;
export const METEOR_WIDTH = 5;
