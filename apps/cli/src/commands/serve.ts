import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import type { Starter } from "@agon/site";
import type { Command } from "commander";
import { interruption } from "../exit.ts";
import { HOSTS } from "../games.ts";
import { english } from "../locales/english.ts";
import {
  addJobsOption,
  addNoSandboxOption,
  addToolchainOption,
  type JobOptions,
  machineFrom,
  untrustedIsolation,
} from "../options/machine.ts";
import { integerFrom } from "../options/numbers.ts";
import { examples } from "../output/help.ts";
import { t, translate } from "../output/language.ts";
import { print, tell, warn } from "../output/terminal.ts";
import { appFiles } from "../serve/site.ts";
import { contestUrl, siteUrlFrom } from "../site/address.ts";
import { loadClient, loadServer } from "../site/load.ts";
import { starterFiles, starterLanguages } from "../starters.ts";

interface ServeFlags extends JobOptions {
  port: number;
  host: string;
  url?: string;
  redis?: string;
  sandbox?: boolean;
  demo?: boolean;
  resetAdmin?: boolean;
  replayBudget: number;
}

const startersOf = (host: GameHost): Map<string, Starter> =>
  new Map(starterLanguages(host).map((language) => [language, { files: starterFiles(host, language, "mybot") }]));

/** It is taken out of the environment, which a bot without the sandbox would inherit. */
async function takeAdminPassword(): Promise<string | undefined> {
  const { MIN_PASSWORD_LENGTH: min, MAX_PASSWORD_LENGTH: max } = await loadClient();
  const password = process.env.AGON_ADMIN_PASSWORD || undefined;
  delete process.env.AGON_ADMIN_PASSWORD;
  if (password && (password.length < min || password.length > max))
    throw new InputError(english("site.badAdminPassword", { min, max }));
  return password;
}

async function serve(folder: string, flags: ServeFlags): Promise<void> {
  const { host, port, redis, demo, resetAdmin } = flags;
  const url = flags.url === undefined ? undefined : siteUrlFrom(flags.url);
  const adminPassword = await takeAdminPassword();
  // Where memory is plentiful, V8 lets a busy heap grow to four times what it holds.
  setFlagsFromString("--heap-growing-percent=50");
  const { startSite, DEMO_SLUG } = await loadServer();
  const site = await startSite({
    ...{ folder, host, port, url, redis, demo, resetAdmin, adminPassword },
    hosts: HOSTS,
    starters: startersOf,
    pages: appFiles("#/contests", { isContestSite: true }),
    // With workers, only a match by hand runs a bot here, and that asks for the sandbox when it begins.
    machine: machineFrom(flags, redis !== undefined && flags.sandbox ? "sandbox" : await untrustedIsolation(flags)),
    replayBudgetBytes: flags.replayBudget * 2 ** 20,
    notify: (message) => tell(translate(message)),
  });
  if (site.url.protocol === "http:" && !/^(127\.|::1$|localhost$)/.test(host)) warn(english("site.plainHttp"));
  print(t("ui.site.address", { url: site.url }));
  if (url) print(t("ui.site.listening", { url: site.localUrl }));
  if (site.hasDemo) print(t("ui.site.demo", { url: `${contestUrl(site.url, DEMO_SLUG)}/ladder` }));
  if (site.setUpUrl) print(t("ui.site.setUp", { url: site.setUpUrl }));
  if (!interruption.aborted) await once(interruption, "abort");
  await site.close();
}

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("run a contest site, with accounts, uploads, a live ladder and finals")
    .argument("<folder>", "where the site keeps everything; made if it is not there")
    .option("--port <n>", "the port to listen on; 0 takes any free one", integerFrom(0, 65_535), 8080)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other computers in", "127.0.0.1")
    .option("--url <public-url>", "where browsers find the site, if it is behind a proxy")
    .option("--redis <url>", "have agon workers run the bots, through this Redis server")
    .option("--demo", "give a new site a contest with a few built-in entrants")
    .option("--replay-budget <mb>", "the room for replays, past which the oldest are dropped", integerFrom(1), 5000)
    .option("--reset-admin", "end the organiser's password and sessions, and begin as on the first start")
    .option("--python <path>", "the interpreter for Python bots");
  addJobsOption(command);
  addNoSandboxOption(command);
  addToolchainOption(command);
  command
    .addHelpText(
      "after",
      "\nThe first start makes the organiser admin, with the password in AGON_ADMIN_PASSWORD or else by a link.",
    )
    .addHelpText(
      "after",
      examples({
        "agon serve site --demo": "look at a live ladder",
        "agon serve site --url https://example.org/agon/": "serve a class, behind a proxy",
      }),
    )
    .action(serve);
}
