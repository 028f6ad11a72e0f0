import { existsSync } from "node:fs";
import type { Match } from "../api/index.ts";
import type { MATCH_ENDPOINTS } from "../api/matches.ts";
import { visibleTeam } from "../contests/teams.ts";
import { seatName } from "../contests/versions.ts";
import { fromJson } from "../database/json.ts";
import { download } from "../http/download.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { addressOf } from "../http/rate-limits.ts";
import { idFrom, Refusal } from "../refusal.ts";
import { matchViews, type VisibleMatch, visibleMatches } from "./match-views.ts";

async function matchIn(scope: Scope<"getMatch">): Promise<{ row: VisibleMatch; view: Match }> {
  const row = await visibleMatches(scope).where("match.id", "=", idFrom(scope.params.match)).executeTakeFirst();
  if (!row) throw new Refusal(404, "match.unknown");
  return { row, view: (await matchViews(scope, [row]))[0] };
}

/** The id by which the list is ordered is that of the table whose index gives the order. */
async function listed(scope: Scope<"listMatches">): Promise<VisibleMatch[]> {
  const { team, outcome, kind, before = Number.MAX_SAFE_INTEGER, limit } = scope.query;
  const all = visibleMatches(scope).limit(limit);
  if (team === undefined) {
    if (outcome) throw new Refusal(400, "match.outcomeNeedsTeam");
    const matches = kind ? all.where("match.kind", "=", kind) : all;
    return matches.where("match.id", "<", before).orderBy("match.id", "desc").execute();
  }
  await visibleTeam(scope.site.db, scope.contest.id, team, scope.isStaff);
  let matches = all.innerJoin("match_team", "match_team.match_id", "match.id").where("match_team.team_id", "=", team);
  if (kind) matches = matches.where("batch.kind", "=", kind);
  if (outcome) matches = matches.where("outcome", "=", outcome);
  return matches.where("match_id", "<", before).orderBy("match_id", "desc").execute();
}

export const MATCH_HANDLERS: Handlers<typeof MATCH_ENDPOINTS> = {
  listMatches: async (scope) => ({ matches: await matchViews(scope, await listed(scope)) }),

  getMatch: async (scope) => (await matchIn(scope)).view,

  async getReplay(scope) {
    const { site, http, caller, contest, isStaff, ownTeam } = scope;
    const { row, view } = await matchIn(scope);
    const path = site.folder.replayOf(row.id);
    if (view.replay === null) throw new Refusal(409, "match.noReplay");
    if (view.replay === "held_back") throw new Refusal(409, "match.heldBack");
    if (view.replay === "dropped" || !existsSync(path)) throw new Refusal(410, "match.dropped");
    await site.limits.spend("downloads", caller?.id ?? addressOf(http));
    const bots = fromJson(row.bots).map(seatName);
    const names = new Map(bots.map((bot, seat) => [bot, view.seats[seat].name]));
    const withLogs = new Set(
      bots.filter((_, seat) => isStaff || (ownTeam !== null && view.seats[seat].team === ownTeam)),
    );
    const replay = await site.tasks.run("readReplay", contest.game, path, names, withLogs).catch((error: unknown) => {
      // Its words name a path on the server.
      site.notices.addError(error);
      throw new Refusal(410, "match.damaged");
    });
    return download(http, `${contest.slug}-${row.id}.jsonl.gz`, replay);
  },
};
