// Finding a version, and showing it as the API does.
import type { Version, VersionDetails } from "../api/index.ts";
import { fromJson } from "../database/json.ts";
import { QUEUED, type TeamRow, type VersionRow } from "../database/tables.ts";
import type { RunningSite, Scope } from "../http/handler.ts";
import { idFrom, Refusal } from "../refusal.ts";
import { isoOf } from "../time.ts";

/** The one in the path. */
export async function versionIn({
  site,
  team,
  params: { number },
}: Scope<"getVersion" | "playByHand">): Promise<VersionRow> {
  const versions = site.db.selectFrom("version").selectAll().where("team_id", "=", team.id);
  const version = await versions.where("number", "=", idFrom(number)).executeTakeFirst();
  if (!version) throw new Refusal(404, "version.unknown");
  return version;
}

/** The database has a version as queued also while it is being checked. */
export function checkStatusOf(queue: RunningSite["queue"], id: number, stored: Version["status"]): Version["status"] {
  return stored === "queued" && queue.isRunning("checks", id) ? "checking" : stored;
}

/** Newest first, and without the team's drafts. */
export async function versionsOf(
  { db, queue }: RunningSite,
  team: TeamRow,
  { before, limit, id }: { readonly before?: number; readonly limit: number; readonly id?: number },
): Promise<Version[]> {
  const rows = await db
    .selectFrom("version")
    .innerJoin("user", "user.id", "version.user_id")
    .select([
      "version.id",
      "number",
      "file_name",
      "bytes",
      "upload",
      "received_at",
      "status",
      "roles",
      "user.name as uploaded_by",
    ])
    .where("team_id", "=", team.id)
    .where("number", "is not", null)
    .$if(before !== undefined, (query) => query.where("version.id", "<", before as number))
    .$if(id !== undefined, (query) => query.where("version.id", "=", id as number))
    .$narrowType<{ number: number; status: "queued" | "passed" | "failed" }>()
    .orderBy("number", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ upload, ...row }) => ({
    ...row,
    is_built_in: upload === null,
    received_at: isoOf(row.received_at),
    status: checkStatusOf(queue, row.id, row.status),
    is_active: row.id === team.active_version_id,
    roles: [...fromJson(row.roles)],
  }));
}

export async function detailsOf(site: RunningSite, { id: teamId }: TeamRow, id: number): Promise<VersionDetails> {
  // In one transaction, so that a verdict cannot come between the reads.
  return site.db.transaction().execute(async (db) => {
    const team = await db.selectFrom("team").selectAll().where("id", "=", teamId).executeTakeFirstOrThrow();
    const [version] = await versionsOf({ ...site, db }, team, { id, limit: 1 });
    const { report } = await db.selectFrom("version").select("report").where("id", "=", id).executeTakeFirstOrThrow();
    const {
      problems = [],
      warnings = [],
      build_log = "",
      chosen = null,
      is_machine_fault = false,
    } = report ? fromJson(report) : {};
    const { ahead } = await db
      .selectFrom("version")
      .select(({ fn }) => fn.countAll<number>().as("ahead"))
      .where("status", "=", QUEUED)
      .where("id", "<", id)
      .executeTakeFirstOrThrow();
    const check = { problems: [...problems], warnings: [...warnings], build_log, chosen, is_machine_fault };
    return { ...version, ...check, checks_ahead: version.status === "queued" ? ahead : null };
  });
}
