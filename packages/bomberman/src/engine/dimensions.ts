export const MAX_SEATS = 4;
/** The most cells along a side of a map. */
export const MAX_SIDE = 99;

/** Units to a cell. */
export const CELL = 64;

/** How far a player's box reaches from its position. */
export const BOX_SIDE = 25;
export const BOX_TOP = 28;
export const BOX_BOTTOM = 32;

/** What a cell holds, numbered as in `tiles_matrix`. */
export const EMPTY = 0;
export const BARREL = 1;
export const ROCK = 2;

/** The column or row that a coordinate lies in. */
export const cellOf = (units: number): number => units >> 6;

/** The coordinate of the middle of a column or row. */
export const centreOf = (cell: number): number => cell * 64 + 32;

/** The index of the cell that a point lies in, on a map `width` cells wide. */
export const cellAt = (x: number, y: number, width: number): number => cellOf(x) + cellOf(y) * width;
