import { distance, distanceSquared } from "@agon/core";
import { type BombermanAction, type BombermanState, bomberman, StateReader } from "../../index.ts";
import { headingOf, STAY, WALK, WALK_AND_PLACE } from "./headings.ts";
import { Bombing, type Plan, PURSUE } from "./plan.ts";
import type { Pursuit } from "./pursuit.ts";
import type { Setting } from "./setting.ts";
import { TUNE } from "./weights.ts";

/** A frame counts as one more node for each this many bombs that it and its blasts must go through. */
const BOMBS_TO_A_NODE = 32;
/** Later blasts of a playout are not listed. */
const MAX_BLASTS = 24;
const FRAMES_TO_A_SAMPLE = 4;

export interface Blast {
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  /** Frames from now until the bomb is there to be seen: 0 if it already is. */
  readonly placed: number;
  /** Frames from now until it has gone off. */
  readonly due: number;
}

export enum Enemies {
  /** They place nothing, so only the bombs that are there and our own go off. */
  Idle,
  /** They come straight at us, and chain whatever they can. */
  Charging,
}

/** Plays a plan out on the engine, and keeps what came of the last one. */
export class Playout {
  /** The state at the end of the plan. */
  readonly end: StateReader;
  firstAction: BombermanAction = [];
  blasts: Blast[] = [];
  /** Each time that we were hit: when, and how deep in the blast, from 0 on its rim to 1 at its centre. */
  hits: { readonly due: number; readonly depth: number }[] = [];
  /** Cells to the nearest enemy, on average. */
  meanDistance = 0;
  /** What it cost. */
  nodes = 0;

  private readonly state: BombermanState;
  private readonly actions: BombermanAction[];
  private placements: { readonly x: number; readonly y: number; readonly frame: number }[] = [];

  constructor(
    private readonly setting: Setting,
    private readonly pursuit: Pursuit,
    anyState: BombermanState,
  ) {
    this.state = bomberman.clone(anyState);
    this.end = new StateReader(this.state);
    this.actions = setting.seats.map(() => WALK[STAY]);
  }

  run(now: BombermanState, plan: Plan, frames: number, enemies: Enemies): void {
    const { state, end: reader, actions, pursuit } = this;
    const { seat } = this.setting;
    bomberman.clone(now, state);
    actions.fill(WALK[STAY]);
    this.blasts = [];
    this.hits = [];
    this.placements = [];
    this.nodes = frames;
    let distances = 0;
    for (let frame = 0; frame < frames; frame++) {
      const x = reader.playerX(seat);
      const y = reader.playerY(seat);
      const move = plan.moves[frame];
      actions[seat] = this.actionFor(seat, move === PURSUE ? pursuit.heading(x, y) : move, plan.bombing[frame]);
      if (frame === 0) this.firstAction = actions[seat];
      if (actions[seat].at(-1) === "place_bomb") this.notePlacement(frame + 1);
      if (enemies === Enemies.Charging) this.chargeAt(x, y);
      const bombCount = reader.bombCount();
      bomberman.step(state, actions);
      this.nodes += Math.floor((bombCount * (1 + reader.explosionCount())) / BOMBS_TO_A_NODE);
      if (reader.explosionCount() > 0) this.noteBlasts(frame + 1, x, y);
      if (frame % FRAMES_TO_A_SAMPLE === 0) distances += pursuit.distance(reader.playerX(seat), reader.playerY(seat));
    }
    this.meanDistance = distances / Math.ceil(frames / FRAMES_TO_A_SAMPLE);
  }

  private actionFor(seat: number, heading: number, bombing: Bombing): BombermanAction {
    if (bombing === Bombing.Hold || !this.end.canPlace(seat)) return WALK[heading];
    return bombing === Bombing.Drop || this.wouldChain(seat, heading) ? WALK_AND_PLACE[heading] : WALK[heading];
  }

  private wouldChain(seat: number, heading: number): boolean {
    const { end: reader } = this;
    const { range } = this.setting;
    for (let bomb = 0; bomb < reader.bombCount(); bomb++) {
      if (reader.bombCountdown(bomb) > 0) continue;
      // A bomb lands after the move.
      const { x, y } = reader.positionAfter({ x: reader.playerX(seat), y: reader.playerY(seat) }, WALK[heading]);
      if (distanceSquared(x, y, reader.bombX(bomb), reader.bombY(bomb)) < range * range) return true;
    }
    return false;
  }

  private chargeAt(x: number, y: number): void {
    const { end: reader } = this;
    for (const enemy of this.setting.enemies) {
      const heading = TUNE.advance ? headingOf(x - reader.playerX(enemy), y - reader.playerY(enemy)) : STAY;
      this.actions[enemy] = this.actionFor(enemy, heading, Bombing.Chain);
    }
  }

  private notePlacement(frame: number): void {
    const { end: reader } = this;
    const { seat } = this.setting;
    const { x, y } = reader.positionAfter({ x: reader.playerX(seat), y: reader.playerY(seat) }, this.actions[seat]);
    this.placements.push({ x, y, frame });
  }

  private noteBlasts(due: number, ownX: number, ownY: number): void {
    const { end: reader } = this;
    const { seat, teams, range } = this.setting;
    let depth = 0;
    for (let index = 0; index < reader.explosionCount(); index++) {
      const owner = reader.explosionOwner(index);
      const x = reader.explosionX(index);
      const y = reader.explosionY(index);
      if (teams[owner] !== teams[seat]) depth = Math.max(depth, 1 - distance(x, y, ownX, ownY) / range);
      if (this.blasts.length === MAX_BLASTS) continue;
      this.blasts.push({ owner, x, y, placed: owner === seat ? this.placedAt(x, y, due) : 0, due });
    }
    if (reader.wasHit(seat)) this.hits.push({ due, depth });
  }

  /** The frame in which the plan put a bomb here, or 0 for one that was there before. */
  private placedAt(x: number, y: number, due: number): number {
    return this.placements.find((bomb) => bomb.x === x && bomb.y === y && bomb.frame < due)?.frame ?? 0;
  }
}
