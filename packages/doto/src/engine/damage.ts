import { CODES, logEvent } from "./events.ts";
import { isWithin, TOLERANCE } from "./setup.ts";
import { ALIVE, ATTACKER, type DotoState, FUSE, X, Y } from "./state.ts";

function canAffect({ setup, deathTime }: DotoState, attacker: number, hero: number): boolean {
  if (deathTime[hero] !== ALIVE) return false;
  return setup.rules.friendly_fire || setup.factionOf[attacker] !== setup.factionOf[hero];
}

/** Sets off the fireball or meteor whose row starts there. */
function blast(state: DotoState, code: number, values: Float64Array, row: number): void {
  const { rules, heroCount } = state.setup;
  const radius = code === CODES.splash ? rules.splash_radius : rules.explode_radius;
  const damage = code === CODES.splash ? rules.splash_hurt : rules.explode_hurt;
  const x = values[row + X];
  const y = values[row + Y];
  const attacker = values[row + ATTACKER] | 0;
  logEvent(state.events, code, x, y, attacker);
  for (let hero = 0; hero < heroCount; hero++) {
    if (!canAffect(state, attacker, hero) || state.invincibleTime[hero] > 0) continue;
    if (!isWithin(radius, x, y, state.x[hero], state.y[hero])) continue;
    state.hp[hero] -= damage;
    logEvent(state.events, CODES.hurt, hero, damage, attacker);
  }
}

function touchesHero(state: DotoState, values: Float64Array, row: number): boolean {
  const { x: heroX, y: heroY, setup } = state;
  const { heroCount } = setup;
  const radius = setup.rules.fireball_radius;
  const x = values[row + X];
  const y = values[row + Y];
  // Every fireball meets every hero here, and one subtraction rules nearly all of them out.
  const surelyClear = radius + 2 * TOLERANCE;
  for (let hero = 0; hero < heroCount; hero++) {
    if (Math.abs(heroX[hero] - x) > surelyClear) continue;
    if (canAffect(state, values[row + ATTACKER] | 0, hero) && isWithin(radius, x, y, heroX[hero], heroY[hero])) {
      return true;
    }
  }
  return false;
}

export function burstFireballsOnWalls(state: DotoState): void {
  const { fireballs, setup } = state;
  const { values, end, width } = fireballs;
  let kept = 0;
  for (let row = 0; row < end; row += width) {
    if (setup.isFree(values[row + X], values[row + Y])) kept = fireballs.keep(row, kept);
    else blast(state, CODES.splash, values, row);
  }
  fireballs.end = kept;
}

export function burstFireballsOnHeroes(state: DotoState): void {
  const { fireballs } = state;
  const { values, end, width } = fireballs;
  let kept = 0;
  for (let row = 0; row < end; row += width) {
    if (touchesHero(state, values, row)) blast(state, CODES.splash, values, row);
    else kept = fireballs.keep(row, kept);
  }
  fireballs.end = kept;
}

export function landMeteors(state: DotoState): void {
  const { meteors } = state;
  const { values, end, width } = meteors;
  let kept = 0;
  for (let row = 0; row < end; row += width) {
    if (values[row + FUSE] === 0) blast(state, CODES.impact, values, row);
    else kept = meteors.keep(row, kept);
  }
  meteors.end = kept;
}
