import { randomUUID } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { VersionDetails } from "../api/index.ts";
import type { VERSION_ENDPOINTS } from "../api/teams.ts";
import { logAction } from "../contests/log.ts";
import { requireQuota, spendQuota } from "../contests/quotas.ts";
import { closedReason } from "../contests/teams.ts";
import { addVersion } from "../contests/versions.ts";
import { fromJson } from "../database/json.ts";
import type { VersionRow } from "../database/tables.ts";
import { flushToDisk } from "../folder.ts";
import { bodyWithin } from "../http/body.ts";
import { downloadFile } from "../http/download.ts";
import type { Handlers, Scope } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { detailsOf, versionIn, versionsOf } from "./version-views.ts";

/** The staff are bound by neither dates nor quotas, and what they do for a team is logged. */
function requireOpen(
  { contest, team, isStaff }: Pick<Scope<"upload">, "contest" | "team" | "isStaff">,
  now: number,
): void {
  const refusal = !isStaff && closedReason(contest, team, now);
  if (refusal) throw refusal;
}

/** Writes the request's content to `path`. It counts as received when its last byte has come. */
async function receive(
  { http, contest }: Scope<"upload">,
  path: string,
): Promise<{ bytes: number; received_at: number }> {
  const file = await open(path, "wx");
  try {
    let [bytes, received_at] = [0, 0];
    for await (const chunk of bodyWithin(http, contest.max_upload_mb * 2 ** 20)) {
      [bytes, received_at] = [bytes + chunk.length, Date.now()];
      await file.appendFile(chunk);
    }
    if (bytes === 0) throw new Refusal(400, "version.empty");
    await file.sync();
    return { bytes, received_at };
  } finally {
    await file.close();
  }
}

async function upload(scope: Scope<"upload">): Promise<VersionDetails> {
  const { site, http, caller, contest, team, isStaff, query } = scope;
  const { db, folder } = site;
  requireOpen(scope, Date.now());
  if (!isStaff) {
    await requireQuota(db, contest, team.id, "uploads");
    await site.limits.spend("uploads", caller.id);
  }
  const announced = Math.min(Number(http.req.header("Content-Length") ?? 0), contest.max_upload_mb * 2 ** 20);
  if (folder.freeBytes() <= announced) throw new Refusal(507, "disk.full");

  const [arriving, name] = [folder.temporaryPath(), randomUUID()];
  const kept = join(folder.uploads, name);
  let version: VersionRow;
  try {
    const received = await receive(scope, arriving);
    requireOpen(scope, received.received_at);
    await rename(arriving, kept);
    await flushToDisk(folder.uploads);
    version = await db.transaction().execute(async (tx) => {
      if (isStaff) await logAction(tx, scope, "upload", { team: team.name, file: query.name });
      else await spendQuota(tx, contest, team.id, "uploads");
      return addVersion(tx, { team_id: team.id, user_id: caller.id, file_name: query.name, upload: name, ...received });
    });
  } catch (error) {
    await Promise.all([arriving, kept].map((path) => rm(path, { force: true })));
    throw error;
  }
  site.events.emit("queued");
  return detailsOf(site, team, version.id);
}

export const VERSION_HANDLERS: Handlers<typeof VERSION_ENDPOINTS> = {
  upload,

  listVersions: async ({ site, team, query }) => ({ versions: await versionsOf(site, team, query) }),

  getVersion: async (scope) => detailsOf(scope.site, scope.team, (await versionIn(scope)).id),

  async getSource(scope) {
    const { site, caller } = scope;
    await site.limits.spend("downloads", caller.id);
    const stored = (await versionIn(scope)).source;
    const source = stored && fromJson(stored);
    return { files: source?.kind === "bundle" ? await site.tasks.run("readSource", source.hash) : [] };
  },

  async downloadVersion(scope) {
    const { site, http, caller } = scope;
    await site.limits.spend("downloads", caller.id);
    const { upload, file_name } = await versionIn(scope);
    if (upload === null) throw new Refusal(404, "version.isBuiltIn");
    return downloadFile(http, file_name, join(site.folder.uploads, upload));
  },

  async activateVersion(scope) {
    const { site, caller, contest, team, isStaff } = scope;
    const now = Date.now();
    requireOpen(scope, now);
    const { id, number, status } = await versionIn(scope);
    if (status !== "passed") throw new Refusal(409, "version.notPassed", { number });
    if (!isStaff) await site.limits.spend("uploads", caller.id);
    await site.db.transaction().execute(async (tx) => {
      if (isStaff) await logAction(tx, scope, "activate", { team: team.name, version: number });
      await tx.updateTable("team").set({ active_version_id: id, chosen_at: now }).where("id", "=", team.id).execute();
    });
    site.events.emit("contestChanged", contest.id);
    return {};
  },

  async checkAgain(scope) {
    const { site, caller, team, isStaff } = scope;
    const { id, number, status, report } = await versionIn(scope);
    if (status !== "failed") throw new Refusal(409, "version.notFailed", { number });
    if (!isStaff && !(report && fromJson(report).is_machine_fault))
      throw new Refusal(403, "version.ownFault", { number });
    if (isStaff) await logAction(site.db, scope, "check_again", { team: team.name, version: number });
    else await site.limits.spend("uploads", caller.id);
    await site.db.updateTable("version").set({ status: "queued", report: null }).where("id", "=", id).execute();
    site.events.emit("queued");
    return {};
  },
};
