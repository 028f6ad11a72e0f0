// Code that was run from the editor. It is no version, so only a team's latest runs are kept.
import { rm, writeFile } from "node:fs/promises";
import type { BotSource } from "@agon/arena/hosting";
import { InputError } from "@agon/core";
import { fromJson } from "../database/json.ts";
import type { Site } from "../site.ts";

const KEPT_RUNS = 20;

export async function storeDraft(site: Site, game: string, name: string, code: string): Promise<BotSource> {
  const path = site.folder.temporaryPath();
  try {
    await writeFile(path, code);
    const stored = await site.tasks.run("unpack", game, { name, path });
    if ("reason" in stored) throw new InputError(stored.reason);
    return stored.source;
  } finally {
    await rm(path, { force: true });
  }
}

/** Gives the bytes of the replays that have gone with them. */
export async function removeOldRuns({ db, folder }: Site, teamId: number): Promise<number> {
  const runs = await db
    .selectFrom("batch")
    .innerJoin("match", "match.batch_id", "batch.id")
    .select(["match.id", "batch_id", "bots", "replay_bytes"])
    .where("batch.team_id", "=", teamId)
    .where("batch.kind", "=", "run")
    .where("batch.finished_at", "is not", null)
    .orderBy("batch.id", "desc")
    .execute();
  const old = runs.slice(KEPT_RUNS);
  for (const { id, batch_id, bots } of old) {
    await rm(folder.replayOf(id), { force: true });
    const drafts = fromJson(bots).filter((bot) => typeof bot === "number");
    await db.transaction().execute(async (tx) => {
      await tx.deleteFrom("batch").where("id", "=", batch_id).execute();
      await tx.deleteFrom("version").where("id", "in", drafts).where("status", "=", "draft").execute();
    });
  }
  return old.reduce((sum, { replay_bytes }) => sum + (replay_bytes ?? 0), 0);
}
