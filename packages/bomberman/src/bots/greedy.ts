import { defineBot, distanceSquared, Random, type Vector } from "@agon/core";
import { cellAt, cellOf, centreOf, Ground } from "../engine/dimensions.ts";
import { stateFrom } from "../engine/observation.ts";
import { actionFor, Order } from "../engine/orders.ts";
import { type Stage, stageFor } from "../engine/stage.ts";
import type { BombermanState } from "../engine/state.ts";
import type { BombermanAction, BombermanAgent, BombermanBot, BombermanObservation, BombermanStart } from "../types.ts";
import { Forecast, NEVER } from "./forecast.ts";
import { type Route, Router } from "./routes.ts";
import { advanceAlong, HEADINGS, headFor, type Move, wander } from "./steering.ts";

/** How long it keeps to a plan that leads into no other cell. */
const WAIT_FRAMES = 5;
/** On average, before it opens an attack. Two of its kind that bombed at once would only ever run off together. */
const HESITATION_FRAMES = 6;
/** More than any squared distance in cells. */
const OUT_OF_REACH = 20_000;

const isWithin = (a: Vector, b: Vector, range: number): boolean => distanceSquared(a.x, a.y, b.x, b.y) < range * range;

class Greedy implements BombermanAgent {
  private readonly stage: Stage;
  private readonly chance: Random;
  private readonly router: Router;
  private readonly forecast: Forecast;
  /** What is left of the plan, last move first. */
  private moves: Move[] = [];
  private lastMove: Move | undefined;
  /** The centre of the first barrel on the route. */
  private barrel: Vector | undefined;

  constructor(private readonly start: BombermanStart) {
    this.stage = stageFor(start.briefing);
    this.chance = Random.fromSeed(start.bot_seed);
    this.router = new Router(this.stage.width, this.stage.height, this.chance);
    this.forecast = new Forecast(this.stage, this.stage.teams[start.seat]);
  }

  act(seen: BombermanObservation): BombermanAction {
    const isOnCourse = this.lastMove?.x === seen.x && this.lastMove.y === seen.y;
    if (!isOnCourse || this.moves.length === 0) this.moves = this.plan(seen).reverse();
    this.lastMove = this.moves.pop();
    const orders = this.lastMove?.orders ?? 0;
    return actionFor(this.wantsBomb(seen) ? orders | Order.Place : orders);
  }

  /** The moves as far as the next cell. */
  private plan(seen: BombermanObservation): Move[] {
    const state = stateFrom(this.start.briefing, seen);
    const { width } = this.stage;
    const here = cellAt(seen.x, seen.y, width);
    this.forecast.update(state);
    const { cells } = this.forecast.blastIn[here] === NEVER ? this.hunt(state, here, seen) : this.flee(state, here);

    const barrelStep = cells.findIndex((cell) => state.tiles[cell] === Ground.Barrel);
    const barrel = cells[barrelStep];
    this.barrel = barrelStep < 0 ? undefined : { x: centreOf(barrel % width), y: centreOf(Math.floor(barrel / width)) };
    const open = barrelStep < 0 ? cells : cells.slice(0, barrelStep);
    if (open.length <= 1) return headFor(state, seen, barrel ?? here, WAIT_FRAMES);
    const moves = advanceAlong(state, seen, open);
    return moves.length > 0 ? moves : wander(state, seen, this.chance.pick(HEADINGS), 2 * WAIT_FRAMES);
  }

  /** To the nearest safe cell, or else the one that is safe longest, through no cell just as it blows. */
  private flee({ tiles }: BombermanState, here: number): Route {
    const { blastIn, framesPerCell } = this.forecast;
    return this.router.find(tiles, here, {
      canEnter: (cell, step) => tiles[cell] === Ground.Empty && Math.abs(blastIn[cell] / framesPerCell - step) > 0.5,
      shortfall: (cell) => NEVER - blastIn[cell],
    });
  }

  /** To an enemy, or as near as is safe, through barrels only if that gets nearer. Alone, it goes for the barrels. */
  private hunt({ tiles }: BombermanState, here: number, seen: BombermanObservation): Route {
    const { width, range } = this.stage;
    const { blastIn } = this.forecast;
    const enemies = seen.players.filter(({ team }) => team !== seen.team);
    const detonator = this.detonator(seen, enemies);
    const shortfall = (cell: number): number => {
      if (enemies.length === 0) return tiles[cell] === Ground.Barrel ? 0 : 1;
      const column = cell % width;
      const row = (cell - column) / width;
      let least = Infinity;
      for (const { x, y } of enemies) least = Math.min(least, distanceSquared(column, row, cellOf(x), cellOf(y)));
      const canChain = !detonator || isWithin(detonator, { x: centreOf(column), y: centreOf(row) }, range);
      return canChain ? least : least + OUT_OF_REACH;
    };
    const routeAvoiding = (obstacle: number): Route =>
      this.router.find(tiles, here, {
        canEnter: (cell) => tiles[cell] < obstacle && blastIn[cell] === NEVER,
        shortfall,
      });
    const open = routeAvoiding(Ground.Barrel);
    if (open.shortfall === 0) return open;
    const dug = routeAvoiding(Ground.Rock);
    return dug.shortfall < open.shortfall ? dug : open;
  }

  /** Its own bomb that will soon go off near an enemy, if it has another to chain to it. */
  private detonator(seen: BombermanObservation, enemies: readonly Vector[]): Vector | undefined {
    if (seen.bombs === 0) return undefined;
    const isNearEnemy = (bomb: Vector): boolean => enemies.some((enemy) => isWithin(enemy, bomb, 2 * this.stage.range));
    return seen.live_bombs.find(
      (bomb) => bomb.owner === seen.seat && bomb.countdown < this.forecast.horizon && isNearEnemy(bomb),
    );
  }

  private wantsBomb(seen: BombermanObservation): boolean {
    if (seen.bombs === 0 || seen.cooldown > 1) return false;
    const { range } = this.stage;
    // A bomb lands after the move.
    const spot = this.lastMove ?? seen;
    const hasOwnBombNear = (place: Vector): boolean =>
      seen.live_bombs.some((bomb) => bomb.owner === seen.seat && isWithin(bomb, place, range));
    if (this.barrel && isWithin(spot, this.barrel, range) && !hasOwnBombNear(this.barrel)) return true;
    if (!seen.players.some((player) => player.team !== seen.team && isWithin(player, spot, range))) return false;

    const nearby = seen.live_bombs.filter((bomb) => isWithin(bomb, spot, range));
    // Anyone can walk away from a whole fuse, but not from the tenth of it that a chained bomb has.
    if (nearby.length > 0) return nearby.some(({ countdown }) => countdown === 0);
    return this.chance.below(HESITATION_FRAMES) === 0;
  }
}

/** Leaves the blasts that it sees coming, and otherwise digs its way to the nearest enemy and chains bombs beside it. */
export const greedy: BombermanBot = defineBot("greedy", (start) => new Greedy(start));
