import { distance, type Vector } from "@agon/core";
import type { Point } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";

export const distanceBetween = (a: Vector, b: Vector): number => distance(a.x, a.y, b.x, b.y);

export const vectorAt = (point: Point): Vector => ({ x: point[0], y: point[1] });

/** One coordinate of `orderAt`. */
export const orderAlong = (value: number, side: number): number =>
  Math.max(0, Math.min(Math.round(value * 1000), side * 1000 - 1)) / 1000;

/** The nearest point on the map, to three decimals: the rules' tolerance covers that, and replays come out far smaller. */
export function orderAt(x: number, y: number, { width, height }: DotoRules): Point {
  return [orderAlong(x, width), orderAlong(y, height)];
}
