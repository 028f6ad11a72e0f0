// A season is all the time that a contest has had one setup. Only the present season's matches are rated.
import { createHash } from "node:crypto";
import type { ContestSettings } from "../api/index.ts";
import type { Database } from "../database/open.ts";
import type { ContestRecord } from "./contest.ts";

const hashOf = ({ game, setup: { seats, configs, time_limit_ms, flags } }: ContestSettings): string =>
  createHash("sha256")
    .update(JSON.stringify([game, seats, configs, time_limit_ms, flags]))
    .digest("hex");

/** The contest's season under these settings. Going back to an earlier setup brings its ratings back. */
export async function seasonFor(db: Database, contest: ContestRecord, settings: ContestSettings): Promise<number> {
  const present = { contest_id: contest.id, number: contest.season, setup_hash: hashOf(contest) };
  await db.replaceInto("season").values(present).execute();
  const seasons = await db.selectFrom("season").selectAll().where("contest_id", "=", contest.id).execute();
  const wanted = hashOf(settings);
  const known = seasons.find(({ setup_hash }) => setup_hash === wanted);
  return known?.number ?? Math.max(...seasons.map(({ number }) => number)) + 1;
}
