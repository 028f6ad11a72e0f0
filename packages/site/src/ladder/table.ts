// A ladder's table, as it is worked out and stored.
import type { LadderStanding, Standings } from "../api/index.ts";

/** A standing without what depends on the team's name and on who else is shown. */
export type Row = Omit<LadderStanding, "bot" | "rank" | "is_reference">;

export interface Table {
  readonly state: Exclude<Standings["state"], "frozen">;
  readonly matches: number;
  /** Best first, one role after another. */
  readonly rows: readonly Row[];
}

export type Point = Pick<Row, "version" | "rating" | "error">;

export interface Snapshot extends Table {
  readonly time: number | null;
  /** The latest point of the history, for each team and role. */
  readonly last_points: Readonly<Record<string, Point>>;
}
