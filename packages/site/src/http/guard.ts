// The one place where an endpoint's `access` is enforced.
import type { Caller } from "../accounts/accounts.ts";
import type { Access } from "../api/endpoint.ts";
import { type ContestRecord, findContest } from "../contests/contest.ts";
import { visibleTeam } from "../contests/teams.ts";
import type { TeamRow } from "../database/tables.ts";
import { idFrom, Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";
import type { Membership } from "./handler.ts";

export async function membershipOf({ db }: Site, contest: ContestRecord, caller?: Caller): Promise<Membership> {
  if (caller?.isOrganiser) return { contest, role: "organiser", isStaff: true, ownTeam: null };
  const members = db.selectFrom("member").select("team_id").where("contest_id", "=", contest.id);
  const member = caller && (await members.where("user_id", "=", caller.id).executeTakeFirst());
  if (!member) return { contest, role: null, isStaff: false, ownTeam: null };
  const isStaff = member.team_id === null;
  return { contest, role: isStaff ? "assistant" : "student", isStaff, ownTeam: member.team_id };
}

export const canView = ({ contest, role }: Membership): boolean => role !== null || contest.is_public;

/** Finds the contest and the team that the path names, or refuses the caller. */
export async function admit(
  site: Site,
  access: Access,
  { slug, team }: Readonly<Record<string, string | undefined>>,
  caller?: Caller,
): Promise<Partial<Membership> & { team?: TeamRow }> {
  const signIn = (): Refusal => new Refusal(401, "access.signIn");
  if (!caller && access !== "anyone" && access !== "viewer") throw signIn();
  if (access === "organiser" && !caller?.isOrganiser) throw new Refusal(403, "access.organiser");
  if (slug === undefined) return {};

  const contest = await findContest(site, "slug", slug);
  if (!contest) throw caller ? new Refusal(404, "contest.unknown", { slug }) : signIn();
  const membership = await membershipOf(site, contest, caller);
  const { role, isStaff, ownTeam } = membership;
  if (!(access === "viewer" ? canView(membership) : role))
    throw caller ? new Refusal(403, "access.member", { slug }) : signIn();
  if (access === "staff" && !isStaff) throw new Refusal(403, "access.staff");
  if (team === undefined) return membership;

  if (access === "team" && !isStaff && idFrom(team) !== ownTeam) throw new Refusal(403, "access.team");
  return { ...membership, team: await visibleTeam(site.db, contest.id, idFrom(team), isStaff) };
}
