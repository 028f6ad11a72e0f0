import { InputError } from "@agon/core";
import { PORTAL, WALL } from "../engine/codes.ts";
import type { PacmanState } from "../engine/state.ts";
import { MAX_SIZE } from "../levels/level.ts";

const PACMAN = PORTAL + 1;
const FIRST_GHOST = PACMAN + 1;
export const CODE_COUNT = FIRST_GHOST + 3;

const board = new Uint8Array(MAX_SIZE * MAX_SIZE);
const boardWords = new DataView(board.buffer);

/** Writes boards of up to one size, with walls beyond their last row and column. */
export class GridWriter {
  private readonly padded: Uint8Array;
  private readonly paddedWords: DataView;

  constructor(readonly side: number) {
    this.padded = new Uint8Array(side * side);
    this.paddedWords = new DataView(this.padded.buffer);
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

  /** Four cells at a time, as a view of each row would allocate. */
  private pad(state: PacmanState): Uint8Array {
    const { side, padded, paddedWords } = this;
    const { size } = state;
    if (size > side) {
      throw new InputError(`level ${state.level} has ${size} rows, and the grid ${side}. Give the training's config.`);
    }
    board.set(state.board);
    padded.fill(WALL);
    for (let row = 0; row < size; row++) {
      const from = row * size;
      const to = row * side;
      for (let col = 0; col < size - 4; col += 4)
        paddedWords.setInt32(to + col, boardWords.getInt32(from + col, true), true);
      paddedWords.setInt32(to + size - 4, boardWords.getInt32(from + size - 4, true), true);
    }
    return padded;
  }
}
