import { nextComboOf, rowMaskOf, type TetrisState } from "../../index.ts";
import { READINESS, WEIGHTS } from "./weights.ts";

export const BATTLE_TOP = 10;
const FLOOR = 15;
const DANGER_ROWS = 3;
const FULL_ROW = 0b11_1111_1111;
/** The walls, for a row that is moved up by one bit. */
const WALLS = 0b1000_0000_0001;
/** The eleven places where two cells, or a cell and a wall, meet. */
const SEAMS = 0b111_1111_1111;

const BIT_COUNT = new Uint8Array(SEAMS + 1);
for (let bits = 1; bits <= SEAMS; bits++) BIT_COUNT[bits] = BIT_COUNT[bits >> 1] + (bits & 1);

/** Judges the 15 rows that one seat builds in. Most moves leave the other seat's alone, so it remembers the last. */
export class Stack {
  private readonly rows = new Int32Array(FLOOR).fill(-1);
  private worth = 0;
  private worthPerCombo = 0;

  constructor(private readonly seat: number) {}

  /** The points that the seat's rows promise. */
  worthIn(state: TetrisState): number {
    let changes = 0;
    for (let y = 0; y < FLOOR; y++) {
      const row = rowMaskOf(state, this.seat, y);
      changes |= row ^ this.rows[y];
      this.rows[y] = row;
    }
    if (changes !== 0) this.survey();
    return this.worth + this.worthPerCombo * nextComboOf(state, this.seat);
  }

  private survey(): void {
    let worth = 0;
    let covered = 0;
    let shaftsAbove = 0;
    let readyRows = 0;
    let reachesBattle = false;
    for (let y = 0; y < FLOOR && (y <= BATTLE_TOP || covered !== FULL_ROW); y++) {
      const row = this.rows[y];
      const hidden = covered & ~row;
      covered |= row;
      if (y >= BATTLE_TOP && hidden === 0) reachesBattle = true;
      // Holes below row 10 do no harm: the seat can go on scoring in the rows above them.
      if (covered === 0 || (y > BATTLE_TOP && hidden !== 0)) continue;

      const open = FULL_ROW ^ covered;
      const walled = (row << 1) | WALLS;
      const shafts = open & walled & (walled >> 2);
      worth += rowWorth(row, y) + WEIGHTS.shaft * BIT_COUNT[shafts & shaftsAbove];
      if (hidden === 0) readyRows += READINESS[BIT_COUNT[open]];
      else worth += holesWorth(hidden, open);
      shaftsAbove = shafts;
    }
    this.worth = worth;
    this.worthPerCombo = reachesBattle ? WEIGHTS.combo + WEIGHTS.comboPerReadyRow * readyRows : 0;
  }
}

function rowWorth(row: number, y: number): number {
  const walled = (row << 1) | WALLS;
  // Even the tidiest row has the two edges of its gap.
  const extraEdges = BIT_COUNT[(walled ^ (walled >> 1)) & SEAMS] - 2;
  const worth = WEIGHTS.row + WEIGHTS.cell * BIT_COUNT[row] + WEIGHTS.rowEdge * extraEdges;
  if (y < DANGER_ROWS) return worth + WEIGHTS.danger * (DANGER_ROWS - y);
  return y > BATTLE_TOP ? worth + WEIGHTS.heldRow : worth;
}

/** Of a row's empty cells, the `hidden` have a filled cell somewhere above them, and the `open` have none. */
function holesWorth(hidden: number, open: number): number {
  const overhangs = hidden & ((open << 1) | (open >> 1));
  return WEIGHTS.spoiltRow + WEIGHTS.overhang * BIT_COUNT[overhangs] + WEIGHTS.hole * BIT_COUNT[hidden ^ overhangs];
}
