// A player whose matches the machine keeps failing at is left out for a while, and then tried again.
import { HOUR_MS } from "../time.ts";
import type { Player } from "./players.ts";

const FAILURES_BEFORE_PAUSE = 6;
const FIRST_PAUSE_MS = 60_000;

/** Of the players of a match, those that have failed most are the likely cause. */
export function noteFailure(players: readonly Player[], time: number): void {
  const most = Math.max(...players.map(({ failuresInARow }) => failuresInARow));
  for (const player of players.filter(({ failuresInARow }) => failuresInARow === most)) {
    player.failuresInARow = most + 1;
    player.failedAt = time;
  }
}

export function noteSuccess(players: readonly Player[]): void {
  for (const player of players) player.failuresInARow = 0;
}

export const keepsFailing = ({ failuresInARow }: Player): boolean => failuresInARow >= FAILURES_BEFORE_PAUSE;

/** The time from which it may play. The pause doubles with each pairing that fails. */
export function pausedUntil(player: Player): number {
  const pause = FIRST_PAUSE_MS * 2 ** ((player.failuresInARow - FAILURES_BEFORE_PAUSE) / 2);
  return keepsFailing(player) ? player.failedAt + Math.min(pause, HOUR_MS) : 0;
}

/** For when a team has changed its bot, which may have been the cause. */
export function endPause(player: Player): void {
  player.failedAt = -Infinity;
}
