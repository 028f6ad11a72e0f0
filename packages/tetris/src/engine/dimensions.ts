// In its own view a seat has its peace zone in rows 0-9, the battle zone in rows 10-14, and the floor under those.
export const ROWS = 25;
export const COLUMNS = 10;
export const BATTLE_TOP = 10;
export const FIELD_ROWS = 15;

/** A row is a mask with bit x for column x. */
export const FULL_ROW = (1 << COLUMNS) - 1;

function tableOfRows(entryFor: (row: number) => number): Uint16Array {
  return Uint16Array.from({ length: FULL_ROW + 1 }, (_, row) => entryFor(row));
}

const bitsOf = (row: number): string[] => [...row.toString(2).padStart(COLUMNS, "0")];

/** Each row as the other seat sees it. */
export const MIRRORED = tableOfRows((row) => Number.parseInt(bitsOf(row).reverse().join(""), 2));
export const CELL_COUNT = tableOfRows((row) => bitsOf(row).filter((bit) => bit === "1").length);

export function maskOf(cells: ArrayLike<number>): number {
  let row = 0;
  for (let x = 0; x < COLUMNS; x++) if (cells[x]) row |= 1 << x;
  return row;
}
