import { WALL } from "../engine/codes.ts";
import { MAX_SIZE } from "../levels/level.ts";
import type { Scene } from "./scene.ts";

/** The distance of a cell that the walk has not reached. */
export const UNREACHED = 0xffff;

/** A breadth-first walk that goes a step further on each call, so that a search can stop as soon as it knows enough. */
export class Walk {
  /** By cell, from the nearest start. */
  readonly distances = new Uint16Array(MAX_SIZE * MAX_SIZE).fill(UNREACHED);
  /** The cells that were reached, nearest first. Those from `edge` up to `count` are the furthest. */
  readonly cells = new Uint16Array(MAX_SIZE * MAX_SIZE);
  edge = 0;
  count = 0;

  clear(): void {
    const { distances, cells, count } = this;
    // One `fill` costs as much as a few dozen single cells.
    if (count > MAX_SIZE) distances.fill(UNREACHED);
    else for (let index = 0; index < count; index++) distances[cells[index]] = UNREACHED;
    this.edge = this.count = 0;
  }

  start(cell: number): void {
    if (this.distances[cell] === 0) return;
    this.distances[cell] = 0;
    this.cells[this.count++] = cell;
  }

  /** Says whether it reached any new cell. */
  spread({ board, size }: Scene): boolean {
    const { distances, cells, edge, count: end } = this;
    const distance = distances[cells[edge]] + 1;
    let count = end;
    for (let index = edge; index < end; index++) {
      const cell = cells[index];
      count = this.reach(board, cell + size, distance, count);
      count = this.reach(board, cell - 1, distance, count);
      count = this.reach(board, cell - size, distance, count);
      count = this.reach(board, cell + 1, distance, count);
    }
    this.edge = end;
    this.count = count;
    return count > end;
  }

  private reach(board: Uint8Array, cell: number, distance: number, count: number): number {
    if (this.distances[cell] !== UNREACHED || board[cell] === WALL) return count;
    this.distances[cell] = distance;
    this.cells[count] = cell;
    return count + 1;
  }
}
