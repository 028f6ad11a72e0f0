// Each team's rating over time. A point is added when the rating has moved, and old points are thinned out.
import { sql } from "kysely";
import type { RatingPoint } from "../api/index.ts";
import { fromJson, type Json } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { Point, Row, Snapshot } from "./table.ts";

/** For one team, in one role. */
export const MAX_POINTS = 120;
/** A rating or its error must move by this share of the error. */
const LEAST_MOVE = 0.25;

type LastPoints = Snapshot["last_points"];

const keyOf = ({ team, role }: Row): string => `${team} ${role ?? ""}`;

function hasMoved(last: Point | undefined, { version, rating, error }: Point): boolean {
  if (last?.version !== version) return true;
  return Math.max(Math.abs(rating - last.rating), Math.abs(error - last.error)) > LEAST_MOVE * error;
}

/** `db` is a transaction. Two statements serve any number of teams, as the main thread runs them. */
export async function addToHistory(
  db: Database,
  rows: readonly Row[],
  last: LastPoints,
  time: number,
): Promise<LastPoints> {
  const moved = rows.filter((row) => hasMoved(last[keyOf(row)], row));
  if (moved.length === 0) return last;
  const list = sql`json_each(${JSON.stringify(moved)})`;
  await sql`
    INSERT INTO rating_point (team_id, role, time, version, rating, error)
    SELECT value ->> 'team', value ->> 'role', ${time}, value ->> 'version', value ->> 'rating', value ->> 'error'
    FROM ${list}`.execute(db);
  // Every second point of the older half goes, so the first and the latest stay.
  await sql`
    DELETE FROM rating_point WHERE id IN (
      SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY team_id, role ORDER BY id) AS place,
          count(*) OVER (PARTITION BY team_id, role) AS points
        FROM rating_point WHERE team_id IN (
          SELECT team_id FROM rating_point WHERE team_id IN (SELECT value ->> 'team' FROM ${list})
          GROUP BY team_id HAVING count(*) > ${MAX_POINTS}))
      WHERE points > ${MAX_POINTS} AND place <= points / 2 AND place % 2 = 0)`.execute(db);
  const points = moved.map((row) => [keyOf(row), { version: row.version, rating: row.rating, error: row.error }]);
  return { ...last, ...Object.fromEntries(points) };
}

export async function clearHistory(db: Database, contestId: number): Promise<void> {
  const teams = db.selectFrom("team").select("id").where("contest_id", "=", contestId);
  await db.deleteFrom("rating_point").where("team_id", "in", teams).execute();
}

/** Pages poll it, and to fetch one row of JSON takes a fraction of the time that many rows take. */
export async function readHistory(db: Database, teamId: number): Promise<RatingPoint[]> {
  const { rows } = await sql<{ points: Json<RatingPoint[]> }>`
    SELECT json_group_array(json_object(
      'time', strftime('%Y-%m-%dT%H:%M:%fZ', time / 1000.0, 'unixepoch'),
      'role', role, 'version', version, 'rating', rating, 'error', error) ORDER BY id) AS points
    FROM rating_point WHERE team_id = ${teamId}`.execute(db);
  return fromJson(rows[0].points);
}
