import { ALIVE, NOBODY } from "./constants.ts";
import { CODES, logEvent } from "./events.ts";
import { flashObstacle, moveObstacle } from "./obstacles.ts";
import { orders } from "./orders.ts";
import type { DotoState } from "./state.ts";

export function flashHeroes(state: DotoState): void {
  const { factionOrder, rules } = state.setup;
  const { deathTime } = state;
  const { flash } = orders;
  for (let index = 0; index < factionOrder.length; index++) {
    const hero = factionOrder[index];
    if (flash[hero] === 0 || deathTime[hero] !== ALIVE) continue;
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
  const { x: heroX, y: heroY, deathTime } = state;
  const { move } = orders;
  for (let hero = 0; hero < deathTime.length; hero++) {
    const x = move[2 * hero];
    const y = move[2 * hero + 1];
    if (deathTime[hero] !== ALIVE || moveObstacle(state, hero, x, y) !== null) continue;
    heroX[hero] = x;
    heroY[hero] = y;
  }
}

export function moveCarriedBalls({ carrier, ballX, ballY, x, y }: DotoState): void {
  for (let ball = 0; ball < carrier.length; ball++) {
    if (carrier[ball] === NOBODY) continue;
    ballX[ball] = x[carrier[ball]];
    ballY[ball] = y[carrier[ball]];
  }
}
