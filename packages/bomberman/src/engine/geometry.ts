import { Box, Units } from "./dimensions.ts";

/** The side of a cell, and how far a player's box reaches from its position, in units. */
export const GEOMETRY: Readonly<Record<"cell" | "side" | "top" | "bottom", number>> = Object.freeze({
  cell: Units.Cell,
  side: Box.Side,
  top: Box.Top,
  bottom: Box.Bottom,
});
