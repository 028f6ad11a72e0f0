// When the bombs will really go off and whom they reach. A bomb's own countdown says nothing of chains.
import { distance } from "@agon/core";
import { type Extras, featureNames, squash } from "@agon/core/training";
import type { Setup } from "../engine/setup.ts";
import { Bomb, type BombermanState, clone, isOver, Player } from "../engine/state.ts";
import { step } from "../engine/step.ts";

const BLASTS_SHOWN = 2;
/** In frames. A blast that is this far off has the urgency 0.5. */
const HALF_WAIT = 15;
const NOBODY = -1;
const NO_ACTIONS: readonly null[] = [];

/** Which way a point lies from the player, and its `closeness`. */
const PLACE_FIELDS = ["direction_x", "direction_y", "closeness"];
const BLAST_FIELDS = [...PLACE_FIELDS, "enemy_closeness", "urgency"];
const NAMES = [
  ...PLACE_FIELDS.map((field) => `enemy_${field}`),
  ...featureNames("friendly_blast", BLASTS_SHOWN, BLAST_FIELDS),
  ...featureNames("enemy_blast", BLASTS_SHOWN, BLAST_FIELDS),
];
const SIDE_SIZE = BLASTS_SHOWN * BLAST_FIELDS.length;

/** Positive within a blast's range and negative beyond it. It changes fastest at the edge. */
const closeness = (gap: number, { range }: Setup): number => squash(range - gap, range / 2);

const gapTo = ({ players }: BombermanState, seat: number, x: number, y: number): number =>
  distance(players[seat * Player.Size + Player.X], players[seat * Player.Size + Player.Y], x, y);

/** The nearest enemy, and each side's next blasts if nobody places another bomb. What is not there is zeros. */
export class ExtraFeatures implements Extras<BombermanState> {
  readonly names = NAMES;
  private future: BombermanState | undefined;

  constructor(private readonly seat: number) {}

  write(state: BombermanState, features: Float32Array, start: number): void {
    features.fill(0, start, start + NAMES.length);
    const enemy = this.nearestEnemy(state);
    if (enemy !== NOBODY) {
      const at = enemy * Player.Size;
      this.writePlace(state, state.players[at + Player.X], state.players[at + Player.Y], features, start);
    }
    if (state.bombCount > 0) this.writeBlasts(state, enemy, features, start + PLACE_FIELDS.length);
  }

  private nearestEnemy(state: BombermanState): number {
    const { players, setup } = state;
    let nearest = NOBODY;
    let least = Infinity;
    for (let other = 0; other < setup.seatCount; other++) {
      const at = other * Player.Size;
      const gap = gapTo(state, this.seat, players[at + Player.X], players[at + Player.Y]);
      if (setup.teams[other] === setup.teams[this.seat] || gap >= least) continue;
      nearest = other;
      least = gap;
    }
    return nearest;
  }

  private writePlace(state: BombermanState, x: number, y: number, features: Float32Array, at: number): void {
    const own = this.seat * Player.Size;
    const gap = gapTo(state, this.seat, x, y);
    features[at] = (x - state.players[own + Player.X]) / Math.max(1, gap);
    features[at + 1] = (y - state.players[own + Player.Y]) / Math.max(1, gap);
    features[at + 2] = closeness(gap, state.setup);
  }

  private writeBlasts(state: BombermanState, enemy: number, features: Float32Array, start: number): void {
    const { setup } = state;
    const future = clone(state, this.future);
    this.future = future;
    let friendly = 0;
    let hostile = 0;
    while (future.bombCount > 0 && !isOver(future)) {
      // Nothing happens to a bomb before then.
      future.frame = Math.max(future.frame, Math.min(future.quietUntil, setup.duration - 1));
      step(future, NO_ACTIONS);
      const { explosions, explosionCount } = future;
      for (let blast = 0; blast < explosionCount * Bomb.Size; blast += Bomb.Size) {
        const isFriendly = setup.teams[explosions[blast + Bomb.Owner]] === setup.teams[this.seat];
        const place = isFriendly ? friendly++ : hostile++;
        if (place >= BLASTS_SHOWN) continue;
        const at = start + (isFriendly ? 0 : SIDE_SIZE) + place * BLAST_FIELDS.length;
        const x = explosions[blast + Bomb.X];
        const y = explosions[blast + Bomb.Y];
        this.writePlace(state, x, y, features, at);
        features[at + PLACE_FIELDS.length] = enemy === NOBODY ? 0 : closeness(gapTo(state, enemy, x, y), setup);
        features[at + PLACE_FIELDS.length + 1] = 1 - squash(future.frame - 1 - state.frame, HALF_WAIT);
      }
    }
  }
}
