import type { StaffTeam } from "../api/index.ts";
import type { Database } from "../database/open.ts";

/** In the order in which they joined. An assistant's `team_id` is null. */
export function membersOf(db: Database, contestId: number) {
  return db
    .selectFrom("member")
    .innerJoin("user", "user.id", "member.user_id")
    .select(["displayUsername as id", "name", "has_signed_in", "team_id", "student"])
    .where("member.contest_id", "=", contestId)
    .orderBy("member.id");
}

export function memberSummary(member: {
  id: string;
  name: string;
  has_signed_in: number;
}): StaffTeam["members"][number] {
  return { id: member.id, name: member.name, has_signed_in: member.has_signed_in === 1 };
}
