// From an upload to its verdict.
import { join } from "node:path";
import { MachineError, type MatchService, TRIAL_SEED, TRIAL_STEPS } from "@agon/arena";
import type { BotSource } from "@agon/arena/hosting";
import { InputError } from "@agon/core";
import { type ContestRecord, findContest, matchSettingsOf } from "../contests/contest.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { CheckReport, VersionRow } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import type { Site } from "../site.ts";

/** How many times the limit for uploads an archive may unpack to. Otherwise a few small ones could fill the disk. */
const MAX_GROWTH = 4;

interface Verdict extends CheckReport {
  readonly source?: BotSource;
  /** Undefined if it has failed. */
  readonly roles?: readonly string[];
}

async function verdictOn(
  site: Site,
  service: MatchService,
  contest: ContestRecord,
  version: VersionRow,
): Promise<Verdict> {
  const { file_name: name, upload } = version;
  const maxBytes = MAX_GROWTH * contest.max_upload_mb * 2 ** 20;
  const stored =
    upload === null
      ? { source: fromJson(version.source as NonNullable<VersionRow["source"]>), warnings: [] }
      : await site.tasks.run("unpack", contest.game, { name, path: join(site.folder.uploads, upload), maxBytes });
  if ("reason" in stored) return { problems: [stored.reason], warnings: [] };
  const { source } = stored;
  // The seats and the seed of a tournament's check, so that a final admits what has passed here.
  const seats = contest.roles.length > 0 ? [...contest.roles.keys()] : [0, 1];
  const request = {
    settings: matchSettingsOf(contest),
    bot: { name, source },
    seed: TRIAL_SEED,
    seats,
    steps: TRIAL_STEPS,
  };
  const { roles, problems, warnings, chosen, build_log } = await service.check(request);
  const report = { source, problems, warnings: [...stored.warnings, ...warnings], chosen, build_log };
  return roles.length > 0 ? { ...report, roles: contest.roles.filter((role) => roles.includes(role)) } : report;
}

/** A version that passes becomes the active one, unless a later one has passed or been chosen meanwhile. */
async function saveVerdict(site: Site, version: VersionRow, { source, roles, ...report }: Verdict): Promise<void> {
  await site.db.transaction().execute(async (tx) => {
    await tx
      .updateTable("version")
      .set({
        status: roles ? "passed" : "failed",
        roles: toJson(roles ?? []),
        report: toJson(report),
        ...(source && { source: toJson(source) }),
      })
      .where("id", "=", version.id)
      .execute();
    if (!roles) return;
    await tx
      .updateTable("team")
      .set({ active_version_id: version.id, chosen_at: version.received_at })
      .where("id", "=", version.team_id)
      .where("chosen_at", "<=", version.received_at)
      .execute();
  });
}

/** With `isLastAttempt`, any failure of the machine becomes the verdict. Otherwise it is thrown, and the check waits. */
export async function checkVersion(
  site: Site,
  service: MatchService,
  id: number,
  isLastAttempt: boolean,
): Promise<void> {
  const version = await site.db
    .selectFrom("version")
    .innerJoin("team", "team.id", "version.team_id")
    .selectAll("version")
    .select("team.contest_id")
    .where("version.id", "=", id)
    .where("status", "=", "queued")
    .executeTakeFirst();
  const contest = version && (await findContest(site, "id", version.contest_id));
  if (!version || !contest) return;
  const verdict = await verdictOn(site, service, contest, version).catch((error: unknown): Verdict => {
    if (site.options.machine.signal?.aborted || !(isLastAttempt || error instanceof MachineError)) throw error;
    site.notices.addError(error);
    return { problems: [english("version.machineFault")], warnings: [], is_machine_fault: true };
  });
  // A bot that could not be unpacked or built for lack of room is not at fault.
  if (!verdict.roles && site.folder.freeBytes() === 0) throw new InputError(english("disk.workPaused"));
  await saveVerdict(site, version, verdict);
  if (verdict.roles) site.events.emit("contestChanged", contest.id);
}
