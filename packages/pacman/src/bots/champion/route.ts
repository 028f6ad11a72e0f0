import type { Appraisal } from "./appraisal.ts";
import { type Atlas, STAY } from "./atlas.ts";
import type { Model } from "./model.ts";
import { ROUTE } from "./weights.ts";

/** A walk from the present position, as its last move and the walk before it. */
interface Line {
  readonly before: Line | null;
  readonly move: number;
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

/** A beam search for Pac-Man's best walk, with ghosts that know each step of it and chase him. */
export class Route {
  /** The moves of the best line, from the one that he is about to make. */
  private plan: number[] = [];
  /** For even and odd steps, the models that lines use. */
  private readonly pools: Model[][] = [[], []];
  private readonly ghostMoves = [STAY, STAY, STAY];
  /** By cell, the best line that is there after the step in hand. */
  private readonly bestAt: (Line | null)[];

  constructor(
    private readonly atlas: Atlas,
    private readonly appraisal: Appraisal,
  ) {
    this.bestAt = atlas.moves.map(() => null);
  }

  /** The first move of the best walk. `tolls` holds a cost for each first move. */
  choose(now: Model, tolls: Float64Array, nodes: number): number {
    this.plan.shift();
    const horizon = Math.min(ROUTE.horizon, Math.ceil(nodes / ROUTE.leastNodesPerStep));
    const holdings = this.appraisal.holdings(now);
    let beam: Line[] = [{ before: null, move: STAY, model: now, holdings, earned: 0, value: 0, isPlanned: true }];
    const finished: Line[] = [];
    let nodesLeft = nodes;
    let weight = 1;
    for (let step = 0; step < horizon && nodesLeft > 0 && beam.length > 0; step++) {
      const pool = this.pools[step % 2];
      const share = nodesLeft / (horizon - step);
      const lines: Line[] = [];
      let used = 0;
      for (const line of beam) {
        // The last plan is always followed up, so that he gives it up only for a better one.
        if (used >= share && !line.isPlanned) continue;
        for (const move of this.atlas.moves[line.model.glance.pacman]) {
          if (used === nodesLeft || (move === STAY && step > 0 && used > 0)) break;
          pool[used] ??= now.copy();
          const model = this.chase(line.model, move, pool[used++]);
          const longer = this.extend(line, move, model, step, weight, step === 0 ? tolls[move] : 0);
          (model.glance.isOver || model.glance.wasCaught ? finished : lines).push(longer);
        }
      }
      nodesLeft -= used;
      weight *= ROUTE.discount;
      beam = this.bestInEachCell(lines).sort(byValue);
    }
    this.plan = movesOf([...beam.slice(0, 1), ...finished].sort(byValue)[0]);
    return this.plan[0];
  }

  private chase(before: Model, move: number, into: Model): Model {
    const { atlas, ghostMoves } = this;
    const landing = atlas.landing(before.glance, move);
    for (let ghost = 0; ghost < 3; ghost++) ghostMoves[ghost] = atlas.towards(before.glance.ghosts[ghost], landing);
    return into.follow(before, move, ghostMoves);
  }

  private extend(before: Line, move: number, model: Model, step: number, weight: number, toll: number): Line {
    const { glance } = model;
    const { appraisal } = this;
    const holdings = appraisal.holdings(model);
    let gain = holdings - before.holdings;
    if (glance.wasTouched) for (let earlier = 0; earlier < step; earlier++) gain *= ROUTE.foresight;
    // How the level ends counts in full, or he would put off a small loss until it is a large one.
    const earned = before.earned + (glance.isOver ? gain : weight * gain) - toll;
    const goesOn = !glance.isOver && !glance.wasCaught;
    const value = goesOn
      ? earned + weight * appraisal.beanProspects(glance) + appraisal.portalProspects(glance)
      : earned;
    return { before, move, model, holdings, earned, value, isPlanned: before.isPlanned && this.plan[step] === move };
  }

  /** Without this the beam would fill with small variations of one walk. */
  private bestInEachCell(lines: readonly Line[]): Line[] {
    const { bestAt } = this;
    for (const line of lines) {
      const rival = bestAt[line.model.glance.pacman];
      if (rival === null || line.value > rival.value) bestAt[line.model.glance.pacman] = line;
    }
    const kept = lines.filter((line) => line.isPlanned || line === bestAt[line.model.glance.pacman]);
    for (const line of kept) bestAt[line.model.glance.pacman] = null;
    return kept;
  }
}

function movesOf(last: Line): number[] {
  const moves: number[] = [];
  for (let line = last; line.before !== null; line = line.before) moves.push(line.move);
  return moves.reverse();
}
