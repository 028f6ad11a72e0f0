// What a team may do in any 24 hours.
import type { Team } from "../api/index.ts";
import type { Database } from "../database/open.ts";
import type { Quota } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { DAY_MS } from "../time.ts";
import type { ContestRecord } from "./contest.ts";

function recentUses(db: Database, teamId: number) {
  return db
    .selectFrom("quota_use")
    .where("team_id", "=", teamId)
    .where("time", ">", Date.now() - DAY_MS);
}

export async function quotasOf(db: Database, contest: ContestRecord, teamId: number): Promise<Team["quotas"]> {
  const counts = await recentUses(db, teamId)
    .select(({ fn }) => ["quota", fn.countAll<number>().as("used")])
    .groupBy("quota")
    .execute();
  const of = (quota: Quota): Team["quotas"][Quota] => ({
    used: counts.find((count) => count.quota === quota)?.used ?? 0,
    limit: contest[`${quota}_per_day`],
  });
  return { uploads: of("uploads"), challenges: of("challenges"), practice: of("practice") };
}

export async function requireQuota(db: Database, contest: ContestRecord, teamId: number, quota: Quota): Promise<void> {
  const limit = contest[`${quota}_per_day`];
  if (limit === 0) throw new Refusal(403, "quota.none");
  const oldestThatCounts = await recentUses(db, teamId)
    .select("time")
    .where("quota", "=", quota)
    .orderBy("time", "desc")
    .limit(1)
    .offset(limit - 1)
    .executeTakeFirst();
  if (!oldestThatCounts) return;
  const seconds = Math.ceil((oldestThatCounts.time + DAY_MS - Date.now()) / 1000);
  throw new Refusal(429, `quota.${quota}`, { limit, minutes: Math.ceil(seconds / 60) }, seconds);
}

/** `db` is the transaction that stores what the quota is spent on. */
export async function spendQuota(db: Database, contest: ContestRecord, teamId: number, quota: Quota): Promise<void> {
  await requireQuota(db, contest, teamId, quota);
  const time = Date.now();
  await db
    .deleteFrom("quota_use")
    .where("team_id", "=", teamId)
    .where("time", "<=", time - DAY_MS)
    .execute();
  await db.insertInto("quota_use").values({ team_id: teamId, quota, time }).execute();
}
