// From a roster's students to accounts, teams and members.
import { ownerOf, type Roster, type Student } from "@agon/arena/hosting";
import type { Account } from "../accounts/accounts.ts";
import { newPassword, normalise } from "../accounts/codes.ts";
import type { Output } from "../api/index.ts";
import { toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { TeamRow } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import { Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";
import { createTeam, teamNamed } from "./teams.ts";

interface Enrolment {
  readonly student: Student;
  readonly account: Account;
  readonly password: string | null;
}

/** Hashing a password takes a core for a tenth of a second, and the site goes on serving meanwhile. */
const HASHES_AT_ONCE = 2;

/** Whether the roster has given the team its name. */
export const isNamedByRoster = ({ roster_key }: TeamRow): boolean => roster_key?.startsWith("team ") === true;

async function enrol({ accounts }: Site, student: Student, wantsNewPassword: boolean): Promise<Enrolment> {
  const known = await accounts.find(student.id);
  if (known) {
    const password = wantsNewPassword && !known.has_signed_in ? await accounts.resetPassword(known) : null;
    return { student, account: known, password };
  }
  const password = newPassword();
  return {
    student,
    account: await accounts.create({ id: student.id, name: student.name || student.id, password }),
    password,
  };
}

async function teamFor(
  db: Database,
  contestId: number,
  { student, account }: Enrolment,
  warnings: string[],
): Promise<TeamRow> {
  const teams = db.selectFrom("team").selectAll("team").where("team.contest_id", "=", contestId);
  const rosterKey = ownerOf({ ...student, id: normalise(student.id) });
  const own = await teams
    .innerJoin("member", "member.team_id", "team.id")
    .where("user_id", "=", account.id)
    .executeTakeFirst();
  // A roster without teams leaves those alone that students have formed by joining.
  if (!student.team && own && own.roster_key === null) return own;
  const known = await teams.where("roster_key", "=", rosterKey).executeTakeFirst();
  const isTaken = !known && student.team !== undefined && (await teamNamed(db, contestId, student.team)) !== undefined;
  const team = known ?? (await createTeam(db, contestId, { name: isTaken ? undefined : student.team, rosterKey }));
  if (isTaken) warnings.push(english("roster.nameTaken", { team: student.team, alias: team.name }));
  if (own && own.id !== team.id)
    warnings.push(english("roster.moved", { id: student.id, from: own.name, to: team.name }));
  return team;
}

async function absentWarnings(db: Database, contestId: number, enrolled: readonly Enrolment[]): Promise<string[]> {
  const listed = new Set(enrolled.map(({ account }) => account.id));
  const members = await db
    .selectFrom("member")
    .innerJoin("user", "user.id", "member.user_id")
    .select(["user.id", "displayUsername"])
    .where("contest_id", "=", contestId)
    .where("student", "is not", null)
    .execute();
  const ids = members.flatMap(({ id, displayUsername }) => (listed.has(id) ? [] : displayUsername));
  return ids.length > 0 ? [english("roster.notListed", { ids: ids.join(", ") })] : [];
}

/** Nobody is removed by it, so a list of latecomers can be imported on its own. */
export async function importRoster(
  site: Site,
  contestId: number,
  roster: Roster,
  wantsNewPasswords: boolean,
): Promise<Output<"importRoster">> {
  const { students, ...course } = roster.course;
  const organiser = await site.accounts.organiser();
  const clash = students.find(({ id }) => normalise(id) === organiser.username);
  if (clash) throw new Refusal(400, "roster.organiserId", { id: clash.id });
  const enrolled: Enrolment[] = [];
  for (let first = 0; first < students.length; first += HASHES_AT_ONCE) {
    const some = students.slice(first, first + HASHES_AT_ONCE);
    enrolled.push(...(await Promise.all(some.map((student) => enrol(site, student, wantsNewPasswords)))));
  }

  return site.db.transaction().execute(async (tx) => {
    const warnings = [...roster.warnings, ...(await absentWarnings(tx, contestId, enrolled))];
    const accounts: Output<"importRoster">["accounts"] = [];
    for (const enrolment of enrolled) {
      const { student, account, password } = enrolment;
      const place = { contest_id: contestId, user_id: account.id };
      const member = await tx
        .selectFrom("member")
        .selectAll()
        .where((eb) => eb.and(place))
        .executeTakeFirst();
      if (member?.team_id === null) {
        warnings.push(english("roster.isAssistant", { id: student.id }));
        continue;
      }
      if (account.is_self_made && !member?.student)
        warnings.push(english("roster.selfMade", { id: student.id, name: account.name }));
      const team = await teamFor(tx, contestId, enrolment, warnings);
      const values = { team_id: team.id, student: toJson(student) };
      await tx
        .insertInto("member")
        .values({ ...place, ...values })
        .onConflict((conflict) => conflict.columns(["user_id", "contest_id"]).doUpdateSet(values))
        .execute();
      if (student.name) await tx.updateTable("user").set({ name: student.name }).where("id", "=", account.id).execute();
      accounts.push({ id: student.id, name: student.name, team: team.name, password });
    }
    await tx
      .replaceInto("roster")
      .values({ contest_id: contestId, course: toJson(course) })
      .execute();
    return { accounts, warnings };
  });
}
