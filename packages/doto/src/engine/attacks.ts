import { distance } from "@agon/core";
import { ALIVE, ATTACKER, DX, DY, FUSE, SERIAL, X, Y } from "./constants.ts";
import { CODES, logEvent } from "./events.ts";
import { meteorObstacle, muzzle, shotObstacle } from "./obstacles.ts";
import { orders } from "./orders.ts";
import type { Rows } from "./rows.ts";
import type { DotoState } from "./state.ts";

/** Adds a fireball or a meteor, and gives the start of its row. */
export function addAttack(attacks: Rows, serial: number, attacker: number, x: number, y: number): number {
  const row = attacks.add();
  attacks.values[row + SERIAL] = serial;
  attacks.values[row + ATTACKER] = attacker;
  attacks.values[row + X] = x;
  attacks.values[row + Y] = y;
  return row;
}

export function castMeteors(state: DotoState): void {
  const { factionOrder, rules } = state.setup;
  const { meteorTime, deathTime } = state;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (meteorTime[hero] > 0 || deathTime[hero] !== ALIVE) continue;
    const x = orders.meteor[2 * hero];
    const y = orders.meteor[2 * hero + 1];
    if (meteorObstacle(state, hero, x, y) !== null) continue;
    const row = addAttack(state.meteors, state.nextMeteor, hero, x, y);
    state.meteors.values[row + FUSE] = rules.meteor_delay;
    state.meteorTime[hero] = rules.human_meteor_interval;
    state.meteorsLeft[hero]--;
    logEvent(state.events, CODES.cast, hero, state.nextMeteor++);
  }
}

function launchFireball(state: DotoState, hero: number): void {
  const { setup, fireballs } = state;
  const aimX = orders.shoot[2 * hero];
  const aimY = orders.shoot[2 * hero + 1];
  const x = state.x[hero];
  const y = state.y[hero];
  const length = distance(x, y, aimX, aimY);
  // A tiny negative quotient rounds to -0, which `+ 0` turns into 0.
  const dx = (aimX - x) / length + 0;
  const dy = (aimY - y) / length + 0;
  const row = addAttack(fireballs, state.nextFireball, hero, muzzle(setup, x, dx), muzzle(setup, y, dy));
  fireballs.values[row + DX] = dx;
  fireballs.values[row + DY] = dy;
  state.fireballTime[hero] = setup.rules.human_fireball_interval;
  logEvent(state.events, CODES.shoot, hero, state.nextFireball++);
}

export function shootFireballs(state: DotoState): void {
  const { factionOrder } = state.setup;
  const { fireballTime, deathTime } = state;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (fireballTime[hero] > 0 || deathTime[hero] !== ALIVE) continue;
    if (shotObstacle(state, hero, orders.shoot[2 * hero], orders.shoot[2 * hero + 1]) === null) {
      launchFireball(state, hero);
    }
  }
}
