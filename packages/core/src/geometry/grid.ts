import type { Rect } from "./shapes.ts";

/** Cell (x, y) is `cells[x + y * width]`, and covers the unit square from that point. 0 is free; all else blocks. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

export function createGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height) };
}

/** Whether the point lies on the grid, in a free cell. */
export function isFree(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.cells[(x | 0) + (y | 0) * grid.width] === 0;
}

/** The part of `rect` that is off the grid is left out. */
export function fillRect(grid: Grid, rect: Rect, value: number): void {
  const left = Math.max(rect.x, 0);
  const right = Math.max(left, Math.min(rect.x + rect.width, grid.width));
  const bottom = Math.min(rect.y + rect.height, grid.height);
  for (let y = Math.max(rect.y, 0); y < bottom; y++)
    grid.cells.fill(value, left + y * grid.width, right + y * grid.width);
}

const nextBorder = (cell: number, from: number, to: number): number => (cell + Number(to > from) - from) / (to - from);

/** Whether every cell that the segment passes through is free. It cannot slip between two cells that share a corner. */
export function hasLineOfSight(grid: Grid, ax: number, ay: number, bx: number, by: number): boolean {
  if (!isFree(grid, ax, ay) || !isFree(grid, bx, by)) return false;
  const { cells, width } = grid;
  let x = ax | 0;
  let y = ay | 0;
  const lastX = bx | 0;
  const lastY = by | 0;
  const stepX = bx > ax ? 1 : -1;
  const stepY = by > ay ? 1 : -1;
  // How far along the segment the next vertical and horizontal cell borders lie.
  let borderX = x === lastX ? Infinity : nextBorder(x, ax, bx);
  let borderY = y === lastY ? Infinity : nextBorder(y, ay, by);
  while (x !== lastX || y !== lastY) {
    if (borderX === borderY && cells[x + (y + stepY) * width] !== 0) return false;
    if (borderX <= borderY) {
      x += stepX;
      borderX = x === lastX ? Infinity : nextBorder(x, ax, bx);
    } else {
      y += stepY;
      borderY = y === lastY ? Infinity : nextBorder(y, ay, by);
    }
    if (cells[x + y * width] !== 0) return false;
  }
  return true;
}
