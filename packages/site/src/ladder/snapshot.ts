// Stores a ladder's table, and reads it to be shown.
import type { LadderStanding, Standings } from "../api/index.ts";
import { type ContestRecord, isFrozen } from "../contests/contest.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import { isoOrNull } from "../time.ts";
import { entrantsIn } from "./entrants.ts";
import { addToHistory, clearHistory } from "./history.ts";
import type { Snapshot, Table } from "./table.ts";

const EMPTY: Snapshot = { state: "waiting", matches: 0, rows: [], time: null, last_points: {} };

/** Of the contest's present season. A frozen table stays, also if the setup is changed for a final. */
export async function readSnapshot(db: Database, contest: ContestRecord): Promise<Snapshot> {
  const row = await db.selectFrom("ladder").selectAll().where("contest_id", "=", contest.id).executeTakeFirst();
  return row && (row.season === contest.season || isFrozen(contest)) ? fromJson(row.snapshot) : EMPTY;
}

/** `db` is a transaction. */
export async function saveSnapshot(
  db: Database,
  contest: ContestRecord,
  { state, matches, rows }: Table,
  time: number,
): Promise<void> {
  const earlier = await readSnapshot(db, contest);
  if (earlier === EMPTY) await clearHistory(db, contest.id);
  const last_points = await addToHistory(db, rows, earlier.last_points, time);
  const values = { season: contest.season, snapshot: toJson<Snapshot>({ state, matches, rows, time, last_points }) };
  await db
    .insertInto("ladder")
    .values({ contest_id: contest.id, ...values })
    .onConflict((conflict) => conflict.column("contest_id").doUpdateSet(values))
    .execute();
}

/** With the teams' present names, and without those that have left, also while the ladder is frozen. */
export async function readStandings(db: Database, contest: ContestRecord): Promise<Standings> {
  const { state, matches, rows, time } = await readSnapshot(db, contest);
  const entrants = await entrantsIn(db, contest.id).select(["id", "name", "kind"]).execute();
  const teams = new Map(entrants.map((team) => [team.id, team]));
  const standings: LadderStanding[] = [];
  let place = 0;
  for (const row of rows) {
    const team = teams.get(row.team);
    if (!team) continue;
    const above = standings.at(-1);
    place = above?.role === row.role ? place + 1 : 1;
    const rank = place > 1 && above?.rating === row.rating ? above.rank : place;
    standings.push({ bot: team.name, rank, ...row, is_reference: team.kind === "reference" });
  }
  return {
    game: contest.game,
    state: isFrozen(contest) ? "frozen" : state,
    matches,
    updated_at: isoOrNull(time),
    standings,
  };
}
