import { isDeepStrictEqual } from "node:util";
import type { CONTEST_ENDPOINTS } from "../api/contests.ts";
import type { Contest } from "../api/index.ts";
import { allContests, checkedSettings, createContest, findContest, isFrozen, settingsOf } from "../contests/contest.ts";
import { logAction } from "../contests/log.ts";
import { seasonFor } from "../contests/seasons.ts";
import { toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import { canView, membershipOf } from "../http/guard.ts";
import type { Handlers, Membership } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { isoOf } from "../time.ts";

const MAX_LOGGED_LENGTH = 400;

function contestOf({ contest, role, isStaff, ownTeam }: Membership): Contest {
  return {
    slug: contest.slug,
    ...settingsOf(contest),
    // A flag's value may be a path on the organiser's computer.
    setup: { ...contest.setup, flags: isStaff ? contest.setup.flags : {} },
    roles: [...contest.roles],
    is_frozen: isFrozen(contest),
    now: isoOf(Date.now()),
    my_role: role,
    my_team: ownTeam,
    join_code: isStaff ? contest.join_code : null,
  };
}

function versionsIn(db: Database, contestId: number) {
  const versions = db.selectFrom("version").innerJoin("team", "team.id", "version.team_id");
  return versions.select("version.id").where("team.contest_id", "=", contestId).limit(1);
}

/** A long value, such as a description or a map, is only named. */
function forLog(changes: object): Record<string, unknown> {
  const isShort = (value: unknown): boolean => JSON.stringify(value).length <= MAX_LOGGED_LENGTH;
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, isShort(value) ? value : "…"]));
}

export const CONTEST_HANDLERS: Handlers<typeof CONTEST_ENDPOINTS> = {
  async listContests({ site, caller }) {
    const memberships = await Promise.all(
      (await allContests(site)).map((contest) => membershipOf(site, contest, caller)),
    );
    return { contests: memberships.filter(canView).map(contestOf) };
  },

  async createContest({ site, caller, body }) {
    const contest = await createContest(site, body);
    await logAction(site.db, { caller, contest }, "create_contest", forLog(body));
    return contestOf(await membershipOf(site, contest, caller));
  },

  getContest: contestOf,

  async updateContest(scope) {
    const { site, contest, body } = scope;
    const before = settingsOf(contest);
    const settings = checkedSettings(site, { ...before, ...body, setup: { ...before.setup, ...body.setup } });
    const isChanged = (key: string): boolean =>
      !isDeepStrictEqual(Reflect.get(before, key), Reflect.get(settings, key));
    const changes = Object.fromEntries(Object.entries(settings).filter(([key]) => isChanged(key)));
    if (Object.keys(changes).length === 0) return contestOf(scope);
    const isNewSetup = isChanged("game") || isChanged("setup");
    await site.db.transaction().execute(async (tx) => {
      if (isChanged("game") && (await versionsIn(tx, contest.id).executeTakeFirst()))
        throw new Refusal(409, "contest.gameFixed");
      const season = isNewSetup ? await seasonFor(tx, contest, settings) : undefined;
      await tx
        .updateTable("contest")
        .set({ settings: toJson(settings), season })
        .where("id", "=", contest.id)
        .execute();
      await logAction(
        tx,
        scope,
        "change_settings",
        forLog({ ...changes, ...(changes.setup !== undefined && { earlier_setup: before.setup }) }),
      );
    });
    // A match that is still queued may have another number of seats than the game has now.
    if (isNewSetup) await site.queue.cancelMatchesOf(contest.id);
    site.events.emit("contestChanged", contest.id);
    return contestOf({ ...scope, contest: (await findContest(site, "id", contest.id)) ?? contest });
  },

  async deleteContest({ site, caller, contest }) {
    if (
      await versionsIn(site.db, contest.id)
        .where("team.kind", "=", "students")
        .where("number", "is not", null)
        .executeTakeFirst()
    )
      throw new Refusal(409, "contest.hasUploads");
    await site.queue.cancelMatchesOf(contest.id);
    await site.finals.deleteAllOf(contest.id);
    await site.queue.replays.dropAllOf(contest.id);
    await site.db.deleteFrom("contest").where("id", "=", contest.id).execute();
    await logAction(site.db, { caller }, "delete_contest", { slug: contest.slug });
    site.events.emit("contestChanged", contest.id);
    return {};
  },
};
