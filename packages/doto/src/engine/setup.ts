import type { Grid, Seat } from "@agon/core";
import { type DotoMap, type GridMap, placesOf } from "../maps/format.ts";
import type { DotoRules } from "../rules.ts";
import { type Points, reachesOf } from "./points.ts";
import { Walls } from "./walls.ts";

const probe: Points = new Float64Array(2);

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
  readonly walls: Walls;
  readonly reaches: Float64Array;
  readonly targets: Points;
  readonly bonuses: Points;
  private unpacked: Grid | undefined;

  constructor(
    rules: DotoRules,
    map: DotoMap | GridMap,
    readonly bonusDelays?: readonly (readonly number[])[],
  ) {
    const { faction_number: factions, human_number: each } = rules;
    this.rules = { ...rules };
    this.map = placesOf(map);
    this.walls = new Walls(map.walls, rules);
    this.reaches = reachesOf(rules);
    this.targets = Float64Array.from(this.map.target_places.flat());
    this.bonuses = Float64Array.from(this.map.bonus_places.flat());
    this.factionCount = factions;
    this.heroCount = factions * each;
    this.lastFrame = rules.time_of_game * rules.frames_per_second;
    this.seatNumbers = map.ball_places.map((_, seat) => seat);
    this.seats = this.seatNumbers.map((team) => ({ role: "faction", team }));
    this.factionOf = Array.from({ length: this.heroCount }, (_, hero) => hero % factions);
    this.factionOrder = this.factionOf.map((_, index) => (index % each) * factions + Math.floor(index / each));
  }

  /** The walls at a byte a cell, for path search. */
  get grid(): Grid {
    this.unpacked ??= this.walls.toGrid();
    return this.unpacked;
  }

  isFree(x: number, y: number): boolean {
    probe[0] = x;
    probe[1] = y;
    return this.walls.isFree(probe, 0);
  }
}
