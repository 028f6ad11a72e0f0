import type { Appraisal } from "./appraisal.ts";
import { type Atlas, STAY } from "./atlas.ts";
import type { Model } from "./model.ts";
import type { Reputation } from "./reputation.ts";
import { ROUTE } from "./weights.ts";

/** A walk from the present position, as its last move and the walk before it. */
interface Line {
  readonly before: Line | null;
  readonly move: number;
  readonly length: number;
  /** Where it leads. The model is written over two steps later. */
  readonly model: Model;
  readonly holdings: number;
  /** What it gained on the way, the later steps counting less. */
  readonly earned: number;
  /** That, and the prospects at its end. */
  readonly value: number;
  /** Whether it has kept to the last turn's plan. */
  readonly isPlanned: boolean;
}

const byValue = (a: Line, b: Line): number => b.value - a.value;

const goesOn = ({ glance }: Model): boolean => !glance.isOver && !glance.wasCaught;

function movesOf(last: Line): number[] {
  const moves: number[] = [];
  for (let line = last; line.before !== null; line = line.before) moves.push(line.move);
  return moves.reverse();
}

/** A beam search for Pac-Man's best walk. */
export class Route {
  /** The moves of the best line, from the one that he is about to make. */
  private plan: number[] = [];
  private readonly horizon: number;
  /** By the length of a line, how much its next step counts. */
  private readonly discounts = [1];
  /** The models of the lines of even length, and of odd. */
  private readonly pools: Model[][] = [[], []];
  private readonly ghostMoves = [STAY, STAY, STAY];
  private readonly bestByCell: (Line | null)[];

  constructor(
    private readonly atlas: Atlas,
    private readonly appraisal: Appraisal,
    private readonly reputation: Reputation,
    nodes: number,
  ) {
    this.horizon = Math.min(ROUTE.horizon, Math.ceil(nodes / ROUTE.leastNodesPerStep));
    this.bestByCell = atlas.moves.map(() => null);
    for (let step = 1; step < this.horizon; step++) this.discounts.push(this.discounts[step - 1] * ROUTE.discount);
  }

  /** The first move of the best walk. `tolls` holds a cost for each first move. */
  choose(now: Model, tolls: Float64Array, nodes: number): number {
    this.plan.shift();
    const { horizon } = this;
    const holdings = this.appraisal.holdings(now);
    let beam: Line[] = [
      { before: null, move: STAY, length: 0, model: now, holdings, earned: 0, value: 0, isPlanned: true },
    ];
    const finished: Line[] = [];
    let nodesLeft = nodes;
    for (let step = 0; step < horizon && nodesLeft > 0 && beam.length > 0; step++) {
      const lines = this.branch(beam, tolls, nodesLeft / (horizon - step), nodesLeft);
      nodesLeft -= lines.length;
      for (const line of lines) if (!goesOn(line.model)) finished.push(line);
      beam = this.bestInEachCell(lines.filter((line) => goesOn(line.model))).sort(byValue);
    }
    this.plan = movesOf([...beam.slice(0, 1), ...finished].sort(byValue)[0]);
    return this.plan[0];
  }

  /** Makes the best lines one step longer in each way: about `wanted` new lines, and never more than `limit`. */
  private branch(beam: readonly Line[], tolls: Float64Array, wanted: number, limit: number): Line[] {
    const lines: Line[] = [];
    for (const line of beam) {
      // The last plan is always followed up, so that he gives it up only for a better one.
      if (lines.length >= wanted && !line.isPlanned) continue;
      const pool = this.pools[line.length % 2];
      for (const move of this.atlas.moves[line.model.glance.pacman]) {
        if (lines.length === limit) return lines;
        // Waiting is seldom of use, so after the first step only the best line and the planned one try it.
        if (move === STAY && line !== beam[0] && !line.isPlanned) continue;
        pool[lines.length] ??= line.model.copy();
        const model = pool[lines.length].follow(line.model, move, this.answerTo(line.model, move));
        lines.push(this.extend(line, move, model, line.length === 0 ? tolls[move] : 0));
      }
    }
    return lines;
  }

  /** The ghosts are taken to know where he is going. Those that do not chase wait until he is within their reach. */
  private answerTo({ glance }: Model, move: number): number[] {
    const { atlas, ghostMoves } = this;
    const landing = atlas.landing(glance, move);
    const { doChase } = this.reputation;
    for (let ghost = 0; ghost < 3; ghost++) {
      const cell = glance.ghosts[ghost];
      ghostMoves[ghost] = doChase || atlas.from(landing)[cell] <= 1 ? atlas.towards(cell, landing) : STAY;
    }
    return ghostMoves;
  }

  private extend(before: Line, move: number, model: Model, toll: number): Line {
    const { appraisal } = this;
    const { glance } = model;
    const holdings = appraisal.holdings(model);
    // How the level ends counts in full, or he would put off a small loss until it is a large one.
    const weight = glance.isOver ? 1 : this.discounts[before.length];
    const gain = holdings - before.holdings + appraisal.pickup(before.model.glance, glance);
    const earned = before.earned + weight * gain - toll;
    const length = before.length + 1;
    const prospects = goesOn(model)
      ? weight * appraisal.beanProspects(glance, this.horizon - length) + appraisal.portalProspects(glance)
      : 0;
    const isPlanned = before.isPlanned && this.plan[before.length] === move;
    return { before, move, length, model, holdings, earned, value: earned + prospects, isPlanned };
  }

  /** Without this the beam would fill with small variations of one walk. */
  private bestInEachCell(lines: readonly Line[]): Line[] {
    const { bestByCell } = this;
    for (const line of lines) {
      const rival = bestByCell[line.model.glance.pacman];
      if (rival === null || line.value > rival.value) bestByCell[line.model.glance.pacman] = line;
    }
    const kept = lines.filter((line) => line.isPlanned || line === bestByCell[line.model.glance.pacman]);
    for (const line of kept) bestByCell[line.model.glance.pacman] = null;
    return kept;
  }
}
