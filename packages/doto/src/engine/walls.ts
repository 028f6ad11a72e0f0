import { createGrid, type Grid } from "@agon/core";
import type { DotoRules } from "../rules.ts";
import type { Points } from "./points.ts";

/**
 * A map's walls, at one bit a cell, so that those of hundreds of matches fit in the processor's cache.
 * A word holds 32 cells of a column, and the words of neighbouring columns lie side by side.
 */
export class Walls {
  readonly columns: number;
  readonly rows: number;
  private readonly words: Int32Array;
  private readonly width: number;
  private readonly height: number;
  private readonly roomSize: number;

  /** `cells[x][y]` is 1 for a wall. */
  constructor(cells: readonly (readonly number[])[], rules: DotoRules) {
    const [columns, rows] = [cells.length, cells[0].length];
    this.columns = columns;
    this.rows = rows;
    this.words = new Int32Array(columns * Math.ceil(rows / 32));
    this.width = rules.width;
    this.height = rules.height;
    this.roomSize = rules.room_size;
    for (let x = 0; x < columns; x++) {
      const column = cells[x];
      for (let top = 0; top < rows; top += 32) {
        let word = 0;
        for (let y = Math.min(top + 32, rows) - 1; y >= top; y--) word = (word << 1) | column[y];
        this.words[(top >> 5) * columns + x] = word;
      }
    }
  }

  /** 1 for a wall, and otherwise 0. */
  cell(x: number, y: number): number {
    return (this.words[(y >> 5) * this.columns + x] >> y) & 1;
  }

  isOnMap(points: Points, at: number): boolean {
    return points[at] >= 0 && points[at + 1] >= 0 && points[at] < this.width && points[at + 1] < this.height;
  }

  isFree(points: Points, at: number): boolean {
    const { roomSize } = this;
    const x = points[at];
    const y = points[at + 1];
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return false;
    // Nearly every match has cells of side 1, and is spared two divisions.
    if (roomSize === 1) return this.cell(x | 0, y | 0) === 0;
    return this.cell((x / roomSize) | 0, (y / roomSize) | 0) === 0;
  }

  toGrid(): Grid {
    const grid = createGrid(this.columns, this.rows);
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0; x < this.columns; x++) grid.cells[x + y * this.columns] = this.cell(x, y);
    }
    return grid;
  }
}
