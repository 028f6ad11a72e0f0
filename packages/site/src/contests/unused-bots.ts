import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { fromJson } from "../database/json.ts";
import type { Site } from "../site.ts";

/**
 * Clears the bot store of the drafts that have gone, and of the builds of versions that are not active, which are made
 * again if need be. The match service remembers its builds, so this comes before it is opened.
 */
export async function removeUnusedBots({ db, folder }: Site): Promise<void> {
  const versions = await db
    .selectFrom("version")
    .innerJoin("team", "team.id", "version.team_id")
    .select(["version.id", "source", "active_version_id"])
    .execute();
  const kept = new Set<string>();
  for (const { id, source: stored, active_version_id } of versions) {
    const source = stored && fromJson(stored);
    if (source?.kind !== "bundle") continue;
    kept.add(`${source.hash}.bundle`);
    if (id === active_version_id) kept.add(source.hash).add(`${source.hash}.built`);
  }
  for (const name of await readdir(folder.bots))
    if (!kept.has(name)) await rm(join(folder.bots, name), { recursive: true, force: true });
}
