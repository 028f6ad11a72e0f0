// Writes a simulated season into a site's database, as playing it would take days.
import { join } from "node:path";
import Libsql from "libsql";
import { playSeason, VERSIONS } from "./season.ts";

/** As many as the site keeps. */
const RATING_POINTS = 120;

/** Each team's last version has the files of the contest's one real upload. It gives the number of matches. */
export function storeSeason(folder: string, slug: string): number {
  const db = new Libsql(join(folder, "site.sqlite"));
  const column = (query: string, ...values: unknown[]): unknown[] => db.prepare(query).raw().all(values).flat();
  const [contest] = column("SELECT id FROM contest WHERE slug = ?", slug);
  const teams = column("SELECT id FROM team WHERE contest_id = ?", contest);
  const [source, user] = column(
    "SELECT source, user_id FROM version JOIN team ON team.id = team_id WHERE contest_id = ?",
    contest,
  );
  const inserter = (table: string, columns: string): ((...values: unknown[]) => unknown) => {
    const statement = db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.replace(/\w+/g, "?")})`);
    return (...values) => statement.run(values).lastInsertRowid;
  };
  const addVersion = inserter("version", "team_id, number, file_name, bytes, user_id, received_at, status, source");
  const addPoint = inserter("rating_point", "team_id, time, version, rating, error");
  const addBatch = inserter("batch", "contest_id, kind, season, created_at, finished_at");
  const addMatch = inserter("match", "contest_id, batch_id, kind, seed, bots, status, record, finished_at");
  const addSeat = inserter("match_team", "team_id, match_id, outcome");
  const { batches } = playSeason(teams.length);
  const now = Date.now();

  db.exec("BEGIN");
  db.prepare("DELETE FROM version WHERE team_id IN (SELECT id FROM team WHERE contest_id = ?)").run([contest]);
  const versions = teams.map((team) => {
    for (let point = 0; point < RATING_POINTS; point++)
      addPoint(team, now - RATING_POINTS + point, 1, point + 0.5, 99.5);
    return Array.from({ length: VERSIONS }, (_, index) => {
      const files = index + 1 < VERSIONS ? JSON.stringify({ kind: "builtin", spec: `champion:${index + 1}` }) : source;
      return addVersion(team, index + 1, "bot.py", 1000, user, now, "passed", files);
    });
  });
  db.prepare(
    "UPDATE team SET active_version_id = (SELECT max(id) FROM version WHERE team_id = team.id) WHERE contest_id = ?",
  ).run([contest]);
  for (const matches of batches) {
    const batch = addBatch(contest, "ladder", 1, now, now);
    for (const { seed, bots, record } of matches) {
      const seated = JSON.stringify(bots.map(({ team, version }) => versions[team][version - 1]));
      const match = addMatch(contest, batch, "ladder", seed, seated, "played", JSON.stringify(record), now);
      for (const [seat, { team }] of bots.entries()) addSeat(teams[team], match, record?.ranks[seat] ? "loss" : "win");
    }
  }
  db.exec("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
  db.close();
  return batches.flat().length;
}
