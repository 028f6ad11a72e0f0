import { ALIVE, ATTACKER, DX, FUSE, SERIAL, X } from "./constants.ts";
import { CODES, logEvent } from "./events.ts";
import { meteorObstacle, muzzle, shotObstacle } from "./obstacles.ts";
import { orders } from "./orders.ts";
import { copyPoint } from "./points.ts";
import type { Rows } from "./rows.ts";
import type { DotoState } from "./state.ts";

/** Adds a fireball or a meteor, and gives the start of its row, for the caller to fill from `X` on. */
export function addAttack(attacks: Rows, serial: number, attacker: number): number {
  const row = attacks.add();
  attacks.values[row + SERIAL] = serial;
  attacks.values[row + ATTACKER] = attacker;
  return row;
}

export function castMeteors(state: DotoState): void {
  const { factionOrder, rules } = state.setup;
  const { meteorTime, deathTime } = state;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (meteorTime[hero] > 0 || deathTime[hero] !== ALIVE) continue;
    if (meteorObstacle(state, hero) !== null) continue;
    const row = addAttack(state.meteors, state.nextMeteor, hero);
    copyPoint(orders.meteor, 2 * hero, state.meteors.values, row + X);
    state.meteors.values[row + FUSE] = rules.meteor_delay;
    state.meteorTime[hero] = rules.human_meteor_interval;
    state.meteorsLeft[hero]--;
    logEvent(state.events, CODES.cast, hero, state.nextMeteor++);
  }
}

function launchFireball(state: DotoState, hero: number): void {
  const { setup, fireballs } = state;
  const row = addAttack(fireballs, state.nextFireball, hero);
  copyPoint(muzzle, 0, fireballs.values, row + X);
  copyPoint(muzzle, 2, fireballs.values, row + DX);
  state.fireballTime[hero] = setup.rules.human_fireball_interval;
  logEvent(state.events, CODES.shoot, hero, state.nextFireball++);
}

export function shootFireballs(state: DotoState): void {
  const { factionOrder } = state.setup;
  const { fireballTime, deathTime } = state;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (fireballTime[hero] > 0 || deathTime[hero] !== ALIVE) continue;
    if (shotObstacle(state, hero) === null) launchFireball(state, hero);
  }
}
