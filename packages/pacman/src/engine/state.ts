import { allocateBytes, Checksum } from "@agon/core";
import type { Layout } from "../levels/layout.ts";
import type { Ending, Position } from "../types.ts";
import type { Setup } from "./setup.ts";

export const NOT_YET_MOVED = -1;
export const NO_GHOST = -1;

/** Pac-Man or a ghost. */
export class Actor {
  row = 0;
  col = 0;
  /** As given in the last step. */
  move = NOT_YET_MOVED;
  /** Where it is at half time, doubled so that midpoints are whole numbers. They mean nothing between steps. */
  halfRow = 0;
  halfCol = 0;

  placeAt(position: Readonly<Position>): void {
    this.row = position[0];
    this.col = position[1];
  }

  copyFrom(other: Actor): void {
    this.row = other.row;
    this.col = other.col;
    this.move = other.move;
  }
}

/** A match in progress. It is opaque: read it through the `Game`'s methods. */
export interface PacmanState {
  readonly __game?: "pacman";
}

/** @internal The published types leave these fields out, so that the layout stays free. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface adds only an optional mark
export class PacmanState {
  /** From 1; 0 until the first is laid out. */
  level = 0;
  round = 0;
  size = 0;
  readonly pacman = new Actor();
  readonly ghosts = [new Actor(), new Actor(), new Actor()];
  doubleSteps = 0;
  speedSteps = 0;
  magnetSteps = 0;
  shields = 0;
  freezeSteps = 0;
  pacmanScore = 0;
  ghostsScore = 0;
  beanCount = 0;
  beansLeft = 0;
  portalRow = -1;
  portalCol = -1;
  isPortalOpen = false;
  immunity = 0;
  streak = 0;
  catches = 0;
  /** One bit for each event of the last step. */
  events = 0;
  /** Why this level ended. After a whole step it is set only if no level follows. */
  ending: Ending | null = null;

  /** The code of `[row, col]` is at `board[row * size + col]`. It has room for the later levels too. */
  constructor(
    public setup: Setup,
    public board: Uint8Array,
  ) {}
}

/** A state with room for a board of this side, and no level yet. */
export const blankState = (setup: Setup, size: number): PacmanState =>
  new PacmanState(setup, allocateBytes(size * size));

export const hasEvent = (state: PacmanState, event: number): boolean => (state.events & (1 << event)) !== 0;

export function clearSkills(state: PacmanState): void {
  state.doubleSteps = state.speedSteps = state.magnetSteps = state.shields = state.freezeSteps = 0;
}

export function layOut(state: PacmanState, level: number, layout: Layout): void {
  state.level = level;
  state.round = 0;
  state.size = layout.size;
  state.board.set(layout.cells);
  state.pacman.placeAt(layout.pacman);
  for (let ghost = 0; ghost < 3; ghost++) state.ghosts[ghost].placeAt(layout.ghosts[ghost]);
  state.beanCount = state.beansLeft = layout.beanCount;
  state.portalRow = layout.portal[0];
  state.portalCol = layout.portal[1];
  state.isPortalOpen = false;
  state.ending = null;
}

export function clone(
  state: PacmanState,
  into = new PacmanState(state.setup, allocateBytes(state.board.length)),
): PacmanState {
  into.setup = state.setup;
  // States that were made in different levels may have boards of different capacity.
  if (into.board.length !== state.board.length) into.board = allocateBytes(state.board.length);
  into.board.set(state.board);
  into.level = state.level;
  into.round = state.round;
  into.size = state.size;
  into.pacman.copyFrom(state.pacman);
  for (let ghost = 0; ghost < 3; ghost++) into.ghosts[ghost].copyFrom(state.ghosts[ghost]);
  into.doubleSteps = state.doubleSteps;
  into.speedSteps = state.speedSteps;
  into.magnetSteps = state.magnetSteps;
  into.shields = state.shields;
  into.freezeSteps = state.freezeSteps;
  into.pacmanScore = state.pacmanScore;
  into.ghostsScore = state.ghostsScore;
  into.beanCount = state.beanCount;
  into.beansLeft = state.beansLeft;
  into.portalRow = state.portalRow;
  into.portalCol = state.portalCol;
  into.isPortalOpen = state.isPortalOpen;
  into.immunity = state.immunity;
  into.streak = state.streak;
  into.catches = state.catches;
  into.events = state.events;
  into.ending = state.ending;
  return into;
}

/**
 * Of: level, round, side, the board by rows, row and column of Pac-Man and of each ghost, the five skills, both scores,
 * `beannumber`, `beans_left`, the portal's row and column and whether it is open, immunity, streak, catches, and
 * whether the match is over.
 */
export function checksum(state: PacmanState): number {
  const sum = new Checksum().addAll([state.level, state.round, state.size]);
  sum.addAll(state.board.subarray(0, state.size * state.size));
  for (const { row, col } of [state.pacman, ...state.ghosts]) sum.add(row).add(col);
  sum.addAll([state.doubleSteps, state.speedSteps, state.magnetSteps, state.shields, state.freezeSteps]);
  sum.addAll([state.pacmanScore, state.ghostsScore, state.beanCount, state.beansLeft]);
  sum.addAll([state.portalRow, state.portalCol, state.isPortalOpen]);
  return sum.addAll([state.immunity, state.streak, state.catches, state.ending !== null]).value;
}
