import { InputError } from "@agon/core";
import { PORTAL, WALL } from "../engine/codes.ts";
import type { PacmanState } from "../engine/state.ts";
import { MAX_SIZE } from "../levels/level.ts";

const PACMAN = PORTAL + 1;
const FIRST_GHOST = PACMAN + 1;
export const CODE_COUNT = FIRST_GHOST + 3;

/** Cells that are copied at a time, as the bytes of one number. No run of cell codes is a NaN, which might not survive. */
const RUN = 8;

const board = new Uint8Array(MAX_SIZE * MAX_SIZE);
const boardRuns = new DataView(board.buffer);

/** Writes boards of up to one size, with walls beyond their last row and column. */
export class GridWriter {
  private readonly padded: Uint8Array;
  private readonly paddedRuns: DataView;
  /** Of the board that was last padded. Beyond it, `padded` is all walls. */
  private paddedSize = 0;

  constructor(readonly side: number) {
    this.padded = new Uint8Array(side * side).fill(WALL);
    this.paddedRuns = new DataView(this.padded.buffer);
  }

  write(state: PacmanState, grid: Uint8Array, at: number): void {
    const { side } = this;
    const { pacman, ghosts, portalRow, portalCol } = state;
    grid.set(state.size === side && state.board.length === side * side ? state.board : this.pad(state), at);
    if (portalRow >= 0) grid[at + portalRow * side + portalCol] = PORTAL;
    for (let index = 0; index < 3; index++)
      grid[at + ghosts[index].row * side + ghosts[index].col] = FIRST_GHOST + index;
    grid[at + pacman.row * side + pacman.col] = PACMAN;
  }

  /** Copies in runs of cells, as a subarray for each row would allocate. */
  private pad(state: PacmanState): Uint8Array {
    const { side, padded, paddedRuns } = this;
    const { size } = state;
    if (size > side) {
      throw new InputError(
        `level ${state.level} has ${size} rows, and the grid ${side}. Give the config of a training with such levels.`,
      );
    }
    board.set(state.board);
    if (size < this.paddedSize) padded.fill(WALL);
    this.paddedSize = size;
    // Down the columns, as one long loop costs less than many short ones. The last run ends with its row.
    for (let start = 0; start < size; start += RUN) {
      const col = Math.max(0, Math.min(start, size - RUN));
      for (let from = col, to = col; from < size * size; from += size, to += side) {
        paddedRuns.setFloat64(to, boardRuns.getFloat64(from, true), true);
      }
    }
    // A board that is narrower than a run has spilt over.
    if (size < RUN) for (let row = 0; row < size; row++) padded.fill(WALL, row * side + size, (row + 1) * side);
    return padded;
  }
}
