import { distance } from "@agon/core";
import { GEOMETRY, type StateReader } from "../../index.ts";
import { type Escapes, trustIn } from "./escapes.ts";
import type { Playout } from "./playout.ts";
import type { Setting } from "./setting.ts";
import { WEIGHTS } from "./weights.ts";

function gapToBomb(end: StateReader, seat: number, bomb: number): number {
  return distance(end.playerX(seat), end.playerY(seat), end.bombX(bomb), end.bombY(bomb));
}

/** The cost of the wait for the next friendly blast that we can chain a bomb to. A running chain costs nothing. */
function waitingCost({ seat, teams, range, fuse, chainDelay }: Setting, end: StateReader): number {
  let least = WEIGHTS.waiting;
  let hasSpare = end.stock(seat) > 0;
  for (let bomb = 0; bomb < end.bombCount(); bomb++) {
    const owner = end.bombOwner(bomb);
    if (teams[owner] !== teams[seat]) continue;
    if (hasSpare) {
      const wait = Math.max(0, end.bombCountdown(bomb) - chainDelay) / fuse;
      const stray = Math.max(0, gapToBomb(end, seat, bomb) - range) / GEOMETRY.cell;
      least = Math.min(least, WEIGHTS.waiting * wait + WEIGHTS.straying * stray);
    }
    // The oldest of our bombs will be back in stock before the others go off.
    hasSpare ||= owner === seat;
  }
  return least;
}

/** The cost of ending within the range of enemies' bombs: the deeper and the sooner they go off, the more. */
function lingeringCost({ seat, teams, range, speed }: Setting, end: StateReader): number {
  let worst = 0;
  for (let bomb = 0; bomb < end.bombCount(); bomb++) {
    if (teams[end.bombOwner(bomb)] === teams[seat]) continue;
    const framesToLeave = (range - gapToBomb(end, seat, bomb)) / speed;
    if (framesToLeave > 0) worst = Math.max(worst, framesToLeave / (framesToLeave + end.bombCountdown(bomb)));
  }
  return WEIGHTS.lingering * worst;
}

/** The worth of a playout in which the enemies placed nothing. */
export function worthOf(setting: Setting, playout: Playout, escapes: readonly Escapes[]): number {
  let worth = -WEIGHTS.distance * playout.meanDistance;
  for (const enemy of escapes) worth += enemy.chanceToCatch(playout.blasts);
  for (const { due, depth } of playout.hits)
    worth -= ((WEIGHTS.hit + WEIGHTS.hitDepth * depth) * (1 + trustIn(due))) / 2;
  return worth - waitingCost(setting, playout.end) - lingeringCost(setting, playout.end);
}

/** The cost of a playout in which the enemies charged. */
export function ambushCost({ hits }: Playout): number {
  return hits.length === 0 ? 0 : WEIGHTS.ambush * (1 + WEIGHTS.hitDepth * hits[0].depth) * trustIn(hits[0].due);
}
