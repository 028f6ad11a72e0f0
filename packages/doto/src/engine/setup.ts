import { distance, type Grid, type Seat } from "@agon/core";
import { type DotoMap, placesOf } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { TOLERANCE } from "./constants.ts";

export const isWithin = (reach: number, ax: number, ay: number, bx: number, by: number): boolean =>
  distance(ax, ay, bx, by) <= reach + TOLERANCE;

/** All that never changes in a match. A state and its clones share one. */
export class Setup {
  readonly rules: DotoRules;
  readonly map: Omit<DotoMap, "walls">;
  readonly factionCount: number;
  readonly heroCount: number;
  readonly lastFrame: number;
  readonly seats: readonly Seat[];
  readonly seatNumbers: readonly number[];
  /** By hero. */
  readonly factionOf: readonly number[];
  /** The heroes' numbers: all of faction 0's, then all of faction 1's, and so on. */
  readonly factionOrder: readonly number[];
  private readonly width: number;
  private readonly height: number;
  private readonly roomSize: number;

  constructor(
    rules: DotoRules,
    map: DotoMap,
    readonly grid: Grid,
    readonly bonusDelays?: readonly (readonly number[])[],
  ) {
    const { faction_number: factions, human_number: each } = rules;
    this.rules = { ...rules };
    this.width = rules.width;
    this.height = rules.height;
    this.roomSize = rules.room_size;
    this.map = placesOf(map);
    this.factionCount = factions;
    this.heroCount = factions * each;
    this.lastFrame = rules.time_of_game * rules.frames_per_second;
    this.seatNumbers = map.ball_places.map((_, seat) => seat);
    this.seats = this.seatNumbers.map((team) => ({ role: "faction", team }));
    this.factionOf = Array.from({ length: this.heroCount }, (_, hero) => hero % factions);
    this.factionOrder = this.factionOf.map((_, index) => (index % each) * factions + Math.floor(index / each));
  }

  isOnMap(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isFree(x: number, y: number): boolean {
    const { grid, roomSize } = this;
    if (!this.isOnMap(x, y)) return false;
    // Nearly every match has cells of side 1, and is spared two divisions.
    if (roomSize === 1) return grid.cells[(x | 0) + (y | 0) * grid.width] === 0;
    return grid.cells[((x / roomSize) | 0) + ((y / roomSize) | 0) * grid.width] === 0;
  }
}
