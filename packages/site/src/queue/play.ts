import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { MachineError, type MatchService } from "@agon/arena";
import { findContest, matchSettingsOf } from "../contests/contest.ts";
import { botVersionOf } from "../contests/versions.ts";
import { fromJson } from "../database/json.ts";
import { english } from "../locales/english.ts";
import type { Site } from "../site.ts";
import { endMatch, type MatchEnd } from "./batches.ts";

/** Gives the size of the replay that it has stored. `isLastAttempt` is as for `checkVersion`. */
export async function playMatch(
  site: Site,
  service: MatchService,
  id: number,
  isLastAttempt: boolean,
): Promise<number> {
  const { db, folder } = site;
  const match = await db
    .selectFrom("match")
    .selectAll()
    .where("id", "=", id)
    .where("status", "=", "queued")
    .executeTakeFirst();
  const contest = match && (await findContest(site, "id", match.contest_id));
  if (!match || !contest) return 0;
  const path = folder.replayOf(id);
  let end: MatchEnd;
  try {
    const bots = await Promise.all(fromJson(match.bots).map((bot) => botVersionOf(db, bot)));
    await mkdir(dirname(path), { recursive: true });
    // The replay comes first: a server that is killed between the two plays the match again.
    const record = await service.play({ settings: matchSettingsOf(contest), seed: match.seed, bots }, path);
    end = { record, replayBytes: (await stat(path)).size };
  } catch (error) {
    if (site.options.machine.signal?.aborted || !(isLastAttempt || error instanceof MachineError)) throw error;
    // Its words may have the seed, or a bot's traceback, so they are for the staff.
    site.notices.addError(error);
    end = { reason: english("match.machineFault") };
  }
  return (await endMatch(site, id, end)) && "record" in end ? end.replayBytes : 0;
}
