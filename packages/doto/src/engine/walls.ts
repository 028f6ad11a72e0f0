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

  /** As lists, `walls[x][y]` is 1 for a wall. */
  constructor(walls: readonly (readonly number[])[] | Grid, rules: DotoRules) {
    const [columns, rows] = "cells" in walls ? [walls.width, walls.height] : [walls.length, walls[0].length];
    this.columns = columns;
    this.rows = rows;
    this.words = new Int32Array(columns * Math.ceil(rows / 32));
    this.width = rules.width;
    this.height = rules.height;
    this.roomSize = rules.room_size;
    if ("cells" in walls) this.readGrid(walls);
    else this.readLists(walls);
  }

  /** 1 for a wall, and otherwise 0. */
  cell(x: number, y: number): number {
    return (this.words[(y >> 5) * this.columns + x] >> y) & 1;
  }

  /** Whether a column has a wall in the rows from `first` to `last`, which may lie just past the map. */
  hasWallIn(x: number, first: number, last: number): boolean {
    const end = Math.min(last, this.rows - 1);
    if (first > end) return false;
    let bits = this.words[(first >> 5) * this.columns + x] & (-1 << first);
    for (let word = (first >> 5) + 1; word <= end >> 5; word++) {
      if (bits !== 0) return true;
      bits = this.words[word * this.columns + x];
    }
    return bits << (31 - (end & 31)) !== 0;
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
    const { cells } = grid;
    const { words, columns } = this;
    // Most cells are free, so it visits only the walls.
    for (let index = 0; index < words.length; index++) {
      const first = (index % columns) + 32 * Math.floor(index / columns) * columns;
      for (let left = words[index]; left !== 0; left &= left - 1)
        cells[first + (31 - Math.clz32(left & -left)) * columns] = 1;
    }
    return grid;
  }

  private readGrid({ cells }: Grid): void {
    const { words, columns, rows } = this;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) words[(y >> 5) * columns + x] |= cells[y * columns + x] << y;
    }
  }

  private readLists(lists: readonly (readonly number[])[]): void {
    const { words, columns, rows } = this;
    for (let x = 0; x < columns; x++) {
      const column = lists[x];
      for (let top = 0; top < rows; top += 32) {
        let word = 0;
        for (let y = Math.min(top + 32, rows) - 1; y >= top; y--) word = (word << 1) | column[y];
        words[(top >> 5) * columns + x] = word;
      }
    }
  }
}
