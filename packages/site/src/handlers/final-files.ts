// A final's report, replays and downloads.
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { FINAL_FILE_ENDPOINTS } from "../api/finals.ts";
import type { ResultFile } from "../api/index.ts";
import { logAction } from "../contests/log.ts";
import { fromJson } from "../database/json.ts";
import type { WantedResults } from "../finals/files.ts";
import { type FinalRow, isWhollyRevealed } from "../finals/record.ts";
import type { Audience, ServedReport } from "../finals/tasks.ts";
import { download, downloadFile, downloadZip, type ZipEntry } from "../http/download.ts";
import type { Handlers, RunningSite, Scope } from "../http/handler.ts";
import { addressOf } from "../http/rate-limits.ts";
import { Refusal } from "../refusal.ts";
import { visibleFinal } from "./final-views.ts";

const RESULTS: Readonly<Record<ResultFile, WantedResults>> = {
  "grades.csv": { only: "grades" },
  "grades-moodle.csv": { only: "grades", gradesFor: "moodle" },
  "grades-canvas.csv": { only: "grades", gradesFor: "canvas" },
  "matches.csv": { only: "matches" },
  "feedback.zip": { only: "feedback" },
  "sources.zip": { only: "sources" },
};

type Reader = Scope<"getFinalReport">;

/** An error's own words name a path on the server. */
const unreadable =
  (site: RunningSite, code: "final.unreadable" | "match.damaged") =>
  (error: unknown): never => {
    site.notices.addError(error);
    throw new Refusal(410, code);
  };

function audienceOf({ isStaff }: Reader, final: FinalRow): Audience {
  if (isStaff) return "staff";
  return isWhollyRevealed(final) ? "all rounds" : final.revealed_rounds;
}

function reportOf(scope: Reader, final: FinalRow): Promise<ServedReport> {
  const { site, contest } = scope;
  return site.finals.files
    .reportOf(contest.game, final.id, audienceOf(scope, final), final.status === "queued")
    .catch((error: unknown) => {
      if (final.status !== "finished") throw new Refusal(409, "final.notBegun");
      return unreadable(site, "final.unreadable")(error);
    });
}

function resultsOf(
  { site, contest }: Pick<Reader, "site" | "contest">,
  final: FinalRow,
  wanted: WantedResults,
): Promise<string> {
  if (final.status !== "finished") throw new Refusal(409, "final.notFinished");
  if (site.folder.freeBytes() === 0) throw new Refusal(507, "disk.full");
  return site.finals.files.resultsOf(contest.game, final.id, wanted).catch(unreadable(site, "final.unreadable"));
}

async function filesBelow(folder: string): Promise<ZipEntry[]> {
  const found = existsSync(folder) ? await readdir(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = found.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []));
  return paths.sort().map((path) => ({ name: relative(folder, path).replaceAll(sep, "/"), path }));
}

export const FINAL_FILE_HANDLERS: Handlers<typeof FINAL_FILE_ENDPOINTS> = {
  async getFinalReport(scope) {
    const { json } = await reportOf(scope, await visibleFinal(scope, scope.params.final));
    return scope.http.body(json as Uint8Array<ArrayBuffer>, 200, { "Content-Type": "application/json" });
  },

  async getFinalRevision(scope) {
    const final = await visibleFinal(scope, scope.params.final);
    return scope.site.finals.files.statusOf(final.id, audienceOf(scope, final), final.status === "queued");
  },

  async getFinalReplay(scope) {
    const { site, http, caller, contest, isStaff, ownTeam, params } = scope;
    const final = await visibleFinal(scope, params.final);
    const name = `replays/${params.file}`;
    if (!(await reportOf(scope, final)).replays.has(name)) throw new Refusal(404, "match.unknown");
    await site.limits.spend("downloads", caller?.id ?? addressOf(http));
    const names = Object.entries(fromJson(final.entry_names));
    const withLogs = new Set(names.flatMap(([team, bot]) => (bot && (isStaff || Number(team) === ownTeam) ? bot : [])));
    const replay = await site.tasks
      .run("readReplay", contest.game, join(site.folder.finalOf(final.id), name), new Map(), withLogs)
      .catch(unreadable(site, "match.damaged"));
    return download(http, `${contest.slug}-final-${params.file}`, replay);
  },

  async downloadFeedback(scope) {
    const { site, http, caller, contest, team, isStaff, params, query } = scope;
    const final = await visibleFinal(scope, params.final);
    if (!isStaff && !isWhollyRevealed(final)) throw new Refusal(409, "final.notRevealed");
    const entry = fromJson(final.entry_names)[team.id];
    if (entry === undefined) throw new Refusal(404, "final.noFeedback");
    await site.limits.spend("downloads", caller.id);
    const out = await resultsOf(scope, final, { only: "feedback", entry, ...query });
    const files = await filesBelow(join(out, "feedback"));
    if (files.length === 0) throw new Refusal(404, "final.noFeedback");
    const name = `${contest.slug}-feedback.zip`;
    if (isStaff) await logAction(site.db, scope, "download", { file: name, team: team.name });
    return downloadZip(http, name, files);
  },

  async downloadResults(scope) {
    const { site, http, contest, params, query } = scope;
    const final = await visibleFinal(scope, params.final);
    if (!Object.hasOwn(RESULTS, params.file)) throw new Refusal(404, "request.unknownPath");
    const wanted = RESULTS[params.file as ResultFile];
    const out = await resultsOf(scope, final, wanted.only === "feedback" ? { ...wanted, ...query } : wanted);
    const name = `${contest.slug}-${params.file}`;
    await logAction(site.db, scope, "download", { file: name, final: fromJson(final.request).title });
    if (params.file.endsWith(".csv")) return downloadFile(http, name, join(out, params.file));
    return downloadZip(http, name, await filesBelow(join(out, params.file.replace(".zip", ""))));
  },
};
