import type { BombermanBriefing, Cell } from "../types.ts";

/** A complete config. */
export type Settings = Omit<BombermanBriefing, "seat" | "teams">;

/** All that stays the same through a match, in the form that `step` wants. Clones share it. */
export class Stage {
  readonly width: number;
  readonly height: number;
  readonly spawns: readonly Cell[];
  readonly speed: number;
  readonly stock: number;
  readonly fuse: number;
  readonly shortFuse: number;
  readonly range: number;
  readonly duration: number;
  readonly seatCount: number;
  readonly seats: readonly number[];
  readonly teams: readonly number[];

  constructor(readonly settings: Settings) {
    const { rules, map } = settings.level;
    this.width = map.width;
    this.height = map.height;
    this.spawns = map.spawns;
    this.speed = rules.player_speed;
    this.stock = rules.player_bombs;
    this.fuse = rules.bomb_countdown;
    this.shortFuse = Math.floor(rules.bomb_countdown / 10);
    this.range = rules.bomb_explode_range;
    this.duration = settings.game_duration;
    this.seatCount = settings.user_num;
    this.seats = [0, 1, 2, 3].slice(0, this.seatCount);
    const playsInPairs = settings.team_mode === "on" && this.seatCount > 2;
    this.teams = (playsInPairs ? [0, 0, 1, 1] : this.seats).slice(0, this.seatCount);
  }
}
