// A faction whose home lies in the far half sees the field turned by half, so that one policy fits both seats of a duel.
import type { Setup } from "../engine/setup.ts";

/** 1 if the faction sees the field as it is, and -1 if turned. */
export function facingOf({ targets, rules }: Setup, faction: number): number {
  return targets[2 * faction] / rules.width + targets[2 * faction + 1] / rules.height > 1 ? -1 : 1;
}

/** The cosines of 0 to 4 sixteenths of a turn. They are written out, as engines differ in the last bit of `cos`. */
const QUARTER = [1, 0.9238795325112867, Math.SQRT1_2, 0.3826834323650898, 0];
const HALF = [
  ...QUARTER,
  ...QUARTER.slice(1, 4)
    .reverse()
    .map((cosine) => -cosine),
];

/** Sixteen directions, from +x round through +y. */
export const HEADING_X = Float64Array.from([...HALF, ...HALF.map((cosine) => 0 - cosine)]);
export const HEADING_Y = HEADING_X.map((_, heading) => HEADING_X[(heading + 12) % 16]);
export const HEADING_COUNT = HEADING_X.length;
