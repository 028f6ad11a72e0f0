// What stands in the way of each kind of order, or null. `step` obeys these, and `refusals` puts them into words.
import { distance } from "@agon/core";
import { isWithin, type Setup } from "./setup.ts";
import type { DotoState } from "./state.ts";

export type Obstacle =
  "cooling_down" | "used_up" | "carrying" | "off_map" | "in_wall" | "too_far" | "no_direction" | "blocked";

function landingObstacle(state: DotoState, hero: number, x: number, y: number, reach: number): Obstacle | null {
  if (!state.setup.isFree(x, y)) return state.setup.isOnMap(x, y) ? "in_wall" : "off_map";
  return isWithin(reach, state.x[hero], state.y[hero], x, y) ? null : "too_far";
}

function isCarrying({ carrier }: DotoState, hero: number): boolean {
  for (let ball = 0; ball < carrier.length; ball++) if (carrier[ball] === hero) return true;
  return false;
}

export function flashObstacle(state: DotoState, hero: number, x: number, y: number): Obstacle | null {
  if (state.flashTime[hero] > 0) return "cooling_down";
  if (state.flashesLeft[hero] === 0) return "used_up";
  if (isCarrying(state, hero)) return "carrying";
  return landingObstacle(state, hero, x, y, state.setup.rules.flash_distance);
}

export function moveObstacle(state: DotoState, hero: number, x: number, y: number): Obstacle | null {
  return landingObstacle(state, hero, x, y, state.setup.rules.human_velocity);
}

export function meteorObstacle(state: DotoState, hero: number, x: number, y: number): Obstacle | null {
  const { rules } = state.setup;
  if (state.meteorTime[hero] > 0) return "cooling_down";
  if (state.meteorsLeft[hero] === 0) return "used_up";
  // Unlike any other order, a meteor may be aimed at the far borders.
  if (x < 0 || y < 0 || x > rules.width || y > rules.height) return "off_map";
  return isWithin(rules.meteor_distance, state.x[hero], state.y[hero], x, y) ? null : "too_far";
}

/** One coordinate of the point where a fireball starts. */
export const muzzle = (setup: Setup, from: number, direction: number): number =>
  from + setup.rules.splash_radius * direction;

export function shotObstacle(state: DotoState, hero: number, x: number, y: number): Obstacle | null {
  const { setup } = state;
  if (state.fireballTime[hero] > 0) return "cooling_down";
  if (!setup.isOnMap(x, y)) return "off_map";
  const fromX = state.x[hero];
  const fromY = state.y[hero];
  const length = distance(fromX, fromY, x, y);
  if (length === 0) return "no_direction";
  const isClear = setup.isFree(muzzle(setup, fromX, (x - fromX) / length), muzzle(setup, fromY, (y - fromY) / length));
  return isClear ? null : "blocked";
}
