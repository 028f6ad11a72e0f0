// Who plays in a final, and which students are graded by it.
import { type Course, claimName, type ReadyEntries, type Student } from "@agon/arena/hosting";
import type { FinalRequest } from "../api/index.ts";
import { membersOf } from "../contests/people.ts";
import { fromJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import { type EntryNames, QUEUED } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";

export interface FinalEntries extends Omit<ReadyEntries, "botFolder"> {
  readonly names: EntryNames;
}

function teamsWithBots(db: Database, contestId: number) {
  return db
    .selectFrom("team")
    .leftJoin("version", "version.id", "team.active_version_id")
    .select(["team.id", "name", "kind", "is_withdrawn", "source", "roles"])
    .select(({ selectFrom }) =>
      selectFrom("version as latest")
        .select("latest.report")
        .whereRef("latest.team_id", "=", "team.id")
        .where("latest.status", "=", "failed")
        .orderBy("latest.id", "desc")
        .limit(1)
        .as("failure"),
    )
    .where("contest_id", "=", contestId)
    .orderBy("team.id")
    .execute();
}

type Team = Awaited<ReturnType<typeof teamsWithBots>>[number];

/** A team may have taken the name of a hidden reference bot, and a tournament knows its bots by their names. */
function withDistinctNames(teams: readonly Team[]): Team[] {
  const taken = new Set(teams.flatMap(({ name, kind }) => (kind === "hidden" ? [] : name)));
  return teams.map((team) => (team.kind === "hidden" ? { ...team, name: claimName(team.name, taken) } : team));
}

/** An upload that was received in time may yet become the active version. */
async function requireChecksDone(db: Database, contestId: number): Promise<void> {
  const { waiting } = await db
    .selectFrom("version")
    .innerJoin("team", "team.id", "version.team_id")
    .select(({ fn }) => fn.countAll<number>().as("waiting"))
    .where("status", "=", QUEUED)
    .where("contest_id", "=", contestId)
    .executeTakeFirstOrThrow();
  if (waiting > 0) throw new Refusal(409, "final.checksWaiting", { waiting });
}

function chosenReferences(teams: readonly Team[], { references, challenger, format }: FinalRequest): Team[] {
  const all = teams.filter(({ kind }) => kind !== "students");
  if (references.some((id) => !all.some((team) => team.id === id))) throw new Refusal(400, "final.notReference");
  const chosen = all.filter(({ id }) => references.includes(id) || id === challenger);
  for (const { name, kind, source, is_withdrawn } of chosen) {
    if (is_withdrawn) throw new Refusal(409, "challenge.withdrawn", { team: name });
    if (!source) throw new Refusal(409, "final.referenceNoBot", { name });
    if (kind === "hidden" && format !== "panel") throw new Refusal(400, "final.hiddenNeedsPanel", { name });
  }
  if (format === "panel" && chosen.length === 0) throw new Refusal(400, "final.panelNeedsReferences");
  return chosen;
}

function botsOf({ name, kind, source, roles }: Team, { format }: FinalRequest): ReadyEntries["bots"] {
  if (!source || !roles) return [];
  const isInPanel = format === "panel" && kind !== "students";
  const panel = kind === "hidden" ? "hidden" : "shown";
  return [{ name, source: fromJson(source), roles: fromJson(roles), ...(isInPanel && { panel }) }];
}

async function courseOf(db: Database, contestId: number, students: readonly Student[]): Promise<Course> {
  const roster = await db.selectFrom("roster").select("course").where("contest_id", "=", contestId).executeTakeFirst();
  return { ...(roster && fromJson(roster.course)), students };
}

/** `db` is a transaction, so that all of it is of one moment. */
export async function entriesNow(db: Database, contestId: number, request: FinalRequest): Promise<FinalEntries> {
  await requireChecksDone(db, contestId);
  const teams = withDistinctNames(await teamsWithBots(db, contestId));
  const members = await membersOf(db, contestId).execute();
  const staffed = new Set(members.map(({ team_id }) => team_id));
  const competing = teams.filter(({ id, is_withdrawn }) => staffed.has(id) && !is_withdrawn);
  const playing = [...competing.filter(({ source }) => source), ...chosenReferences(teams, request)];
  const isChallenger = ({ id }: Team): boolean => id === request.challenger;
  if (request.format === "gauntlet" && !playing.some(isChallenger)) throw new Refusal(400, "final.needsChallenger");
  playing.sort((a, b) => Number(isChallenger(b)) - Number(isChallenger(a)));

  // Their grades tell these from the teams that uploaded nothing, and their feedback says what was wrong.
  const failed = competing.flatMap(({ id, name, source, failure }) =>
    !source && failure ? { id, name, reason: fromJson(failure).problems.join("\n") } : [],
  );
  const names: EntryNames = Object.fromEntries([...playing, ...failed].map(({ id, name }) => [id, name]));
  const teamNames = new Map(teams.map(({ id, name }) => [id, name]));
  const students = members.flatMap(({ id, name, team_id, student }) =>
    team_id === null
      ? []
      : { id, name, ...(student && fromJson(student)), team: teamNames.get(team_id), entry: names[team_id] },
  );
  return {
    names,
    bots: playing.flatMap((team) => botsOf(team, request)),
    rejects: failed.map(({ name, reason }) => ({ bot: name, reason })),
    course: await courseOf(db, contestId, students),
  };
}
