import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./run.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, string | { readonly types?: string }>>;
}

export interface Package {
  readonly name: string;
  /** The name without its scope. */
  readonly id: string;
  /** From the root. */
  readonly folder: string;
  readonly isPublished: boolean;
  readonly isGame: boolean;
  /** What can be imported from it, and the declarations of each, from its folder. */
  readonly entries: readonly { readonly specifier: string; readonly types: string }[];
}

export const readManifest = (...folder: string[]): Manifest =>
  JSON.parse(readFileSync(join(...folder, "package.json"), "utf8"));

function readPackage(folder: string): Package {
  const { name, private: isPrivate, ...manifest } = readManifest(ROOT, folder);
  const exports = (!isPrivate && manifest.exports) || {};
  const entries = Object.entries(exports).flatMap(([subpath, entry]) =>
    typeof entry === "string" || entry.types === undefined
      ? []
      : { specifier: name + subpath.slice(1), types: entry.types },
  );
  return { name, id: name.split("/")[1], folder, isPublished: !isPrivate, isGame: "./manifest" in exports, entries };
}

/** Those that have a version. */
export const PACKAGES = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(join(ROOT, folder, "package.json")))
  .map(readPackage)
  // The list of games is only ever built into other packages.
  .filter(({ name }) => name !== "@agon/games");
export const PUBLISHED = PACKAGES.filter(({ isPublished }) => isPublished);
export const LIBRARIES = PUBLISHED.filter(({ entries }) => entries.length > 0);
export const GAMES = PUBLISHED.filter(({ isGame }) => isGame);

/** Makes `folder` a repository of its own, whose one commit is the checkout as it stands, with what is not yet committed. */
export async function copyCheckout(folder: string): Promise<void> {
  const files = await run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  await run(folder, ["git", "init", "--initial-branch=main"]);
  const settings = { "user.name": "Agon", "user.email": "", "commit.gpgSign": "false", "tag.gpgSign": "false" };
  for (const setting of Object.entries(settings)) await run(folder, ["git", "config", ...setting]);
  await commitAll(folder, "Copy the checkout");
}

export async function commitAll(repository: string, message: string): Promise<void> {
  await run(repository, ["git", "add", "--all"]);
  await run(repository, ["git", "commit", "--allow-empty", "--message", message]);
}
