import { distanceSquared, type Vector } from "./vector.ts";

/** `x` and `y` are its least corner. */
export interface Rect extends Vector {
  readonly width: number;
  readonly height: number;
}

export interface Circle extends Vector {
  readonly radius: number;
}

/** Rectangles that only touch do not overlap. */
export function rectsOverlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The rim counts. */
function circleContains(circle: Circle, x: number, y: number): boolean {
  return distanceSquared(circle.x, circle.y, x, y) <= circle.radius * circle.radius;
}

export function circleTouchesRect(circle: Circle, rect: Rect): boolean {
  const nearestX = Math.min(Math.max(circle.x, rect.x), rect.x + rect.width);
  const nearestY = Math.min(Math.max(circle.y, rect.y), rect.y + rect.height);
  return circleContains(circle, nearestX, nearestY);
}
