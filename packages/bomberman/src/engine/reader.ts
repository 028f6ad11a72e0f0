import type { Vector } from "@agon/core";
import type { BombermanAction } from "../types.ts";
import { positionAfter } from "./movement.ts";
import { ordersIn } from "./orders.ts";
import { Bomb, type BombermanState, Player } from "./state.ts";

/**
 * Reads single values of a state as it stands, for a search that cannot afford `observe` in every frame. It follows
 * the state through `step` and `clone(other, state)`. Bombs and explosions are numbered as an observation lists them.
 */
export class StateReader {
  constructor(private readonly state: BombermanState) {}

  playerX(seat: number): number {
    return this.state.players[seat * Player.Size + Player.X];
  }

  playerY(seat: number): number {
    return this.state.players[seat * Player.Size + Player.Y];
  }

  stock(seat: number): number {
    return this.state.players[seat * Player.Size + Player.Stock];
  }

  /** Whether `place_bomb` would work in the coming step. */
  canPlace(seat: number): boolean {
    return this.stock(seat) > 0 && this.state.players[seat * Player.Size + Player.Cooldown] <= 1;
  }

  /** In the last step. */
  wasHit(seat: number): boolean {
    return this.state.players[seat * Player.Size + Player.HitBy] !== 0;
  }

  bombCount(): number {
    return this.state.bombCount;
  }

  bombOwner(index: number): number {
    return this.state.bombs[index * Bomb.Size + Bomb.Owner];
  }

  bombX(index: number): number {
    return this.state.bombs[index * Bomb.Size + Bomb.X];
  }

  bombY(index: number): number {
    return this.state.bombs[index * Bomb.Size + Bomb.Y];
  }

  /** At 0 it goes off in the coming step. */
  bombCountdown(index: number): number {
    return this.state.bombs[index * Bomb.Size + Bomb.Due] - this.state.frame;
  }

  /** Of the last step. */
  explosionCount(): number {
    return this.state.explosionCount;
  }

  explosionOwner(index: number): number {
    return this.state.explosions[index * Bomb.Size + Bomb.Owner];
  }

  explosionX(index: number): number {
    return this.state.explosions[index * Bomb.Size + Bomb.X];
  }

  explosionY(index: number): number {
    return this.state.explosions[index * Bomb.Size + Bomb.Y];
  }

  /** Where the action would take a player from a place that one can stand on. The state is left as it is. */
  positionAfter(from: Vector, action: Readonly<BombermanAction>): Vector {
    return positionAfter(this.state, from, ordersIn(action));
  }
}
