import { MAX_ROSTER_BYTES } from "@agon/arena/hosting";
import { type Account, isOrganiser } from "../accounts/accounts.ts";
import { newPassword } from "../accounts/codes.ts";
import type { StaffTeam } from "../api/index.ts";
import type { PEOPLE_ENDPOINTS } from "../api/staff.ts";
import { logAction } from "../contests/log.ts";
import { memberSummary, membersOf } from "../contests/people.ts";
import { importRoster } from "../contests/roster.ts";
import { summaryOf, teamsIn } from "../contests/teams.ts";
import type { Database } from "../database/open.ts";
import { bytesOf } from "../http/body.ts";
import type { Handlers, RunningSite, Viewer } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { isoOf, isoOrNull } from "../time.ts";
import { checkStatusOf } from "./version-views.ts";

const placesOf = (db: Database, userId: string) =>
  db.selectFrom("member").select(["contest_id", "team_id"]).where("user_id", "=", userId).execute();

async function memberWith({ site, contest }: Viewer, id: string): Promise<Account> {
  const account = await site.accounts.find(id);
  const places = account ? await placesOf(site.db, account.id) : [];
  if (!account || !places.some(({ contest_id }) => contest_id === contest.id))
    throw new Refusal(404, "people.unknown", { id });
  return account;
}

/** Whoever resets a password can sign in with it, so an assistant must gain nothing by that. */
async function requireAssists(db: Database, assistantId: string, account: Account): Promise<void> {
  const assisted = (await placesOf(db, assistantId)).flatMap(({ contest_id, team_id }) =>
    team_id === null ? contest_id : [],
  );
  const places = await placesOf(db, account.id);
  if (places.some(({ contest_id, team_id }) => team_id === null || !assisted.includes(contest_id)))
    throw new Refusal(403, "people.notTheirStudent");
}

async function latestVersions(
  { db, queue }: RunningSite,
  contestId: number,
): Promise<Map<number, StaffTeam["latest_version"]>> {
  const versions = await db
    .selectFrom("team")
    .innerJoin("version", "version.team_id", "team.id")
    .select(["version.id", "team_id", "number", "status", "received_at"])
    .where("team.contest_id", "=", contestId)
    .where("number", "=", ({ selectFrom }) =>
      selectFrom("version as own")
        .select(({ fn }) => fn.max("own.number").as("last"))
        .whereRef("own.team_id", "=", "team.id"),
    )
    .$narrowType<{ number: number; status: "queued" | "passed" | "failed" }>()
    .execute();
  return new Map(
    versions.map(({ id, team_id, number, status, received_at }) => [
      team_id,
      {
        number,
        status: checkStatusOf(queue, id, status),
        received_at: isoOf(received_at),
      },
    ]),
  );
}

export const PEOPLE_HANDLERS: Handlers<typeof PEOPLE_ENDPOINTS> = {
  async importRoster(scope) {
    const { site, http, contest, query } = scope;
    const roster = await site.tasks.run("readRoster", query.name, await bytesOf(http, MAX_ROSTER_BYTES));
    const imported = await importRoster(site, contest.id, roster, query.new_passwords === true);
    const passwords = imported.accounts.filter(({ password }) => password).length;
    await logAction(site.db, scope, "import_roster", {
      file: query.name,
      students: imported.accounts.length,
      passwords,
    });
    site.events.emit("contestChanged", contest.id);
    return imported;
  },

  async listPeople({ site, contest }) {
    const members = new Map<number | null, StaffTeam["members"]>();
    for (const member of await membersOf(site.db, contest.id).execute())
      members.set(member.team_id, [...(members.get(member.team_id) ?? []), memberSummary(member)]);
    const latest = await latestVersions(site, contest.id);
    const teams = (await teamsIn(site.db, contest.id).execute()).map((team) => ({
      ...summaryOf(team),
      members: members.get(team.id) ?? [],
      deadline: isoOrNull(team.deadline),
      latest_version: latest.get(team.id) ?? null,
    }));
    // A team that its members have left is of interest only for its versions.
    const isShown = (team: StaffTeam): boolean =>
      team.kind !== "students" || team.members.length > 0 || team.latest_version !== null;
    return { teams: teams.filter(isShown), assistants: members.get(null) ?? [] };
  },

  async resetPassword(scope) {
    const { site, caller, body } = scope;
    const account = await memberWith(scope, body.id);
    if (!caller.isOrganiser) await requireAssists(site.db, caller.id, account);
    await logAction(site.db, scope, "reset_password", { id: account.displayUsername });
    site.limits.noteReset(account.username);
    return { password: await site.accounts.resetPassword(account) };
  },

  async addAssistant(scope) {
    const { site, contest, body } = scope;
    const { id, name = id } = body;
    const known = await site.accounts.find(id);
    if (known && isOrganiser(known)) throw new Refusal(409, "people.isOrganiser", { id });
    // Anyone with a contest's code may have made an account of that id, so its password is not trusted with this.
    const password = known && !known.is_self_made ? null : newPassword();
    const account = known ?? (await site.accounts.create({ id, name, password: password as string }));
    const place = (await placesOf(site.db, account.id)).find(({ contest_id }) => contest_id === contest.id);
    if (place && place.team_id !== null) throw new Refusal(409, "people.isStudent", { id });
    if (known && password) await site.accounts.resetPassword(known, password);
    if (!place) await site.db.insertInto("member").values({ contest_id: contest.id, user_id: account.id }).execute();
    await logAction(site.db, scope, "add_assistant", { id: account.displayUsername });
    return { id: account.displayUsername, name: account.name, password };
  },

  async removePerson(scope) {
    const { site, contest, query } = scope;
    const account = await memberWith(scope, query.id);
    await site.db.deleteFrom("member").where("contest_id", "=", contest.id).where("user_id", "=", account.id).execute();
    await logAction(site.db, scope, "remove_person", { id: account.displayUsername });
    site.events.emit("contestChanged", contest.id);
    return {};
  },
};
