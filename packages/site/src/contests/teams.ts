import { newAlias } from "@agon/arena/hosting";
import { newJoinCode, normalise } from "../accounts/codes.ts";
import type { TeamSummary } from "../api/index.ts";
import type { Database } from "../database/open.ts";
import type { TeamRow } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { timeOrNull } from "../time.ts";
import type { ContestRecord } from "./contest.ts";

/** Hidden reference bots have names of their own, or the refusal of a name would tell a student of one. */
function nameKeyOf(name: string, kind: TeamRow["kind"]): string {
  return (kind === "hidden" ? "hidden " : "") + normalise(name).replace(/[\s\p{Cf}]/gu, "");
}

/** The team whose name looks like this one, among those that a team of that kind must differ from. */
export function teamNamed(
  db: Database,
  contestId: number,
  name: string,
  kind: TeamRow["kind"] = "students",
): Promise<TeamRow | undefined> {
  const teams = db.selectFrom("team").selectAll().where("contest_id", "=", contestId);
  return teams.where("name_key", "=", nameKeyOf(name, kind)).executeTakeFirst();
}

/** It also stores the team's `kind`, on which the name's key depends. */
export async function renameTeam(db: Database, { id, contest_id, kind }: TeamRow, name: string): Promise<void> {
  const namesake = await teamNamed(db, contest_id, name, kind);
  if (namesake && namesake.id !== id) throw new Refusal(409, "team.nameTaken", { name });
  await db
    .updateTable("team")
    .set({ name, kind, name_key: nameKeyOf(name, kind) })
    .where("id", "=", id)
    .execute();
}

/** A student's own name is private, so one who has no team plays under an alias. */
export async function freeAlias(db: Database, contestId: number): Promise<string> {
  const alias = newAlias([]);
  return (await teamNamed(db, contestId, alias)) ? freeAlias(db, contestId) : alias;
}

export async function createTeam(
  db: Database,
  contestId: number,
  { name: given, kind = "students", rosterKey }: { name?: string; kind?: TeamRow["kind"]; rosterKey?: string },
): Promise<TeamRow> {
  const name = given ?? (await freeAlias(db, contestId));
  // The roster decides who is in its teams.
  const invite_code = kind === "students" && rosterKey === undefined ? newJoinCode() : null;
  const team = await db
    .insertInto("team")
    .values({ contest_id: contestId, name, name_key: nameKeyOf(name, kind), kind, roster_key: rosterKey, invite_code })
    .onConflict((conflict) => conflict.columns(["contest_id", "name_key"]).doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!team) throw new Refusal(409, "team.nameTaken", { name });
  return team;
}

/** To all but the staff, a hidden reference bot is not there. */
export async function visibleTeam(db: Database, contestId: number, id: number, isStaff: boolean): Promise<TeamRow> {
  const teams = db.selectFrom("team").selectAll().where("contest_id", "=", contestId);
  const team = await teams.where("id", "=", id).executeTakeFirst();
  if (!team || (team.kind === "hidden" && !isStaff)) throw new Refusal(404, "team.unknown");
  return team;
}

/** Each with the number of its active version. */
export function teamsIn(db: Database, contestId: number) {
  return db
    .selectFrom("team")
    .leftJoin("version", "version.id", "team.active_version_id")
    .selectAll("team")
    .select("version.number as active_version")
    .where("team.contest_id", "=", contestId)
    .orderBy("team.id");
}

export function summaryOf(team: TeamRow & Pick<TeamSummary, "active_version">): TeamSummary {
  const { id, name, kind, active_version, is_withdrawn } = team;
  return { id, name, kind, active_version, is_withdrawn: is_withdrawn === 1 };
}

/** Being granted more time never brings a deadline forward. */
export function deadlineOf(contest: ContestRecord, team: TeamRow): number | null {
  const general = timeOrNull(contest.deadline);
  return general === null ? null : Math.max(general, team.deadline ?? 0);
}

/** Why the team's students cannot change its bot at this time, if they cannot. */
export function closedReason(contest: ContestRecord, team: TeamRow, now: number): Refusal | undefined {
  const { opens_at } = contest;
  if (opens_at !== null && now < Date.parse(opens_at)) return new Refusal(403, "contest.notOpen", { time: opens_at });
  const deadline = deadlineOf(contest, team);
  if (deadline === null || now <= deadline) return undefined;
  return new Refusal(403, "contest.pastDeadline", { time: new Date(deadline).toISOString() });
}
