// The rim of a blast reaches players, but neither barrels nor bombs, as in the original.
import { distanceSquared } from "@agon/core";
import { BARREL, cellOf, centreOf, EMPTY } from "./dimensions.ts";
import { Bomb, type BombermanState, Player, setBomb } from "./state.ts";

function breakBarrels({ stage, tiles }: BombermanState, x: number, y: number): void {
  const { range, width, height } = stage;
  const firstColumn = Math.max(0, cellOf(x - range));
  const lastColumn = Math.min(width - 1, cellOf(x + range));
  const lastRow = Math.min(height - 1, cellOf(y + range));
  for (let row = Math.max(0, cellOf(y - range)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = column + row * width;
      if (tiles[cell] !== BARREL) continue;
      if (distanceSquared(x, y, centreOf(column), centreOf(row)) < range * range) tiles[cell] = EMPTY;
    }
  }
}

function markEnemies({ stage, players }: BombermanState, owner: number, x: number, y: number): void {
  const { range, teams } = stage;
  for (let seat = 0; seat < stage.seatCount; seat++) {
    if (teams[seat] === teams[owner]) continue;
    const at = seat * Player.Size;
    const gap = distanceSquared(x, y, players[at + Player.X], players[at + Player.Y]);
    if (gap <= range * range) players[at + Player.HitBy] |= 1 << owner;
  }
}

function chainBombs({ stage, bombs, bombCount }: BombermanState, x: number, y: number): void {
  const { range, shortFuse } = stage;
  for (let at = 0; at < bombCount * Bomb.Size; at += Bomb.Size) {
    if (distanceSquared(x, y, bombs[at + Bomb.X], bombs[at + Bomb.Y]) >= range * range) continue;
    bombs[at + Bomb.Countdown] = bombs[at + Bomb.Countdown] > shortFuse ? shortFuse : 0;
  }
}

/** Sets off the bomb whose record begins at `at`. The newer ones move down into its place. */
export function explode(state: BombermanState, at: number): void {
  const { bombs } = state;
  const owner = bombs[at + Bomb.Owner];
  const x = bombs[at + Bomb.X];
  const y = bombs[at + Bomb.Y];
  bombs.copyWithin(at, at + Bomb.Size, state.bombCount * Bomb.Size);
  state.bombCount--;
  state.players[owner * Player.Size + Player.Stock]++;
  setBomb(state.explosions, state.explosionCount++, owner, x, y, 0);

  breakBarrels(state, x, y);
  markEnemies(state, owner, x, y);
  chainBombs(state, x, y);
}
