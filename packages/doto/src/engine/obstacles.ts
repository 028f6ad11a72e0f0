// Why each of a hero's `orders` cannot be carried out, or null. `step` enforces these, and `refusals` puts them into
// words.
import { orders } from "./orders.ts";
import { Reach } from "./points.ts";
import { isWithin } from "./positions.ts";
import type { DotoState } from "./state.ts";

export type Obstacle =
  "cooling_down" | "used_up" | "carrying" | "off_map" | "in_wall" | "too_far" | "no_direction" | "blocked";

/** Of the last shot that `shotObstacle` looked at: the point where its fireball starts, and then its direction. */
export const muzzle = new Float64Array(4);

function landingObstacle(state: DotoState, hero: number, reach: Reach): Obstacle | null {
  const { walls } = state.setup;
  if (!walls.isFree(orders.move, 2 * hero)) return walls.isOnMap(orders.move, 2 * hero) ? "in_wall" : "off_map";
  return isWithin(state, hero, orders.move, 2 * hero, reach) ? null : "too_far";
}

export function isCarrying({ carrier }: DotoState, hero: number): boolean {
  for (let ball = 0; ball < carrier.length; ball++) if (carrier[ball] === hero) return true;
  return false;
}

export function isFlashReady(state: DotoState, hero: number): boolean {
  return state.flashTime[hero] === 0 && state.flashesLeft[hero] > 0 && !isCarrying(state, hero);
}

export function flashObstacle(state: DotoState, hero: number): Obstacle | null {
  if (state.flashTime[hero] > 0) return "cooling_down";
  if (state.flashesLeft[hero] === 0) return "used_up";
  if (isCarrying(state, hero)) return "carrying";
  return landingObstacle(state, hero, Reach.Flash);
}

export function moveObstacle(state: DotoState, hero: number): Obstacle | null {
  return landingObstacle(state, hero, Reach.Move);
}

export function meteorObstacle(state: DotoState, hero: number): Obstacle | null {
  const { rules } = state.setup;
  if (state.meteorTime[hero] > 0) return "cooling_down";
  if (state.meteorsLeft[hero] === 0) return "used_up";
  const x = orders.meteor[2 * hero];
  const y = orders.meteor[2 * hero + 1];
  // Unlike any other order, a meteor may be aimed at the far borders.
  if (x < 0 || y < 0 || x > rules.width || y > rules.height) return "off_map";
  return isWithin(state, hero, orders.meteor, 2 * hero, Reach.Cast) ? null : "too_far";
}

export function shotObstacle(state: DotoState, hero: number): Obstacle | null {
  const { walls, rules } = state.setup;
  if (state.fireballTime[hero] > 0) return "cooling_down";
  if (!walls.isOnMap(orders.shoot, 2 * hero)) return "off_map";
  const dx = orders.shoot[2 * hero] - state.x[hero];
  const dy = orders.shoot[2 * hero + 1] - state.y[hero];
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return "no_direction";
  // A tiny negative quotient rounds to -0, which `+ 0` turns into 0.
  muzzle[2] = dx / length + 0;
  muzzle[3] = dy / length + 0;
  muzzle[0] = state.x[hero] + rules.splash_radius * muzzle[2];
  muzzle[1] = state.y[hero] + rules.splash_radius * muzzle[3];
  return walls.isFree(muzzle, 0) ? null : "blocked";
}
