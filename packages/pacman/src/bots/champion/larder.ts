import { CELL_CODES, type PacmanObservation } from "../../index.ts";
import { type Atlas, UNREACHABLE } from "./atlas.ts";
import { APPETITE } from "./weights.ts";

const UNKNOWN = -1;

/** The beans that Pac-Man can still walk to, and how they draw him. */
export class Larder {
  /** What they would score, undoubled. */
  points = 0;
  /** About 1 on a full board and 0 on an empty one. A walk can pick its way, so it falls slower than the beans do. */
  richness = 0;
  private readonly pointsByCode = new Uint8Array(CELL_CODES.portal + 1);
  private readonly drawByCode = new Float64Array(CELL_CODES.portal + 1);
  private readonly decayByDistance = new Float64Array(UNREACHABLE + 1);
  private beanCount = 0;
  private readonly beanCells: Uint16Array;
  private readonly beanDraws: Float64Array;
  private readonly lures: Float64Array;

  constructor(private readonly atlas: Atlas) {
    const { bean, bonus, speed, magnet, shield, double, freeze } = CELL_CODES;
    this.pointsByCode[bean] = 1;
    this.pointsByCode[bonus] = 2;
    this.drawByCode.set(this.pointsByCode);
    for (const code of [magnet, shield, double]) this.drawByCode[code] = APPETITE.strongSkillBean;
    for (const code of [speed, freeze]) this.drawByCode[code] = APPETITE.weakSkillBean;
    for (let distance = 0, share = 1; distance < UNREACHABLE; distance++, share *= APPETITE.lureDecay) {
      this.decayByDistance[distance] = share;
    }
    this.beanCells = new Uint16Array(atlas.cellCount);
    this.beanDraws = new Float64Array(atlas.cellCount);
    this.lures = new Float64Array(atlas.cellCount);
  }

  takeStock({ board, board_size: size, pacman_pos, ghosts_pos }: PacmanObservation): void {
    const [fromPacman, first, second, third] = [pacman_pos, ...ghosts_pos].map((at) =>
      this.atlas.from(this.atlas.cellAt(at)),
    );
    let reachable = 0;
    this.points = this.beanCount = 0;
    for (let row = 1; row < size - 1; row++) {
      for (let col = 1; col < size - 1; col++) {
        const cell = row * size + col;
        if (fromPacman[cell] === UNREACHABLE) continue;
        reachable++;
        const code = board[row][col];
        if (this.drawByCode[code] === 0) continue;
        this.points += this.pointsByCode[code];
        // He would wait by a guarded bean for as long as the ghost does.
        if (Math.min(first[cell], second[cell], third[cell]) <= 1) continue;
        this.beanCells[this.beanCount] = cell;
        this.beanDraws[this.beanCount++] = this.drawByCode[code];
      }
    }
    this.richness = Math.sqrt(this.points / reachable);
    this.lures.fill(UNKNOWN);
  }

  /** How good a cell is to go on from. The root keeps a crowd of beans from outweighing those that he really eats. */
  lureAt(cell: number): number {
    if (this.lures[cell] === UNKNOWN) {
      const { beanCells, beanDraws, decayByDistance } = this;
      const distances = this.atlas.from(cell);
      let sum = 0;
      for (let bean = 0; bean < this.beanCount; bean++)
        sum += beanDraws[bean] * decayByDistance[distances[beanCells[bean]]];
      this.lures[cell] = APPETITE.lure * Math.sqrt(sum);
    }
    return this.lures[cell];
  }
}
