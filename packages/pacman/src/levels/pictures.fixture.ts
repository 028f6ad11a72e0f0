import type { Position } from "../types.ts";
import type { PacmanLevel } from "./level.ts";

/**
 * For tests: a level from a picture of what is inside its border, with the top row first.
 * `P` is Pac-Man, `A` to `C` the ghosts, `@` the portal, `#` a wall, `.` empty, and a digit is that code.
 */
export function level(picture: readonly string[], portalCode = 1): PacmanLevel {
  const border = "#".repeat(picture.length + 2);
  const rows = [border, ...picture.toReversed().map((row) => `#${row}#`), border];
  const find = (mark: string): Position => {
    const row = rows.findIndex((text) => text.includes(mark));
    return [row, rows[row]?.indexOf(mark) ?? -1];
  };
  const codeOf = (mark: string): number => (mark === "#" ? 0 : mark === "@" ? portalCode : Number(mark) || 1);
  return {
    board: rows.map((text) => [...text].map(codeOf)),
    pacman_pos: find("P"),
    ghosts_pos: ["A", "B", "C"].map(find),
    portal_coord: find("@"),
  };
}
