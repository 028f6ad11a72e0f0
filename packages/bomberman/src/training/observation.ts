import { featureNames, squash, type TensorLayout, type Tensors } from "@agon/core/training";
import { cellAt, Units } from "../engine/dimensions.ts";
import type { Setup } from "../engine/setup.ts";
import { Bomb, type BombermanState, Player } from "../engine/state.ts";

/** The codes of a cell after those of `Ground`. Where several things share a cell, the highest is shown. */
enum Mark {
  FriendlyBomb = 3,
  EnemyBomb,
  Mate,
  Enemy,
  Self,
  Count,
}

const BOMBS_SHOWN = 8;
const HALF_SCORE = 10;
const HALF_COOLDOWN = 5;
/** In units: two cells. */
const HALF_GAP = 128;

const PLAYER_FIELDS = ["x", "y", "x_in_cell", "y_in_cell", "dx", "dy", "bombs", "cooldown", "score"];
const BOMB_FIELDS = ["side", "dx", "dy", "countdown"];

/** One seat's observations. */
export class ObservationWriter {
  readonly layout: Omit<TensorLayout, "choices" | "hasMask">;
  /** The seat itself, its mate, and then its enemies, from the next seat round. */
  private readonly order: readonly number[];

  constructor(
    { width, height, seats, teams }: Setup,
    private readonly seat: number,
  ) {
    const round = seats.map((offset) => (seat + offset) % seats.length);
    const isFriend = (other: number): boolean => teams[other] === teams[seat];
    this.order = [...round.filter(isFriend), ...round.filter((other) => !isFriend(other))];
    this.layout = {
      grid: { rows: height, columns: width, codes: Mark.Count },
      features: [
        "progress",
        ...featureNames("player", seats.length, PLAYER_FIELDS),
        ...featureNames("bomb", BOMBS_SHOWN, BOMB_FIELDS),
      ],
    };
  }

  encode(state: BombermanState, { grid, features }: Tensors, row: number): void {
    const { rows, columns } = this.layout.grid;
    const at = row * this.layout.features.length;
    this.writeGrid(state, grid, row * rows * columns);
    features[at] = state.frame / state.setup.duration;
    this.writePlayers(state, features, at + 1);
    this.writeBombs(state, features, at + 1 + this.order.length * PLAYER_FIELDS.length);
  }

  private writeGrid(
    { setup, tiles, players, bombs, bombCount }: BombermanState,
    grid: Uint8Array,
    start: number,
  ): void {
    const { teams, width } = setup;
    const team = teams[this.seat];
    grid.set(tiles, start);
    for (let at = 0; at < bombCount * Bomb.Size; at += Bomb.Size) {
      const mark = teams[bombs[at + Bomb.Owner]] === team ? Mark.FriendlyBomb : Mark.EnemyBomb;
      raise(grid, start + cellAt(bombs[at + Bomb.X], bombs[at + Bomb.Y], width), mark);
    }
    for (let other = 0; other < teams.length; other++) {
      const at = other * Player.Size;
      const mark = other === this.seat ? Mark.Self : teams[other] === team ? Mark.Mate : Mark.Enemy;
      raise(grid, start + cellAt(players[at + Player.X], players[at + Player.Y], width), mark);
    }
  }

  private writePlayers({ setup, players }: BombermanState, features: Float32Array, start: number): void {
    const own = this.seat * Player.Size;
    for (let index = 0, at = start; index < this.order.length; index++) {
      const player = this.order[index] * Player.Size;
      const x = players[player + Player.X];
      const y = players[player + Player.Y];
      features[at++] = x / (setup.width * Units.Cell);
      features[at++] = y / (setup.height * Units.Cell);
      features[at++] = (2 * (x & (Units.Cell - 1))) / Units.Cell - 1;
      features[at++] = (2 * (y & (Units.Cell - 1))) / Units.Cell - 1;
      features[at++] = squash(x - players[own + Player.X], HALF_GAP);
      features[at++] = squash(y - players[own + Player.Y], HALF_GAP);
      features[at++] = players[player + Player.Stock] / Math.max(1, setup.stock);
      features[at++] = squash(players[player + Player.Cooldown], HALF_COOLDOWN);
      features[at++] = squash(players[player + Player.Score], HALF_SCORE);
    }
  }

  private writeBombs(
    { setup, frame, players, bombs, bombCount }: BombermanState,
    features: Float32Array,
    start: number,
  ): void {
    const { teams, fuse } = setup;
    const own = this.seat * Player.Size;
    let at = start;
    for (let bomb = 0; bomb < Math.min(bombCount, BOMBS_SHOWN) * Bomb.Size; bomb += Bomb.Size) {
      features[at++] = teams[bombs[bomb + Bomb.Owner]] === teams[this.seat] ? 1 : -1;
      features[at++] = squash(bombs[bomb + Bomb.X] - players[own + Player.X], HALF_GAP);
      features[at++] = squash(bombs[bomb + Bomb.Y] - players[own + Player.Y], HALF_GAP);
      features[at++] = (bombs[bomb + Bomb.Due] - frame) / Math.max(1, fuse);
    }
    for (let bomb = bombCount; bomb < BOMBS_SHOWN; bomb++, at += BOMB_FIELDS.length) {
      features[at] = features[at + 1] = features[at + 2] = features[at + 3] = 0;
    }
  }
}

function raise(grid: Uint8Array, cell: number, mark: Mark): void {
  if (grid[cell] < mark) grid[cell] = mark;
}
