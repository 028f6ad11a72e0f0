import { text } from "node:stream/consumers";
import { InputError } from "@agon/core";
import type { Command } from "commander";
import { EXIT, interruption } from "../exit.ts";
import { english } from "../locales/english.ts";
import { examples } from "../output/help.ts";
import { t } from "../output/language.ts";
import { oneLine, print, tell } from "../output/terminal.ts";
import { siteUrlFrom } from "../site/address.ts";
import { loadClient } from "../site/load.ts";

/** Gives nothing if the user has pressed Ctrl-C at the prompt. */
async function passwordFrom(isPiped: boolean): Promise<string | undefined> {
  if (isPiped) return (await text(process.stdin)).replace(/[\r\n]+$/, "");
  if (!process.stdin.isTTY) throw new InputError(english("site.noTerminal"));
  const { default: ask } = await import("@inquirer/password");
  return ask({ message: t("ui.site.password"), mask: true }, { output: process.stderr }).catch(() => undefined);
}

async function login(typedUrl: string, flags: { user: string; passwordStdin?: boolean }): Promise<void> {
  const { SiteClient, saveLogin } = await loadClient();
  const { href: url } = siteUrlFrom(typedUrl);
  const site = new SiteClient(url);
  // No password goes to an address that is not a site's.
  await site.call("getSession", {}, interruption);
  const password = await passwordFrom(flags.passwordStdin === true);
  if (password === undefined) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const { token, user } = await site.call("signIn", { body: { username: flags.user, password } }, interruption);
  saveLogin({ url, user: user.id, token });
  print(t("ui.site.signedIn", { url, user: oneLine(user.id) }));
  if (user.has_first_password) tell(t("ui.site.firstPassword"));
}

async function logout(): Promise<void> {
  const { ApiError, forgetLogin, signedInClient } = await loadClient();
  const site = signedInClient();
  forgetLogin();
  await site.call("signOut", {}).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
  });
  print(t("ui.site.signedOut", { url: site.url }));
}

export function addLogin(program: Command): void {
  program
    .command("login")
    .description("sign in to a contest site, for agon submit and agon contest")
    .argument("<url>", "the site's address")
    .requiredOption("--user <name>", "your id on the site")
    .option("--password-stdin", "read the password from standard input, and do not ask for it")
    .addHelpText("after", examples({ "agon login https://example.org/agon --user 2021001": "asks for the password" }))
    .action(login);
}

export function addLogout(program: Command): void {
  program
    .command("logout")
    .description("end the session that agon login began")
    .addHelpText("after", examples({ "agon logout": "before you leave a shared computer" }))
    .action(logout);
}
