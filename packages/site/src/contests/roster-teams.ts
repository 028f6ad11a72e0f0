// Which of the site's teams each of a roster's teams is. Uploads belong to a team, so students keep theirs if they can.
import { ownerOf, type Student } from "@agon/arena/hosting";
import { normalise } from "../accounts/codes.ts";
import type { Database } from "../database/open.ts";
import type { TeamRow } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import { createTeam, renameTeam, teamNamed } from "./teams.ts";

interface Listed {
  readonly student: Student;
  readonly userId: string;
}

/** Whether the roster has given the team its name. */
export const isNamedByRoster = ({ roster_key }: TeamRow): boolean => roster_key?.startsWith("team ") === true;

export class RosterTeams {
  readonly warnings: string[] = [];
  /** By the key of their team on the roster. */
  private readonly groups = new Map<string, Listed[]>();
  private readonly hasTeams: boolean;

  private constructor(
    private readonly db: Database,
    private readonly contestId: number,
    listed: readonly Listed[],
    /** Each student's team before the import. */
    private readonly before: ReadonlyMap<string, TeamRow>,
  ) {
    this.hasTeams = listed.some(({ student }) => student.team);
    for (const one of listed) {
      const key = ownerOf({ ...one.student, id: normalise(one.student.id) });
      this.groups.set(key, [...(this.groups.get(key) ?? []), one]);
    }
  }

  /** `db` is a transaction. */
  static async open(db: Database, contestId: number, listed: readonly Listed[]): Promise<RosterTeams> {
    const members = await db
      .selectFrom("member")
      .innerJoin("team", "team.id", "member.team_id")
      .selectAll("team")
      .select("user_id")
      .where("member.contest_id", "=", contestId)
      .execute();
    return new RosterTeams(db, contestId, listed, new Map(members.map(({ user_id, ...team }) => [user_id, team])));
  }

  /** Makes the teams that are missing, and gives each listed student's. */
  async assign(): Promise<Map<string, TeamRow>> {
    const assigned = new Map<string, TeamRow>();
    for (const [key, group] of this.groups) {
      const name = group[0].student.team;
      const team = name === undefined ? await this.loneTeam(key, group) : await this.namedTeam(key, name, group);
      for (const { student, userId } of group) {
        const own = this.before.get(userId);
        if (own && own.id !== team.id)
          this.warnings.push(english("roster.moved", { id: student.id, from: own.name, to: team.name }));
        assigned.set(userId, team);
      }
    }
    const withMembers = new Set([...new Map([...this.before, ...assigned]).values()].map(({ id }) => id));
    const left = [...this.before.values()].filter((team) => team.active_version_id && !withMembers.has(team.id));
    for (const team of new Set(left.map(({ name }) => name))) this.warnings.push(english("roster.emptied", { team }));
    return assigned;
  }

  /** A roster without teams says nothing of them, and none says anything of those that students formed by a code. */
  private async loneTeam(key: string, group: readonly Listed[]): Promise<TeamRow> {
    const own = this.before.get(group[0].userId);
    if (own && (!this.hasTeams || own.roster_key === null || this.isFreeFor(own, key, group))) return own;
    return (await this.withKey(key)) ?? createTeam(this.db, this.contestId, { rosterKey: key });
  }

  private async namedTeam(key: string, name: string, group: readonly Listed[]): Promise<TeamRow> {
    const { db, contestId } = this;
    const namesake = await teamNamed(db, contestId, name);
    if (namesake && (isNamedByRoster(namesake) || this.isFreeFor(namesake, key, group))) return namesake;
    const known = await this.withKey(key);
    if (known) return known;

    const owned = group.flatMap(({ userId }) => this.before.get(userId) ?? []);
    const free = owned.filter((team) => this.isFreeFor(team, key, group));
    const respelt = free.find(({ active_version_id }) => active_version_id) ?? free.at(0);
    const team = respelt ?? (await createTeam(db, contestId, { name: namesake ? undefined : name, rosterKey: key }));
    if (respelt) await db.updateTable("team").set({ roster_key: key }).where("id", "=", team.id).execute();
    if (namesake) this.warnings.push(english("roster.nameTaken", { team: name, alias: team.name }));
    if (!respelt || namesake) return team;
    await renameTeam(db, team, name);
    this.warnings.push(english("roster.renamed", { from: team.name, to: name }));
    return { ...team, name };
  }

  /** Whether all its members are in this group, and the roster has no other group in its place. */
  private isFreeFor(team: TeamRow, key: string, group: readonly Listed[]): boolean {
    const members = [...this.before].flatMap(([userId, { id }]) => (id === team.id ? userId : []));
    const isClaimed = team.roster_key !== null && team.roster_key !== key && this.groups.has(team.roster_key);
    return members.length > 0 && !isClaimed && members.every((id) => group.some(({ userId }) => userId === id));
  }

  private withKey(key: string): Promise<TeamRow | undefined> {
    const teams = this.db.selectFrom("team").selectAll().where("contest_id", "=", this.contestId);
    return teams.where("roster_key", "=", key).executeTakeFirst();
  }
}
