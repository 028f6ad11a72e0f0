import type { Database } from "../database/open.ts";

/** The teams that belong on the ladder, once they have an active version. */
export function entrantsIn(db: Database, contestId: number) {
  return db
    .selectFrom("team")
    .where("team.contest_id", "=", contestId)
    .where("is_withdrawn", "=", 0)
    .where(({ eb, exists, selectFrom }) =>
      eb("team.kind", "=", "reference").or(
        eb("team.kind", "=", "students").and(
          exists(selectFrom("member").select("member.id").whereRef("member.team_id", "=", "team.id")),
        ),
      ),
    );
}
