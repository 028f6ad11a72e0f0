// Turns a person's rough wishes into points that one hero can be ordered to.
import { distance, distanceSquared, moveTowards, type Vector } from "@agon/core";
import type { DotoObservation } from "../types.ts";

/** How finely a line is searched for a point that will do. */
const PROBES = 40;

type Test = (point: Vector) => boolean;

/** `heading` has -1, 0 or 1 on each axis. */
export const ahead = (from: Vector, heading: Vector, length: number): Vector => {
  const scale = length / (distance(0, 0, heading.x, heading.y) || 1);
  return { x: from.x + heading.x * scale, y: from.y + heading.y * scale };
};

/** A full step along the heading or, where a wall is in the way, along the wall. */
export function stride(from: Vector, heading: Vector, speed: number, isFree: Test): Vector | undefined {
  return [heading, { x: heading.x, y: 0 }, { x: 0, y: heading.y }]
    .filter(({ x, y }) => x !== 0 || y !== 0)
    .map((way) => ahead(from, way, speed))
    .find(isFree);
}

/** The point nearest to `aim` on the way there that is within reach and passes the test. */
export function furthestTowards(from: Vector, aim: Vector, reach: number, willDo: Test): Vector | undefined {
  const length = Math.min(reach, distance(from.x, from.y, aim.x, aim.y));
  for (let probe = PROBES; probe > 0; probe--) {
    const point = moveTowards(from, aim, (length * probe) / PROBES);
    if (willDo(point)) return point;
  }
  return undefined;
}

export function nearestFoe({ humans, faction }: DotoObservation, { x, y }: Vector): Vector | undefined {
  const gap = (foe: Vector): number => distanceSquared(x, y, foe.x, foe.y);
  return humans.filter((hero) => hero.faction !== faction && hero.death_time < 0).sort((a, b) => gap(a) - gap(b))[0];
}
