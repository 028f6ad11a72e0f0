import { CODES, logEvent } from "./events.ts";
import { flashObstacle, moveObstacle } from "./obstacles.ts";
import { orders } from "./orders.ts";
import { ALIVE, type DotoState, DX, DY, NOBODY, X, Y } from "./state.ts";

export const takesOrders = (state: DotoState, hero: number): boolean =>
  orders.given[hero] === 1 && state.deathTime[hero] === ALIVE;

export function flashHeroes(state: DotoState): void {
  const { factionOrder, rules } = state.setup;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (orders.flash[hero] === 0 || !takesOrders(state, hero)) continue;
    const x = orders.move[2 * hero];
    const y = orders.move[2 * hero + 1];
    if (flashObstacle(state, hero, x, y) !== null) continue;
    logEvent(state.events, CODES.flash, hero, state.x[hero], state.y[hero], x, y);
    state.x[hero] = x;
    state.y[hero] = y;
    state.flashTime[hero] = rules.human_flash_interval;
    state.flashesLeft[hero]--;
  }
}

export function moveHeroes(state: DotoState): void {
  for (let hero = 0; hero < state.setup.heroCount; hero++) {
    const x = orders.move[2 * hero];
    const y = orders.move[2 * hero + 1];
    if (!takesOrders(state, hero) || moveObstacle(state, hero, x, y) !== null) continue;
    state.x[hero] = x;
    state.y[hero] = y;
  }
}

export function moveFireballs({ fireballs, setup }: DotoState): void {
  const { values, end, width } = fireballs;
  const speed = setup.rules.fireball_velocity;
  for (let row = 0; row < end; row += width) {
    values[row + X] += speed * values[row + DX];
    values[row + Y] += speed * values[row + DY];
  }
}

export function moveCarriedBalls({ carrier, ballX, ballY, x, y }: DotoState): void {
  for (let ball = 0; ball < carrier.length; ball++) {
    if (carrier[ball] === NOBODY) continue;
    ballX[ball] = x[carrier[ball]];
    ballY[ball] = y[carrier[ball]];
  }
}
