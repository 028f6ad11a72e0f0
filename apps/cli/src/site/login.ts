// The site that the command is signed in to.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { configFiles, fileError } from "@agon/arena";
import { InputError } from "@agon/core";
import { ApiError, type EndpointName, type Input, type Output, SiteClient } from "@agon/site/api";
import envPaths from "env-paths";
import { z } from "zod";
import { interruption } from "../exit.ts";
import { english } from "../locales/english.ts";

const loginSchema = z.object({ url: z.url(), user: z.string(), token: z.string() });
type Login = z.infer<typeof loginSchema>;

/** env-paths heeds the variable only on Linux. */
function loginPath(): string {
  const { XDG_CONFIG_HOME } = process.env;
  return join(XDG_CONFIG_HOME ? join(XDG_CONFIG_HOME, "agon") : envPaths("agon", { suffix: "" }).config, "login.json");
}

export function saveLogin(login: Login): void {
  const path = loginPath();
  // Only a new file is sure to get the mode.
  const partial = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(partial, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: "wx" });
    renameSync(partial, path);
  } catch (error) {
    throw fileError(path, error);
  }
}

export const forgetLogin = (): void => rmSync(loginPath(), { force: true });

class SignedInClient extends SiteClient {
  override async call<Name extends EndpointName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    try {
      return await super.call(name, input, interruption);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      throw new ApiError(english("site.sessionEnded", { url: this.url }), error.status, error.code);
    }
  }
}

export function signedInClient(): SiteClient {
  const path = loginPath();
  if (!existsSync(path)) throw new InputError(english("site.notSignedIn"));
  const { data } = loginSchema.safeParse(configFiles.readJson(path));
  if (!data) throw new InputError(english("site.badLoginFile", { path }));
  return new SignedInClient(data.url, data.token);
}
