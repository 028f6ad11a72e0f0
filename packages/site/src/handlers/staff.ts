import { rm } from "node:fs/promises";
import { join } from "node:path";
import { folderNames } from "@agon/arena/hosting";
import type { STAFF_ENDPOINTS } from "../api/staff.ts";
import { logAction } from "../contests/log.ts";
import { createTeam, renameTeam, summaryOf } from "../contests/teams.ts";
import { addBuiltInVersion, requireBuiltIn } from "../contests/versions.ts";
import { fromJson } from "../database/json.ts";
import { flag } from "../database/tables.ts";
import { downloadZip, type ZipEntry } from "../http/download.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { isoOf, timeOrNull } from "../time.ts";

const referenceKind = (isHidden: boolean): "hidden" | "reference" => (isHidden ? "hidden" : "reference");

/** As `TEAM/VERSION/FILE`. */
async function uploadsOf({ site: { db, folder }, contest, query }: Scope<"downloadSources">): Promise<ZipEntry[]> {
  const versions = await db
    .selectFrom("team")
    .innerJoin("version", "version.team_id", "team.id")
    .select(["team.name", "number", "file_name", "upload"])
    .where("team.contest_id", "=", contest.id)
    .where("team.kind", "=", "students")
    .where("upload", "is not", null)
    .$if(!query.all_versions, (all) => all.whereRef("version.id", "=", "team.active_version_id"))
    .$narrowType<{ upload: string }>()
    .orderBy("version.id")
    .execute();
  const teams = [...new Set(versions.map(({ name }) => name))];
  const homes = new Map(folderNames(teams).map((home, index) => [teams[index], home]));
  return versions.map(({ name, number, file_name, upload }) => ({
    // A long name loses its start, and keeps its ending.
    name: `${homes.get(name)}/v${number}/${folderNames([file_name.slice(-60)])[0]}`,
    path: join(folder.uploads, upload),
  }));
}

export const STAFF_HANDLERS: Handlers<typeof STAFF_ENDPOINTS> = {
  async addReference(scope) {
    const { site, caller, contest, body } = scope;
    const { name, built_in, is_hidden } = body;
    if (built_in) requireBuiltIn(contest, built_in);
    const team = await site.db.transaction().execute(async (tx) => {
      const added = await createTeam(tx, contest.id, { name, kind: referenceKind(is_hidden) });
      if (built_in) await addBuiltInVersion(tx, added.id, caller.id, built_in);
      await logAction(tx, scope, "add_reference", { team: name, built_in, is_hidden });
      return added;
    });
    site.events.emit("queued");
    return summaryOf({ ...team, active_version: null });
  },

  async changeTeam(scope) {
    const { site, contest, team, body } = scope;
    const { deadline, is_withdrawn = team.is_withdrawn === 1, is_hidden } = body;
    if (is_hidden !== undefined && team.kind === "students") throw new Refusal(400, "team.notReference");
    if (deadline && !(contest.deadline && Date.parse(deadline) > Date.parse(contest.deadline)))
      throw new Refusal(400, "team.notMoreTime");
    await site.db.transaction().execute(async (tx) => {
      await tx
        .updateTable("team")
        .set({
          deadline: deadline === undefined ? team.deadline : timeOrNull(deadline),
          is_withdrawn: flag(is_withdrawn),
        })
        .where("id", "=", team.id)
        .execute();
      if (is_hidden !== undefined) await renameTeam(tx, { ...team, kind: referenceKind(is_hidden) }, team.name);
      await logAction(tx, scope, "change_team", { team: team.name, ...body });
    });
    site.events.emit("contestChanged", contest.id);
    return {};
  },

  async getQueue({ site, caller }) {
    const status = await site.queue.status();
    // A notice can quote a bot of any contest, and an assistant belongs to only some.
    return caller.isOrganiser ? status : { ...status, notices: [] };
  },

  async getLog({ site, contest, query: { before = Number.MAX_SAFE_INTEGER, limit } }) {
    const rows = await site.db
      .selectFrom("log")
      .innerJoin("user", "user.id", "log.user_id")
      .select(["log.id", "time", "action", "details", "displayUsername", "name"])
      .where((eb) => eb("contest_id", "=", contest.id).or("contest_id", "is", null))
      .where("log.id", "<", before)
      .orderBy("log.id", "desc")
      .limit(limit)
      .execute();
    const entries = rows.map(({ id, time, action, details, displayUsername, name }) => ({
      ...{ id, time: isoOf(time), action, details: fromJson(details) },
      by: { id: displayUsername, name },
    }));
    return { entries };
  },

  async downloadSources(scope) {
    const name = `${scope.contest.slug}-sources.zip`;
    await logAction(scope.site.db, scope, "download", { file: name });
    return downloadZip(scope.http, name, await uploadsOf(scope));
  },

  async downloadBackup({ site, http, caller }) {
    await logAction(site.db, { caller }, "backup");
    const scratch = site.folder.temporaryPath();
    const name = `agon-site-${isoOf(Date.now()).slice(0, 10)}`;
    const clear = (): Promise<void> => rm(scratch, { recursive: true, force: true }).catch(site.notices.addError);
    const files = await site.tasks.run("prepareBackup", scratch).catch(async (error: unknown) => {
      await clear();
      throw error;
    });
    async function* entries(): AsyncGenerator<ZipEntry> {
      try {
        for (const file of files) yield { ...file, name: `${name}/${file.name}`, mayBeGone: true };
      } finally {
        await clear();
      }
    }
    return downloadZip(http, `${name}.zip`, entries());
  },
};
