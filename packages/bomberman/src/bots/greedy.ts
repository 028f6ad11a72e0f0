import { defineBot, distanceSquared, Random, type Vector } from "@agon/core";
import { cellAt, centreOf, Ground } from "../engine/dimensions.ts";
import { restore } from "../engine/observation.ts";
import { actionFor, Order, SHARED_ACTIONS } from "../engine/orders.ts";
import { type Setup, setupFor } from "../engine/setup.ts";
import { Bomb, type BombermanState, blankState, Player } from "../engine/state.ts";
import type { BombermanBot } from "../types.ts";
import { BlastForecast, NEVER } from "./blast-forecast.ts";
import { findRoute, type Route, TIE_BREAKS } from "./route-finder.ts";
import { Chase, Flight } from "./route-queries.ts";
import { advanceAlong, HEADINGS, headFor, type Move, wander } from "./steering.ts";

/** How long it keeps to a plan that leads into no other cell. */
const WAIT_FRAMES = 5;
/**
 * The mean delay before an attack. Two copies of this bot that bombed at the same time would only ever run away
 * together.
 */
const ATTACK_DELAY_FRAMES = 6;

const isWithin = (a: Vector, b: Vector, range: number): boolean => distanceSquared(a.x, a.y, b.x, b.y) < range * range;

function positionOf({ players }: BombermanState, seat: number): Vector {
  return { x: players[seat * Player.Size + Player.X], y: players[seat * Player.Size + Player.Y] };
}

const bombAt = ({ bombs }: BombermanState, at: number): Vector => ({ x: bombs[at + Bomb.X], y: bombs[at + Bomb.Y] });

class Greedy {
  private readonly rng: Random;
  private readonly forecast: BlastForecast;
  /** The seats of the other teams. */
  private readonly enemies: readonly number[];
  private readonly chase: Chase;
  private readonly flight: Flight;
  /** What is left of the plan, last move first. */
  private moves: Move[] = [];
  private lastMove: Move | undefined;
  /** The centre of the first barrel on the route. */
  private barrel: Vector | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly seat: number,
    botSeed: number,
  ) {
    const { seats, teams } = setup;
    this.rng = Random.fromSeed(botSeed);
    this.forecast = new BlastForecast(setup, teams[seat]);
    this.enemies = seats.filter((other) => teams[other] !== teams[seat]);
    this.chase = new Chase(this.forecast.blastIn, this.enemies);
    this.flight = new Flight(this.forecast);
  }

  orders(state: BombermanState): number {
    const position = positionOf(state, this.seat);
    const isOnCourse = this.lastMove?.x === position.x && this.lastMove.y === position.y;
    if (!isOnCourse || this.moves.length === 0) this.moves = this.plan(state, position).reverse();
    this.lastMove = this.moves.pop();
    const orders = this.lastMove?.orders ?? 0;
    // A bomb lands after the move.
    return this.wantsBomb(state, this.lastMove ?? position) ? orders | Order.Place : orders;
  }

  /** The moves as far as the next cell. */
  private plan(state: BombermanState, position: Vector): Move[] {
    const { width } = this.setup;
    const here = cellAt(position.x, position.y, width);
    this.forecast.update(state);
    const { cells } =
      this.forecast.blastIn[here] === NEVER
        ? this.chaseFrom(state, here)
        : findRoute(state, here, this.flight, this.rng.below(TIE_BREAKS));

    const barrelStep = cells.findIndex((cell) => state.tiles[cell] === Ground.Barrel);
    const barrel = cells[barrelStep];
    this.barrel = barrelStep < 0 ? undefined : { x: centreOf(barrel % width), y: centreOf(Math.floor(barrel / width)) };
    const open = barrelStep < 0 ? cells : cells.slice(0, barrelStep);
    if (open.length <= 1) return headFor(state, position, barrel ?? here, WAIT_FRAMES);
    const moves = advanceAlong(state, position, open);
    return moves.length > 0 ? moves : wander(state, position, this.rng.pick(HEADINGS), 2 * WAIT_FRAMES);
  }

  /** The route to an enemy, or as near as is safe. It goes through barrels only if that gets nearer. */
  private chaseFrom(state: BombermanState, here: number): Route {
    const { chase, rng } = this;
    chase.update(state, this.triggerBomb(state));
    chase.obstacle = Ground.Barrel;
    const open = findRoute(state, here, chase, rng.below(TIE_BREAKS));
    if (open.distanceToGoal === 0) return open;
    // It is drawn even if no search follows, as every later choice of a seed depends on it.
    const tieBreak = rng.below(TIE_BREAKS);
    if (open.distanceToGoal <= chase.leastDistance) return open;
    chase.obstacle = Ground.Rock;
    const dug = findRoute(state, here, chase, tieBreak);
    return dug.distanceToGoal < open.distanceToGoal ? dug : open;
  }

  /** Its own bomb that will soon go off near an enemy, if it has another to chain to it. */
  private triggerBomb(state: BombermanState): Vector | undefined {
    const { players, bombs, bombCount, frame } = state;
    if (players[this.seat * Player.Size + Player.Stock] === 0) return undefined;
    for (let at = 0; at < bombCount * Bomb.Size; at += Bomb.Size) {
      if (bombs[at + Bomb.Owner] !== this.seat || bombs[at + Bomb.Due] - frame >= this.forecast.horizon) continue;
      if (this.hasEnemyWithin(state, bombAt(state, at), 2 * this.setup.range)) return bombAt(state, at);
    }
    return undefined;
  }

  private hasEnemyWithin(state: BombermanState, place: Vector, range: number): boolean {
    for (const enemy of this.enemies) if (isWithin(positionOf(state, enemy), place, range)) return true;
    return false;
  }

  private hasOwnBombNear(state: BombermanState, place: Vector): boolean {
    for (let at = 0; at < state.bombCount * Bomb.Size; at += Bomb.Size) {
      if (state.bombs[at + Bomb.Owner] === this.seat && isWithin(bombAt(state, at), place, this.setup.range))
        return true;
    }
    return false;
  }

  private wantsBomb(state: BombermanState, spot: Vector): boolean {
    const { players, bombs, bombCount, frame } = state;
    const own = this.seat * Player.Size;
    if (players[own + Player.Stock] === 0 || players[own + Player.Cooldown] > 1) return false;
    const { range } = this.setup;
    if (this.barrel && isWithin(spot, this.barrel, range) && !this.hasOwnBombNear(state, this.barrel)) return true;
    if (!this.hasEnemyWithin(state, spot, range)) return false;

    let hasBombNear = false;
    for (let at = 0; at < bombCount * Bomb.Size; at += Bomb.Size) {
      if (!isWithin(bombAt(state, at), spot, range)) continue;
      // A player can walk away from a full fuse, but not from a chained bomb, whose fuse is a tenth as long.
      if (bombs[at + Bomb.Due] === frame) return true;
      hasBombNear = true;
    }
    return !hasBombNear && this.rng.below(ATTACK_DELAY_FRAMES) === 0;
  }
}

/** Leaves the blasts that it sees coming, and otherwise digs its way to the nearest enemy and chains bombs beside it. */
export const greedy: BombermanBot = defineBot(
  "greedy",
  ({ briefing, seat, bot_seed }) => {
    const state = blankState(setupFor(briefing));
    const agent = new Greedy(state.setup, seat, bot_seed);
    return { act: (observation) => actionFor(agent.orders(restore(state, observation))) };
  },
  ({ setup }: BombermanState, seat, botSeed) => {
    const agent = new Greedy(setup, seat, botSeed);
    return { act: (state) => SHARED_ACTIONS[agent.orders(state)] };
  },
);
