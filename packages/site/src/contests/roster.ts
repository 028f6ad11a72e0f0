// From a roster's students to accounts, teams and members.
import type { Roster, Student } from "@agon/arena/hosting";
import type { Account } from "../accounts/accounts.ts";
import { newPassword, normalise } from "../accounts/codes.ts";
import type { Output } from "../api/index.ts";
import { toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { TeamRow } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import { Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";
import { RosterTeams } from "./roster-teams.ts";

interface Enrolment {
  readonly student: Student;
  readonly account: Account;
  readonly password: string | null;
}

/** Hashing a password takes a core for a tenth of a second, and the site goes on serving meanwhile. */
const HASHES_AT_ONCE = 2;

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

/** A spreadsheet takes the zeros off the front of an id, and the student would then have two accounts. */
async function lostZeroWarnings(db: Database, students: readonly Student[]): Promise<string[]> {
  const users = await db.selectFrom("user").select(["username", "name"]).execute();
  const keyOf = (id: string, name: string): string => `${normalise(id).replace(/^0+/, "")} ${name}`;
  const ids = new Set(users.map(({ username }) => username));
  const similar = new Map(users.map(({ username, name }) => [keyOf(username, name), username]));
  return students.flatMap(({ id, name }) => {
    const other = similar.get(keyOf(id, name));
    return other === undefined || ids.has(normalise(id)) ? [] : english("roster.similarId", { id, name, other });
  });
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
  const doubts = await lostZeroWarnings(site.db, students);
  const enrolled: Enrolment[] = [];
  for (let first = 0; first < students.length; first += HASHES_AT_ONCE) {
    const some = students.slice(first, first + HASHES_AT_ONCE);
    enrolled.push(...(await Promise.all(some.map((student) => enrol(site, student, wantsNewPasswords)))));
  }

  return site.db.transaction().execute(async (tx) => {
    const warnings = [...roster.warnings, ...doubts, ...(await absentWarnings(tx, contestId, enrolled))];
    const members = await tx.selectFrom("member").selectAll().where("contest_id", "=", contestId).execute();
    const memberships = new Map(members.map((member) => [member.user_id, member]));
    const isAssistant = ({ account }: Enrolment): boolean => memberships.get(account.id)?.team_id === null;
    for (const { student } of enrolled.filter(isAssistant))
      warnings.push(english("roster.isAssistant", { id: student.id }));
    const listed = enrolled.filter((one) => !isAssistant(one)).map((one) => ({ ...one, userId: one.account.id }));
    const teams = await RosterTeams.open(tx, contestId, listed);
    const assigned = await teams.assign();

    const accounts: Output<"importRoster">["accounts"] = [];
    for (const { student, account, password } of listed) {
      if (account.is_self_made && !memberships.get(account.id)?.student)
        warnings.push(english("roster.selfMade", { id: student.id, name: account.name }));
      const team = assigned.get(account.id) as TeamRow;
      const values = { team_id: team.id, student: toJson(student) };
      await tx
        .insertInto("member")
        .values({ contest_id: contestId, user_id: account.id, ...values })
        .onConflict((conflict) => conflict.columns(["user_id", "contest_id"]).doUpdateSet(values))
        .execute();
      if (student.name) await tx.updateTable("user").set({ name: student.name }).where("id", "=", account.id).execute();
      accounts.push({ id: student.id, name: student.name, team: team.name, password });
    }
    await tx
      .replaceInto("roster")
      .values({ contest_id: contestId, course: toJson(course) })
      .execute();
    return { accounts, warnings: [...warnings, ...teams.warnings] };
  });
}
