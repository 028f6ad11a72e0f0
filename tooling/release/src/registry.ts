// A registry for rehearsing a release, and the means to be sure that nothing is published past it.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { type Environment, run } from "./run.ts";
import { PUBLISHED, readManifest } from "./workspace.ts";

const LOOPBACK = "127.0.0.1";
/** npm prefers a scope's registry to the general one. */
const SETTINGS = ["registry", "@agon:registry"];

export interface Registry {
  readonly url: string;
  stop(): Promise<void>;
}

/** It has no uplink, so it holds only what is published to it. */
export async function startRegistry(folder: string): Promise<Registry> {
  const config = {
    self_path: folder,
    storage: join(folder, "storage"),
    max_body_size: "100mb",
    web: { enable: false },
    uplinks: {},
    packages: { "@agon/*": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "fatal" },
  };
  const server: Server = await runServer(config as unknown as Parameters<typeof runServer>[0]);
  await once(server.listen(0, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export function requireLoopback(url: string): void {
  if (URL.parse(url)?.hostname !== LOOPBACK)
    throw new Error(`A rehearsal publishes to ${LOOPBACK} alone, not to "${url}".`);
}

/**
 * Points everything that can choose a registry in a copy of the checkout at `url`, and asks npm and pnpm whether they agree.
 * Gives the environment to publish in, which has none of the user's npm settings or tokens.
 */
export async function pinRegistry(copy: string, url: string): Promise<Environment> {
  requireLoopback(url);
  const pins = Object.fromEntries(SETTINGS.map((setting) => [setting, url]));
  const userconfig = join(copy, ".git", "npmrc");
  // npm will not publish without a token, though this registry asks for none.
  writeFileSync(userconfig, `${url.slice("http:".length)}:_authToken=rehearsal\n`);
  const settings = Object.entries({ ...pins, userconfig, noproxy: LOOPBACK });
  const env = Object.fromEntries(
    settings.flatMap(([name, value]) =>
      [`npm_config_${name}`, `NPM_CONFIG_${name.toUpperCase()}`].map((key) => [key, value]),
    ),
  );
  for (const { folder } of PUBLISHED) {
    const manifest = { ...readManifest(copy, folder), publishConfig: pins };
    writeFileSync(join(copy, folder, "package.json"), JSON.stringify(manifest, null, 2));
  }
  for (const client of ["npm", "pnpm"]) {
    for (const setting of SETTINGS) requireLoopback((await run(copy, [client, "config", "get", setting], env)).trim());
  }
  return env;
}
