import type { Random } from "@agon/core";
import type { BombermanAction, BombermanState } from "../../index.ts";
import type { Escapes } from "./escapes.ts";
import { HEADING_COUNT } from "./headings.ts";
import { ambushCost, worthOf } from "./judge.ts";
import { Plan, PURSUE } from "./plan.ts";
import { Enemies, type Playout } from "./playout.ts";
import type { Setting } from "./setting.ts";

const WHEN_SAFE = [PURSUE];
const WHEN_IN_DANGER = [PURSUE, ...Array(HEADING_COUNT).keys()];

/** Climbs from last turn's plan to a better one, so that a plan is the work of many turns. */
export class Search {
  private best: Plan;
  private trial: Plan;
  private bestWorth = 0;
  private bestAction: BombermanAction = [];
  private nodesLeft = 0;

  constructor(
    private readonly setting: Setting,
    private readonly playout: Playout,
    private readonly escapes: readonly Escapes[],
    private readonly chance: Random,
  ) {
    this.best = new Plan(setting.horizon);
    this.trial = new Plan(setting.horizon);
  }

  /** The first action of the best plan found. A plan that has been begun is played out, even past the last node. */
  choose(now: BombermanState, framesLeft: number, nodes: number): BombermanAction {
    this.nodesLeft = nodes;
    this.bestWorth = -Infinity;
    this.trial.follow(this.best);
    this.tryOut(now, framesLeft);
    const plainMoves = this.playout.firstHit ? WHEN_IN_DANGER : WHEN_SAFE;
    for (let tried = 0; this.nodesLeft > 0; tried++) {
      if (tried < plainMoves.length) this.trial.keepTo(plainMoves[tried]);
      else this.trial.vary(this.best, this.chance);
      this.tryOut(now, framesLeft);
    }
    return [...this.bestAction];
  }

  /** Keeps the trial plan unless it is worse than the best. Taking ties lets the search cross level ground. */
  private tryOut(now: BombermanState, framesLeft: number): void {
    const { playout, trial } = this;
    this.nodesLeft -= playout.run(now, trial, framesLeft, Enemies.Idle);
    let worth = worthOf(this.setting, playout, this.escapes);
    // An ambush only takes from the worth, so most plans need no second playout.
    if (worth < this.bestWorth) return;
    this.nodesLeft -= playout.run(now, trial, framesLeft, Enemies.Ambushing);
    worth -= ambushCost(playout);
    if (worth < this.bestWorth) return;
    this.bestWorth = worth;
    this.bestAction = playout.firstAction;
    [this.best, this.trial] = [trial, this.best];
  }
}
