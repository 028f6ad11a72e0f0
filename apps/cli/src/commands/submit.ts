import { openAsBlob, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileError } from "@agon/arena";
import { InputError } from "@agon/core";
import { suggest } from "@agon/core/input";
import type { Contest, SiteClient, VersionDetails } from "@agon/site/api";
import type { Command } from "commander";
import { EXIT, interruption } from "../exit.ts";
import { hostFor } from "../games.ts";
import { english } from "../locales/english.ts";
import { examples } from "../output/help.ts";
import { t, term, translate } from "../output/language.ts";
import { print, printJson, tell, warn } from "../output/terminal.ts";
import { loadClient } from "../site/load.ts";
import { showTime, withLocalTimes } from "../site/time.ts";

interface SubmitFlags {
  team?: string;
  wait: boolean;
  json?: boolean;
}

interface Upload {
  readonly name: string;
  readonly body: Blob;
  /** What may be the cause if it fails. */
  readonly hint?: string;
}

type Place = { readonly slug: string; readonly team: number };

const POLL_MS = { first: 200, last: 3000 };
/** The site may be restarted while a check waits. */
const PATIENCE_MS = 60_000;

async function uploadOf(bot: string): Promise<Upload> {
  const { neighbourHint, zipFolder } = await import("@agon/arena/hosting");
  const name = basename(resolve(bot));
  try {
    if (!statSync(bot).isDirectory()) return { name, body: await openAsBlob(bot), hint: neighbourHint(bot) };
    const { zip, warnings } = await zipFolder(bot);
    for (const warning of warnings) warn(`${bot}: ${warning}`);
    return { name: `${name}.zip`, body: zip };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${bot}: ${error.message}`) : fileError(bot, error);
  }
}

async function teamOf(site: SiteClient, { slug, my_team }: Contest, name?: string): Promise<number> {
  if (name === undefined) {
    if (my_team === null) throw new InputError(english("site.noTeam", { slug }));
    return my_team;
  }
  const { teams } = await site.call("listPeople", { slug });
  const team =
    teams.find((one) => one.name === name) ?? teams.find(({ members }) => members.some(({ id }) => id === name));
  if (team) return team.id;
  const names = teams.map((one) => one.name);
  throw new InputError(english("site.unknownTeam", { slug, team: name, advice: suggest(name, names) }));
}

async function verdictOn(site: SiteClient, place: Place, received: VersionDetails): Promise<VersionDetails> {
  const { ApiError } = await loadClient();
  let [version, heardAt] = [received, Date.now()];
  for (let pause = POLL_MS.first; /queued|checking/.test(version.status); pause = Math.min(POLL_MS.last, 1.2 * pause)) {
    await sleep(pause, undefined, { signal: interruption });
    try {
      version = await site.call("getVersion", { ...place, number: version.number });
      heardAt = Date.now();
    } catch (error) {
      const isAway = error instanceof ApiError && error.code.startsWith("client.");
      if (!isAway || Date.now() - heardAt > PATIENCE_MS) throw error;
    }
  }
  return version;
}

function describe({ number, status, is_active, roles, problems, chosen }: VersionDetails, contest: Contest): string[] {
  const { view } = hostFor(contest.game);
  const hasPassed = status === "passed";
  const lacksRoles = hasPassed && roles.length < contest.roles.length;
  return [
    ...(chosen ? [t("ui.check.chosen", { chosen })] : []),
    ...problems.map(translate),
    t(hasPassed ? (is_active ? "ui.site.passed" : "ui.site.passedInactive") : "ui.site.failed", { number }),
    ...(lacksRoles ? [t("ui.site.someRoles", { roles: roles.map((role) => term(role, view)).join(t("ui.and")) })] : []),
  ];
}

/** Gives the reason if the contest does not take the upload. */
async function send(
  site: SiteClient,
  contest: Contest,
  place: Place,
  { name, body }: Upload,
): Promise<VersionDetails | string> {
  const { ApiError } = await loadClient();
  const [megabytes, max] = [body.size / 2 ** 20, contest.max_upload_mb];
  if (megabytes > max) return english("site.uploadTooLarge", { name, megabytes: Math.ceil(10 * megabytes) / 10, max });
  return site.call("upload", { ...place, query: { name }, body }).catch((error: unknown) => {
    if (error instanceof ApiError && !/^(client|access)\./.test(error.code)) return error.message;
    throw error;
  });
}

async function submit(slug: string, bot: string, flags: SubmitFlags): Promise<void> {
  const site = (await loadClient()).signedInClient();
  const upload = await uploadOf(bot);
  const contest = await site.call("getContest", { slug });
  // A public contest is shown to anyone, so only this tells of a session that has ended.
  if (contest.my_role === null) await site.call("getTeam", { slug, team: 0 });
  const place = { slug, team: await teamOf(site, contest, flags.team) };
  const received = await send(site, contest, place, upload);
  if (typeof received === "string") {
    process.exitCode = EXIT.checkFailed;
    if (flags.json) printJson({ ok: false, status: "refused", problems: [received], warnings: [] });
    return tell(`agon: ${withLocalTimes(translate(received))}`);
  }
  tell(t("ui.site.received", { number: received.number, time: showTime(received.received_at) }));
  if (!flags.wait) return flags.json ? printJson({ ok: true, ...received }) : undefined;

  tell(t("ui.site.waiting"));
  const checked = await verdictOn(site, place, received);
  const ok = checked.status === "passed";
  const version = { ...checked, problems: [...checked.problems, ...(!ok && upload.hint ? [upload.hint] : [])] };
  if (!ok) process.exitCode = EXIT.checkFailed;
  for (const warning of version.warnings) warn(warning);
  if (flags.json) printJson({ ok, ...version });
  if (!ok) tell(describe(version, contest).join("\n"));
  else if (!flags.json) print(describe(version, contest).join("\n"));
}

export function addSubmit(program: Command): void {
  program
    .command("submit")
    .description("upload a bot to a contest, and wait for its check; exits with 1 if it is refused or fails")
    .argument("<slug>", "the contest, on the site that you are signed in to")
    .argument("<bot>", "a file, a folder or an archive")
    .option("--no-wait", "end as soon as the site has the upload")
    .option("--team <name>", "for the staff: upload for this team or reference bot, or for this student's id")
    .option("--json", "print the version and its check as one JSON object")
    .addHelpText("after", examples({ "agon submit spring mybot": "make the folder mybot your team's next version" }))
    .action(submit);
}
