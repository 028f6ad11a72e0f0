// Distances take bare coordinates, so that an engine's `step` can use them and allocate nothing.

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export function distanceSquared(ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  return dx * dx + dy * dy;
}

/** Not `Math.hypot`, whose last bit differs between engines. */
export function distance(ax: number, ay: number, bx: number, by: number): number {
  return Math.sqrt(distanceSquared(ax, ay, bx, by));
}

export function manhattan(ax: number, ay: number, bx: number, by: number): number {
  return Math.abs(bx - ax) + Math.abs(by - ay);
}

/** The point `reach` along the way from `from` to `to`, or `to` itself if that is nearer. */
export function moveTowards(from: Vector, to: Vector, reach: number): Vector {
  const gap = distance(from.x, from.y, to.x, to.y);
  if (gap <= reach) return { x: to.x, y: to.y };
  return { x: from.x + ((to.x - from.x) * reach) / gap, y: from.y + ((to.y - from.y) * reach) / gap };
}
