import { distance } from "@agon/core";
import { GEOMETRY, type StateReader } from "../../index.ts";
import type { Escapes } from "./escapes.ts";
import type { Playout } from "./playout.ts";
import type { Setting } from "./setting.ts";
import { trustIn, WEIGHTS } from "./weights.ts";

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

/** The first hit sends us elsewhere, and leaves time to make another plan, so it alone counts. */
function harmIn({ firstHit }: Playout): number {
  return firstHit ? (1 + WEIGHTS.depth * firstHit.depth) * trustIn(firstHit.due) : 0;
}

/** The worth of a playout in which the enemies were idle. */
export function worthOf(setting: Setting, playout: Playout, escapes: readonly Escapes[]): number {
  let catches = 0;
  for (const enemy of escapes) catches += enemy.chanceToCatch(playout.blasts);
  const danger = WEIGHTS.hit * harmIn(playout) + lingeringCost(setting, playout.end);
  const delay = WEIGHTS.distance * playout.meanDistance + waitingCost(setting, playout.end);
  return catches - danger - delay;
}

/** The cost of a playout in which the enemies laid an ambush. */
export const ambushCost = (playout: Playout): number => WEIGHTS.ambush * harmIn(playout);
