import type { TEAM_ENDPOINTS } from "../api/teams.ts";
import { logAction } from "../contests/log.ts";
import { membersOf } from "../contests/people.ts";
import { quotasOf } from "../contests/quotas.ts";
import { isNamedByRoster } from "../contests/roster-teams.ts";
import { closedReason, deadlineOf, renameTeam, summaryOf, teamsIn } from "../contests/teams.ts";
import type { Handlers } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { isoOrNull } from "../time.ts";
import { versionsOf } from "./version-views.ts";

const VERSIONS_SHOWN = 20;

export const TEAM_HANDLERS: Handlers<typeof TEAM_ENDPOINTS> = {
  async listTeams({ site, contest, isStaff }) {
    const teams = await teamsIn(site.db, contest.id).execute();
    return { teams: teams.filter(({ kind }) => isStaff || kind !== "hidden").map(summaryOf) };
  },

  async getTeam({ site, contest, isStaff, team: { id } }) {
    const team = await teamsIn(site.db, contest.id).where("team.id", "=", id).executeTakeFirstOrThrow();
    const members = await membersOf(site.db, contest.id).where("team_id", "=", id).execute();
    const isOpen = !closedReason(contest, team, Date.now());
    return {
      ...summaryOf(team),
      members: members.map(({ id, name }) => ({ id, name })),
      invite_code: contest.can_join && members.length < contest.max_team_size ? team.invite_code : null,
      can_rename: isStaff || (isOpen && !isNamedByRoster(team)),
      deadline: isoOrNull(deadlineOf(contest, team)),
      can_upload: isStaff || isOpen,
      quotas: await quotasOf(site.db, contest, id),
      versions: await versionsOf(site, team, { limit: VERSIONS_SHOWN }),
    };
  },

  async renameTeam(scope) {
    const { site, contest, team, isStaff, body } = scope;
    const refusal = isNamedByRoster(team)
      ? new Refusal(403, "team.namedByRoster")
      : closedReason(contest, team, Date.now());
    if (refusal && !isStaff) throw refusal;
    await site.db.transaction().execute(async (tx) => {
      await renameTeam(tx, team, body.name);
      if (isStaff) await logAction(tx, scope, "rename_team", { team: team.name, name: body.name });
    });
    site.events.emit("contestChanged", contest.id);
    return {};
  },
};
