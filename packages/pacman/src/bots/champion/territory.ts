import type { Glance } from "../../index.ts";
import { type Atlas, MOVE_COUNT, UNREACHABLE } from "./atlas.ts";

/** Counts the cells that Pac-Man can reach before any ghost. He wants many, and the ghosts want none. */
export class Territory {
  private readonly queue: Uint16Array;
  /** By cell, the number of the last count that came to it, so that nothing needs clearing. */
  private readonly visits: Uint32Array;
  private visit = 0;

  constructor(private readonly atlas: Atlas) {
    this.queue = new Uint16Array(atlas.cellCount);
    this.visits = new Uint32Array(atlas.cellCount);
  }

  /** His own cell counts, so it is at least 1. Counting stops at `enough`. */
  size(now: Glance, enough: number): number {
    const { atlas, queue, visits } = this;
    const { offsets } = atlas;
    const visit = ++this.visit;
    const fromPacman = atlas.from(now.pacman);
    const first = atlas.from(now.ghosts[0]);
    const second = atlas.from(now.ghosts[1]);
    const third = atlas.from(now.ghosts[2]);
    queue[0] = now.pacman;
    visits[now.pacman] = visit;
    let count = 1;
    for (let head = 0; head < count && count < enough; head++) {
      for (let move = 1; move < MOVE_COUNT; move++) {
        const cell = queue[head] + offsets[move];
        if (visits[cell] === visit) continue;
        visits[cell] = visit;
        const walk = fromPacman[cell];
        if (walk === UNREACHABLE) continue;
        // Speed gains a cell a step only on the straight, so it is reckoned at half of that.
        const steps = walk - (Math.min(now.speedSteps, walk >> 1) >> 1);
        const ghostSteps = Math.min(first[cell], second[cell], third[cell]) + now.freezeSteps;
        if (steps < ghostSteps || steps <= now.immunity) queue[count++] = cell;
      }
    }
    return Math.min(count, enough);
  }
}
