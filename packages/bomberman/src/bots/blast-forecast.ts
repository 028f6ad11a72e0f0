import { distanceSquared } from "@agon/core";
import { cellOf, centreOf, Units } from "../engine/dimensions.ts";
import type { Setup } from "../engine/setup.ts";
import { Bomb, type BombermanState, clone, isOver } from "../engine/state.ts";
import { step } from "../engine/step.ts";

export const NEVER = 0x7fff;

/** A player is seldom on the very centre of its cell. */
const MARGIN = 16;
/** Beyond the width of a blast, the cells that a way out of it may take. */
const DETOUR_CELLS = 3;
const MAX_HORIZON = 400;
const NO_ACTIONS: readonly null[] = [];

/** When the enemies' bombs will reach each cell, chains included, if nobody places another. */
export class BlastForecast {
  /** By cell: frames until the first blast, or `NEVER` if there is none before it would be time to run. */
  readonly blastIn: Int16Array;
  readonly framesPerCell: number;
  /** How many frames ahead it looks. */
  readonly horizon: number;
  private future: BombermanState | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly team: number,
  ) {
    this.blastIn = new Int16Array(setup.width * setup.height);
    this.framesPerCell = Math.ceil(Units.Cell / setup.speed);
    this.horizon = Math.min(MAX_HORIZON, this.framesPerCell * (Math.ceil(setup.range / Units.Cell) + DETOUR_CELLS));
  }

  update(state: BombermanState): void {
    this.blastIn.fill(NEVER);
    if (state.bombCount === 0) return;
    const future = clone(state, this.future);
    this.future = future;
    while (future.bombCount > 0) {
      // With no actions, nothing happens to the bombs until one is due.
      future.frame = Math.max(future.frame, future.quietUntil);
      const frames = future.frame - state.frame + 1;
      if (frames > this.horizon || isOver(future)) return;
      step(future, NO_ACTIONS);
      const { explosions, explosionCount } = future;
      for (let at = 0; at < explosionCount * Bomb.Size; at += Bomb.Size) {
        const isEnemyBomb = this.setup.teams[explosions[at + Bomb.Owner]] !== this.team;
        if (isEnemyBomb) this.markBlast(explosions[at + Bomb.X], explosions[at + Bomb.Y], frames);
      }
    }
  }

  private markBlast(x: number, y: number, frames: number): void {
    const { width, height } = this.setup;
    const reach = this.setup.range + MARGIN;
    const right = Math.min(width - 1, cellOf(x + reach));
    const bottom = Math.min(height - 1, cellOf(y + reach));
    for (let row = Math.max(0, cellOf(y - reach)); row <= bottom; row++) {
      for (let column = Math.max(0, cellOf(x - reach)); column <= right; column++) {
        if (this.blastIn[column + row * width] !== NEVER) continue;
        const isReached = distanceSquared(x, y, centreOf(column), centreOf(row)) <= reach * reach;
        if (isReached) this.blastIn[column + row * width] = frames;
      }
    }
  }
}
