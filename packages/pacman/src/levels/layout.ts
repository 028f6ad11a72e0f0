import type { Ruleset } from "../rulesets.ts";
import type { Position } from "../types.ts";

/** A level as it starts, in the engine's form. Nothing changes it, so every state of a match shares it. */
export interface Layout {
  readonly size: number;
  /** The code of `[row, col]` is at `row * size + col`. */
  readonly cells: Uint8Array;
  readonly pacman: Readonly<Position>;
  readonly ghosts: readonly Readonly<Position>[];
  readonly portal: Readonly<Position>;
  readonly beanCount: number;
}

export const NO_PORTAL: Readonly<Position> = [-1, -1];

export const hasPortal = (level: number): boolean => level <= 2;

export function countBeans(cells: Uint8Array, { isCounted }: Ruleset): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) count += isCounted[cells[cell]];
  return count;
}

export function rowsOf(cells: Uint8Array, size: number): number[][] {
  const rows: number[][] = [];
  // Copying a row of zeros is quicker than growing an array, and leaves it without holes.
  const blank = Array.from({ length: size }, () => 0);
  for (let start = 0; start < size * size; start += size) {
    const codes = blank.slice();
    for (let col = 0; col < size; col++) codes[col] = cells[start + col];
    rows.push(codes);
  }
  return rows;
}

/** Writes a square board to the start of `cells`, and returns those. */
export function cellsOf(
  rows: readonly ArrayLike<number>[],
  cells: Uint8Array = new Uint8Array(rows.length * rows.length),
): Uint8Array {
  for (let row = 0; row < rows.length; row++) cells.set(rows[row], row * rows.length);
  return cells;
}
