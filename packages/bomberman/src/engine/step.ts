import { distance } from "@agon/core";
import { explode } from "./blast.ts";
import { CELL } from "./dimensions.ts";
import { moveAcross, moveUpOrDown } from "./movement.ts";
import { Order, ordersIn } from "./orders.ts";
import { Bomb, type BombermanState, isOver, moveToSpawn, Player, setBomb } from "./state.ts";

/** Frames from one of a player's bombs to its next. */
const COOLDOWN = 5;
const POINTS_FOR_A_HIT = 2;
const COST_OF_A_HIT = 1;

function move(state: BombermanState, at: number, orders: number): void {
  const { players } = state;
  const x = moveAcross(state, players[at + Player.X], players[at + Player.Y], orders);
  players[at + Player.X] = x;
  players[at + Player.Y] = moveUpOrDown(state, x, players[at + Player.Y], orders);
}

function coolDown({ players }: BombermanState, at: number): void {
  if (players[at + Player.Cooldown] > 0) players[at + Player.Cooldown]--;
}

function placeBomb(state: BombermanState, seat: number): void {
  const { players } = state;
  const at = seat * Player.Size;
  if (players[at + Player.Stock] === 0 || players[at + Player.Cooldown] > 0) return;
  players[at + Player.Stock]--;
  players[at + Player.Cooldown] = COOLDOWN;
  setBomb(state.bombs, state.bombCount++, seat, players[at + Player.X], players[at + Player.Y], state.stage.fuse);
}

/** Newest first, so that a blast can set off an older bomb within the frame, but not a newer one. */
function burnFuses(state: BombermanState): void {
  const { bombs } = state;
  state.explosionCount = 0;
  for (let at = (state.bombCount - 1) * Bomb.Size; at >= 0; at -= Bomb.Size) {
    if (bombs[at + Bomb.Countdown] > 0) bombs[at + Bomb.Countdown]--;
    else explode(state, at);
  }
}

/** The spawn furthest from the victim's enemies. As in the original, it is measured from its corner. */
function remotestSpawn({ stage, players }: BombermanState, victim: number): number {
  const { spawns, teams } = stage;
  let remotest = 0;
  let greatestSum = -1;
  for (let spawn = 0; spawn < spawns.length; spawn++) {
    let sum = 0;
    for (let seat = 0; seat < stage.seatCount; seat++) {
      if (teams[seat] === teams[victim]) continue;
      const at = seat * Player.Size;
      sum += distance(spawns[spawn].x * CELL, spawns[spawn].y * CELL, players[at + Player.X], players[at + Player.Y]);
    }
    if (sum <= greatestSum) continue;
    remotest = spawn;
    greatestSum = sum;
  }
  return remotest;
}

function scoreAndRespawn(state: BombermanState): void {
  const { players, stage } = state;
  for (let victim = 0; victim < stage.seatCount; victim++) {
    const at = victim * Player.Size;
    const owners = players[at + Player.HitBy];
    if (owners === 0) continue;
    players[at + Player.Score] -= COST_OF_A_HIT;
    for (let owner = 0; owner < stage.seatCount; owner++) {
      if ((owners >> owner) & 1) players[owner * Player.Size + Player.Score] += POINTS_FOR_A_HIT;
    }
    players[at + Player.HitX] = players[at + Player.X];
    players[at + Player.HitY] = players[at + Player.Y];
    moveToSpawn(state, victim, remotestSpawn(state, victim));
  }
}

export function step(state: BombermanState, actions: readonly unknown[]): void {
  if (isOver(state)) return;
  // Players do not block each other, so each seat can go through the first three phases by itself.
  for (let seat = 0; seat < state.stage.seatCount; seat++) {
    const at = seat * Player.Size;
    const orders = ordersIn(actions[seat]);
    state.players[at + Player.HitBy] = 0;
    move(state, at, orders);
    coolDown(state, at);
    if (orders & Order.Place) placeBomb(state, seat);
  }
  burnFuses(state);
  if (state.explosionCount > 0) scoreAndRespawn(state);
  state.frame++;
}
