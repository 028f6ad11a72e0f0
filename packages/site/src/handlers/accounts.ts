import type { SignedIn } from "../accounts/accounts.ts";
import { normalise } from "../accounts/codes.ts";
import type { ACCOUNT_ENDPOINTS } from "../api/accounts.ts";
import { type ContestRecord, findContest } from "../contests/contest.ts";
import { createTeam, teamNamed } from "../contests/teams.ts";
import type { Database } from "../database/open.ts";
import type { TeamRow } from "../database/tables.ts";
import { setCookies } from "../http/browser.ts";
import type { Http } from "../http/context.ts";
import { membershipOf } from "../http/guard.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { addressOf } from "../http/rate-limits.ts";
import { Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";

function sendSession(http: Http, { cookies, ...session }: SignedIn): Omit<SignedIn, "cookies"> {
  setCookies(http, cookies);
  return session;
}

async function placeFor(site: Site, typed: string): Promise<{ contest: ContestRecord; team?: TeamRow }> {
  const code = normalise(typed);
  const team = await site.db.selectFrom("team").selectAll().where("invite_code", "=", code).executeTakeFirst();
  const contest = await (team ? findContest(site, "id", team.contest_id) : findContest(site, "join_code", code));
  if (!contest?.can_join) throw new Refusal(404, "join.unknownCode");
  return { contest, team };
}

async function requireRoom(db: Database, { max_team_size }: ContestRecord, team: TeamRow): Promise<void> {
  const members = await db.selectFrom("member").select("id").where("team_id", "=", team.id).execute();
  if (members.length >= max_team_size) throw new Refusal(409, "join.teamFull", { max: max_team_size });
}

async function newAccount({ site, http, body: { account } }: Scope<"join">): Promise<string> {
  if (!account) throw new Refusal(401, "access.signIn");
  await site.limits.spend("newAccountsByAddress", addressOf(http));
  const { id } = await site.accounts.create(account, { isSelfMade: true });
  sendSession(http, await site.accounts.signIn(account.id, account.password));
  return id;
}

async function join(scope: Scope<"join">): Promise<{ slug: string }> {
  const { site, http, caller, body } = scope;
  const { contest, team } = await site.limits.guess(http, undefined, () => placeFor(site, body.code));
  const { role, ownTeam } = await membershipOf(site, contest, caller);
  if (role && team && team.id !== ownTeam) throw new Refusal(409, "join.alreadyIn");
  if (role) return { slug: contest.slug };
  // A refusal should leave no account behind.
  if (team) await requireRoom(site.db, contest, team);
  else if (body.team_name && (await teamNamed(site.db, contest.id, body.team_name)))
    throw new Refusal(409, "team.nameTaken", { name: body.team_name });
  const user_id = caller?.id ?? (await newAccount(scope));
  await site.db.transaction().execute(async (tx) => {
    const place = { contest_id: contest.id, user_id };
    if (
      await tx
        .selectFrom("member")
        .select("id")
        .where((eb) => eb.and(place))
        .executeTakeFirst()
    )
      return;
    if (team) await requireRoom(tx, contest, team);
    const { id } = team ?? (await createTeam(tx, contest.id, { name: body.team_name }));
    await tx
      .insertInto("member")
      .values({ ...place, team_id: id })
      .execute();
  });
  return { slug: contest.slug };
}

export const ACCOUNT_HANDLERS: Handlers<typeof ACCOUNT_ENDPOINTS> = {
  getSession: async ({ site, caller }) => ({ user: caller ? await site.accounts.userOf(caller) : null }),

  async signIn({ site: { accounts, limits }, http, body: { username, password } }) {
    return sendSession(http, await limits.guess(http, normalise(username), () => accounts.signIn(username, password)));
  },

  async signOut({ site, http }) {
    setCookies(http, await site.accounts.signOut(http.req.raw.headers));
    return {};
  },

  async changePassword({ site: { accounts, limits }, http, caller, body }) {
    const change = (): Promise<SignedIn> =>
      accounts.changePassword(http.req.raw.headers, body.current_password, body.new_password);
    return sendSession(http, await limits.guess(http, caller.id, change));
  },

  async setUp({ site: { accounts, limits }, http, body: { token, password } }) {
    return sendSession(http, await limits.guess(http, undefined, () => accounts.setUp(token, password)));
  },

  join,
};
