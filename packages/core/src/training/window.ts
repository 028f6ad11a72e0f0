import type { Centres, TensorLayout } from "./types.ts";

/** Cuts a square out of a grid around each of a seat's pieces. */
export class WindowCutter {
  private readonly cells: Uint8Array;

  constructor(
    private readonly shape: TensorLayout["grid"],
    private readonly centres: Centres,
    private readonly side: number,
  ) {
    this.cells = new Uint8Array(centres.count * side * side);
  }

  /** The windows, one after another. The next call overwrites them. */
  cut(state: unknown, grid: Uint8Array): Uint8Array {
    const { cells, centres, side } = this;
    const { rows, columns } = this.shape;
    cells.fill(centres.outside);
    for (let piece = 0; piece < centres.count; piece++) {
      const centre = centres.cellOf(state, piece);
      const top = ((centre / columns) | 0) - (side >> 1);
      const left = (centre % columns) - (side >> 1);
      const end = Math.min(columns, left + side);
      for (let row = Math.max(0, top); row < Math.min(rows, top + side); row++) {
        const to = (piece * side + row - top) * side - left;
        for (let column = Math.max(0, left); column < end; column++) cells[to + column] = grid[row * columns + column];
      }
    }
    return cells;
  }
}
