import { expect, test } from "vitest";
import { pacman } from "./index.ts";
import { level } from "./levels/pictures.fixture.ts";

const SOUND = level(["P2A", "#@4", "B6C"]);
const altered = (changes) => ({ levels: [{ ...SOUND, ...changes }] });
const withCell = (row, col, code) => altered({ board: SOUND.board.with(row, SOUND.board[row].with(col, code)) });

test.for([
  [withCell(0, 2, 1), "levels[0].board[0][2]: the cell [0, 2] is on the border"],
  [withCell(2, 4, 2), "the cell [2, 4] is on the border"],
  [withCell(2, 3, 8), "the cell [2, 3] holds 8, which is not a code of the standard ruleset"],
  [withCell(2, 3, 9), "the cell [2, 3] holds 9, which is not a code"],
  [withCell(2, 3, -1), "the cell [2, 3] holds -1"],
  [withCell(2, 3, 258), "the cell [2, 3] holds 258"],
  [withCell(2, 3, "2"), 'levels[0].board[2][3]: "2" is not a cell code'],
  [altered({ board: SOUND.board.slice(1) }), "board: must have 5 to 64 rows, not 4"],
  [altered({ board: Array(65).fill([]) }), "board: must have 5 to 64 rows, not 65"],
  [altered({ board: SOUND.board.with(1, [0, 1, 0]) }), "board[1]: has 3 cells"],
  [altered({ pacman_pos: [2, 1] }), "pacman_pos: the cell [2, 1] is a wall"],
  [altered({ pacman_pos: [7, 1] }), "pacman_pos: the cell [7, 1] is off the board"],
  [altered({ pacman_pos: [3, 2] }), "pacman_pos: the cell [3, 2] must be empty"],
  [altered({ pacman_pos: [2, 2] }), "pacman_pos: the cell [2, 2] is the portal"],
  [altered({ pacman_pos: [1, 1] }), "ghosts_pos[1]: the cell [1, 1] is also pacman_pos"],
  [altered({ pacman_pos: [1] }), "pacman_pos: must be [row, col]"],
  [altered({ ghosts_pos: [] }), "ghosts_pos: must be three positions"],
  [altered({ portal_coord: undefined }), "portal_coord: level 1 needs a portal"],
  [altered({ portal_coord: [3, 2] }), "portal_coord: the cell [3, 2] must hold 1, not 2"],
  [altered({ beannumber: 2 }), "beannumber: 2 is fewer than the 3 counted beans"],
  [altered({ portal: [2, 2] }), 'unknown key "portal"'],
  [{ levels: [level(["P.A", ".@.", "B.C"])] }, "board: needs a bean that counts"],
  [{ levels: [SOUND, SOUND, SOUND] }, "levels[2].portal_coord: level 3 has no portal"],
  [{ levels: [] }, "levels: must be 1 to 3 levels"],
  [{ ruleset: "saiblo-2025", levels: [SOUND] }, "the cell [2, 2] must hold 9, not 1"],
  [{ ruleset: "saiblo-2025", levels: [level(["P2A", "9@.", "B.C"], 9)] }, "the cell [2, 1] holds a portal"],
  [{ ruleset: "saiblo" }, 'ruleset: expected one of "standard"|"saiblo-2025"'],
])("a wrong config is refused: %#", ([config, message]) => {
  expect(() => pacman.create(config, 0)).toThrow(message);
});

test.for([{}, { ruleset: "saiblo-2025" }, { levels: [SOUND] }])("resolving %# twice changes nothing", (config) => {
  const resolved = pacman.resolve(config, 1);
  expect(pacman.resolve(resolved, 2)).toEqual(resolved);
});
