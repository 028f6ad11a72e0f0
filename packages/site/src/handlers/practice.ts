// The matches that a team asks for. None of them is rated.
import { duelSeatings } from "@agon/arena/hosting";
import type { Match, MatchKind } from "../api/index.ts";
import type { PRACTICE_ENDPOINTS } from "../api/matches.ts";
import { isFrozen, matchSettingsOf } from "../contests/contest.ts";
import { removeOldRuns, storeDraft } from "../contests/drafts.ts";
import { requireQuota, spendQuota } from "../contests/quotas.ts";
import { visibleTeam } from "../contests/teams.ts";
import { requireBuiltIn } from "../contests/versions.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { Quota, TeamRow } from "../database/tables.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { addBatch, type PlannedMatch, secretSeed } from "../queue/batches.ts";
import { Refusal } from "../refusal.ts";
import { matchViews, visibleMatches } from "./match-views.ts";

type Request = Scope<"challenge" | "run">;

async function requireAllowed({ site, caller, contest, team, isStaff }: Request, quota: Quota): Promise<void> {
  if (site.folder.freeBytes() === 0) throw new Refusal(507, "disk.full");
  if (isStaff) return;
  await requireQuota(site.db, contest, team.id, quota);
  await site.limits.spend("matches", caller.id);
}

async function enqueue(
  scope: Request,
  kind: MatchKind,
  quota: Quota,
  plan: (db: Database) => Promise<PlannedMatch[]> | PlannedMatch[],
): Promise<Match[]> {
  const { site, contest, team, isStaff } = scope;
  const ids = await site.db.transaction().execute(async (tx) => {
    if (!isStaff) await spendQuota(tx, contest, team.id, quota);
    return addBatch(tx, contest, { kind, teamId: team.id }, await plan(tx));
  });
  site.events.emit("queued");
  return matchViews(scope, await visibleMatches(scope).where("match.id", "in", ids).orderBy("match.id").execute());
}

async function activeVersionOf(db: Database, team: TeamRow): Promise<{ id: number; roles: readonly string[] }> {
  const versions = db.selectFrom("version").select(["id", "roles"]);
  const version = await versions.where("id", "=", team.active_version_id ?? 0).executeTakeFirst();
  if (!version) throw new Refusal(409, "challenge.noBot", { team: team.name });
  return { id: version.id, roles: fromJson(version.roles) };
}

export const PRACTICE_HANDLERS: Handlers<typeof PRACTICE_ENDPOINTS> = {
  async challenge(scope) {
    const { site, contest, team, isStaff, body } = scope;
    const opponent = await visibleTeam(site.db, contest.id, body.opponent, isStaff);
    if (opponent.id === team.id) throw new Refusal(409, "challenge.self");
    if (opponent.is_withdrawn && !isStaff) throw new Refusal(409, "challenge.withdrawn", { team: opponent.name });
    const isOtherTeam = opponent.kind === "students";
    if (isOtherTeam && isFrozen(contest) && !isStaff) throw new Refusal(403, "challenge.frozen");
    const versions = [await activeVersionOf(site.db, team), await activeVersionOf(site.db, opponent)];
    const seatings = duelSeatings(contest.host, matchSettingsOf(contest))
      .map((seating) => seating.map((place) => versions[place]))
      .filter((bots) => contest.roles.every((role, seat) => bots[seat].roles.includes(role)));
    if (seatings.length === 0) throw new Refusal(409, "challenge.sameRole", { team: opponent.name });

    const quota = isOtherTeam ? "challenges" : "practice";
    await requireAllowed(scope, quota);
    const seed = secretSeed();
    const plan = (): PlannedMatch[] => seatings.map((bots) => ({ seed, bots: bots.map(({ id }) => id) }));
    return { matches: await enqueue(scope, "challenge", quota, plan) };
  },

  async run(scope) {
    const { site, caller, contest, team, body } = scope;
    const { file_name, code, opponent, seat } = body;
    const { seats } = contest.setup;
    // With parameters, a student could have the strongest bot search for hours.
    requireBuiltIn(contest, opponent, { takesParams: false });
    if (seat >= seats) throw new Refusal(400, "challenge.noSeat", { seat, last: seats - 1 });
    await requireAllowed(scope, "practice");
    const source = toJson(await storeDraft(site, contest.game, file_name, code));
    await site.queue.replays.add(-(await removeOldRuns(site, team.id)));
    const draft = { team_id: team.id, user_id: caller.id, file_name, bytes: Buffer.byteLength(code), source };
    const [match] = await enqueue(scope, "run", "practice", async (db) => {
      const { id } = await db
        .insertInto("version")
        .values({ ...draft, received_at: Date.now(), status: "draft" })
        .returning("id")
        .executeTakeFirstOrThrow();
      return [
        { seed: secretSeed(), bots: Array.from({ length: seats }, (_, place) => (place === seat ? id : opponent)) },
      ];
    });
    return match;
  },
};
