import { areGhostMoves, COL_STEP, isMove, MOVES, ROW_STEP, STAY, WALL } from "../engine/codes.ts";
import type { Actor, PacmanState } from "../engine/state.ts";

/** Pac-Man, or one of the three ghosts. Each has one of its seat's numbers. */
export const actorOf = (state: PacmanState, seat: number, index: number): Actor =>
  seat === 0 ? state.pacman : state.ghosts[index];

export const actorCount = (seat: number): number => (seat === 0 ? 1 : 3);

/** A move into a wall is 0, and so is any move of a frozen ghost. */
export function writeMask(state: PacmanState, seat: number, flags: Uint8Array, start: number): void {
  const { board, size } = state;
  const isFrozen = seat !== 0 && state.freezeSteps > 0;
  for (let index = 0, at = start; index < actorCount(seat); index++) {
    const { row, col } = actorOf(state, seat, index);
    for (let move = 0; move < MOVES.length; move++) {
      const isOpen = board[(row + ROW_STEP[move]) * size + col + COL_STEP[move]] !== WALL;
      flags[at++] = Number(move === STAY || (isOpen && !isFrozen));
    }
  }
}

/** An invalid action means stay. */
export function encodeAction(seat: number, action: unknown, numbers: Int32Array, at: number): true {
  if (seat === 0) numbers[at] = isMove(action) ? action : STAY;
  else if (areGhostMoves(action)) numbers.set(action, at);
  else numbers.fill(STAY, at, at + actorCount(seat));
  return true;
}
