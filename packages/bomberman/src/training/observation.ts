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
const NO_BOMBS = new Float32Array(BOMBS_SHOWN * BOMB_FIELDS.length);

/** One seat's observations. */
export class ObservationWriter {
  readonly layout: Omit<TensorLayout, "choices" | "hasMask">;
  /** The seat itself, its mate, and then its enemies, from the next seat round. */
  private readonly order: readonly number[];
  /** In that order. */
  private readonly marks: readonly Mark[];

  constructor(
    { width, height, seats, teams }: Setup,
    private readonly seat: number,
  ) {
    const round = seats.map((offset) => (seat + offset) % seats.length);
    const isFriend = (other: number): boolean => teams[other] === teams[seat];
    this.order = [...round.filter(isFriend), ...round.filter((other) => !isFriend(other))];
    this.marks = this.order.map((other) => (other === seat ? Mark.Self : isFriend(other) ? Mark.Mate : Mark.Enemy));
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
    const origin = row * state.tiles.length;
    const at = row * this.layout.features.length;
    grid.set(state.tiles, origin);
    features[at] = state.frame / state.setup.duration;
    this.writePlayers(state, grid, origin, features, at + 1);
    this.writeBombs(state, grid, origin, features, at + 1 + this.order.length * PLAYER_FIELDS.length);
  }

  private writePlayers(
    { setup, players }: BombermanState,
    grid: Uint8Array,
    origin: number,
    features: Float32Array,
    start: number,
  ): void {
    const ownX = players[this.seat * Player.Size + Player.X];
    const ownY = players[this.seat * Player.Size + Player.Y];
    for (let index = 0, at = start; index < this.order.length; index++, at += PLAYER_FIELDS.length) {
      const player = this.order[index] * Player.Size;
      const x = players[player + Player.X];
      const y = players[player + Player.Y];
      raise(grid, origin + cellAt(x, y, setup.width), this.marks[index]);
      features[at] = x / (setup.width * Units.Cell);
      features[at + 1] = y / (setup.height * Units.Cell);
      features[at + 2] = (2 * (x & (Units.Cell - 1))) / Units.Cell - 1;
      features[at + 3] = (2 * (y & (Units.Cell - 1))) / Units.Cell - 1;
      features[at + 4] = squash(x - ownX, HALF_GAP);
      features[at + 5] = squash(y - ownY, HALF_GAP);
      features[at + 6] = players[player + Player.Stock] / Math.max(1, setup.stock);
      features[at + 7] = squash(players[player + Player.Cooldown], HALF_COOLDOWN);
      features[at + 8] = squash(players[player + Player.Score], HALF_SCORE);
    }
  }

  /** It has one loop, as the processor cannot foresee the end of any. */
  private writeBombs(
    { setup, frame, players, bombs, bombCount }: BombermanState,
    grid: Uint8Array,
    origin: number,
    features: Float32Array,
    start: number,
  ): void {
    const { teams, fuse, width } = setup;
    const ownX = players[this.seat * Player.Size + Player.X];
    const ownY = players[this.seat * Player.Size + Player.Y];
    features.set(NO_BOMBS, start);
    for (let index = 0, at = start; index < bombCount; index++, at += BOMB_FIELDS.length) {
      const bomb = index * Bomb.Size;
      const x = bombs[bomb + Bomb.X];
      const y = bombs[bomb + Bomb.Y];
      const isHostile = Number(teams[bombs[bomb + Bomb.Owner]] !== teams[this.seat]);
      raise(grid, origin + cellAt(x, y, width), Mark.FriendlyBomb + isHostile);
      if (index >= BOMBS_SHOWN) continue;
      features[at] = 1 - 2 * isHostile;
      features[at + 1] = squash(x - ownX, HALF_GAP);
      features[at + 2] = squash(y - ownY, HALF_GAP);
      features[at + 3] = (bombs[bomb + Bomb.Due] - frame) / Math.max(1, fuse);
    }
  }
}

/** Without a branch, as things often share a cell. */
function raise(grid: Uint8Array, cell: number, mark: Mark): void {
  const rise = mark - grid[cell];
  grid[cell] = mark - (rise & (rise >> 31));
}
