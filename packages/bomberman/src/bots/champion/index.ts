import { defineSearchBot, Random, type SearchBot } from "@agon/core";
import {
  type BombermanAction,
  type BombermanAgent,
  type BombermanBriefing,
  type BombermanObservation,
  type BombermanStart,
  type BombermanState,
  bomberman,
  StateReader,
} from "../../index.ts";
import { Escapes } from "./escapes.ts";
import { HEADING_COUNT } from "./headings.ts";
import { ambushCost, worthOf } from "./judge.ts";
import { Plan, PURSUE } from "./plan.ts";
import { Enemies, Playout } from "./playout.ts";
import { Pursuit } from "./pursuit.ts";
import { type Setting, settingFor } from "./setting.ts";

/** A node is one simulated frame. */
const USUAL_NODES = 2000;

class Champion implements BombermanAgent {
  private readonly setting: Setting;
  private readonly chance: Random;
  private readonly pursuit: Pursuit;
  private readonly escapes: readonly Escapes[];
  private playout: Playout | undefined;
  private best: Plan;
  private trial: Plan;

  constructor(
    private readonly start: BombermanStart,
    private readonly nodes: number,
  ) {
    const setting = settingFor(start.briefing, nodes);
    this.setting = setting;
    this.chance = Random.fromSeed(start.bot_seed);
    this.pursuit = new Pursuit(start.briefing.level);
    this.escapes = setting.enemies.map((enemy) => new Escapes(setting, enemy));
    this.best = new Plan(setting.horizon);
    this.trial = new Plan(setting.horizon);
  }

  act(seen: BombermanObservation): BombermanAction {
    const { briefing, bot_seed } = this.start;
    const now = bomberman.stateFrom(briefing, seen, bot_seed);
    const reader = new StateReader(now);
    this.pursuit.update(seen);
    for (const enemy of this.escapes) enemy.update(reader);
    const action = this.search(now, Math.min(this.setting.horizon, briefing.game_duration - seen.frame));
    this.best.advance();
    return [...action];
  }

  private search(now: BombermanState, frames: number): BombermanAction {
    this.playout ??= new Playout(this.setting, this.pursuit, now);
    const { playout, setting } = this;
    let action: BombermanAction = [];
    let bestWorth = -Infinity;
    let isInDanger = false;
    for (let tried = 0, spent = 0; spent < this.nodes; tried++) {
      const plan = tried === 0 ? this.best : this.trial;
      if (tried === 1) plan.keepTo(PURSUE);
      else if (tried > 1 && isInDanger && tried < 2 + HEADING_COUNT) plan.keepTo(tried - 2);
      else if (tried > 1) plan.vary(this.best, this.chance);
      playout.run(now, plan, frames, Enemies.Idle);
      spent += playout.nodes;
      if (tried === 0) isInDanger = playout.hits.length > 0;
      let worth = worthOf(setting, playout, this.escapes);
      if (worth < bestWorth) continue;
      playout.run(now, plan, frames, Enemies.Charging);
      spent += playout.nodes;
      worth -= ambushCost(playout);
      if (worth < bestWorth) continue;
      bestWorth = worth;
      action = playout.firstAction;
      if (tried > 0) [this.best, this.trial] = [this.trial, this.best];
    }
    return action;
  }
}

export const champion: SearchBot<BombermanAction, BombermanObservation, BombermanBriefing> = defineSearchBot(
  "champion",
  USUAL_NODES,
  (start, nodes) => new Champion(start, nodes),
);
