// How matches enter the queue, and how they leave it.
import { randomBytes } from "node:crypto";
import type { MatchRecord } from "@agon/arena";
import type { MatchKind, Outcome } from "../api/index.ts";
import type { ContestRecord } from "../contests/contest.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { SeatedBot } from "../database/tables.ts";
import type { Site } from "../site.ts";

export interface PlannedMatch {
  readonly seed: number;
  /** By seat. */
  readonly bots: readonly SeatedBot[];
}

export type MatchEnd = { readonly record: MatchRecord; readonly replayBytes: number } | { readonly reason: string };

/** 53 random bits, which no bot can search through. */
export const secretSeed = (): number => Number(randomBytes(8).readBigUInt64BE() >> 11n);

const versionsAmong = (bots: readonly SeatedBot[]): number[] => bots.filter((bot) => typeof bot === "number");

/** Gives the ids of the matches. `db` is a transaction, after which the caller emits `queued`. */
export async function addBatch(
  db: Database,
  contest: Pick<ContestRecord, "id" | "season">,
  { kind, teamId = null }: { readonly kind: MatchKind; readonly teamId?: number | null },
  matches: readonly PlannedMatch[],
): Promise<number[]> {
  const batch = await db
    .insertInto("batch")
    .values({ contest_id: contest.id, kind, season: contest.season, team_id: teamId, created_at: Date.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  const ids: number[] = [];
  for (const { seed, bots } of matches) {
    const { id } = await db
      .insertInto("match")
      .values({ contest_id: contest.id, batch_id: batch.id, kind, seed, bots: toJson(bots) })
      .returning("id")
      .executeTakeFirstOrThrow();
    const teams = db.selectFrom("version").select((eb) => ["team_id", eb.val(id).as("match_id")]);
    await db
      .insertInto("match_team")
      .columns(["team_id", "match_id"])
      .expression(teams.distinct().where("id", "in", versionsAmong(bots)))
      .execute();
    ids.push(id);
  }
  return ids;
}

/** A bot wins if it is ahead of all its opponents, and loses if one of them is ahead of it. */
function outcomeOf({ ranks, teams }: MatchRecord, seats: readonly number[]): Outcome {
  const sides = new Set(seats.map((seat) => teams[seat]));
  const own = Math.min(...seats.map((seat) => ranks[seat]));
  const others = Math.min(...ranks.filter((_, seat) => !sides.has(teams[seat])));
  // On a ladder of two teams with roles, a bot also meets itself.
  return own === others || others === Infinity ? "draw" : own < others ? "win" : "loss";
}

async function saveOutcomes(db: Database, id: number, bots: readonly SeatedBot[], record: MatchRecord): Promise<void> {
  const versions = await db
    .selectFrom("version")
    .select(["id", "team_id"])
    .where("id", "in", versionsAmong(bots))
    .execute();
  for (const version of versions) {
    const seats = [...bots.keys()].filter((seat) => bots[seat] === version.id);
    await db
      .updateTable("match_team")
      .set({ outcome: outcomeOf(record, seats) })
      .where("team_id", "=", version.team_id)
      .where("match_id", "=", id)
      .execute();
  }
}

/** A match ends only once, however often it was played. Gives whether this was that once. */
export async function endMatch({ db, events }: Site, id: number, end: MatchEnd): Promise<boolean> {
  const finished_at = Date.now();
  const values =
    "record" in end
      ? ({ status: "played", record: toJson(end.record), replay_bytes: end.replayBytes } as const)
      : ({ status: "failed", reason: end.reason } as const);
  const ended = await db.transaction().execute(async (tx) => {
    const match = await tx
      .updateTable("match")
      .set({ ...values, finished_at })
      .where("id", "=", id)
      .where("status", "=", "queued")
      .returning(["batch_id", "bots"])
      .executeTakeFirst();
    if (!match) return undefined;
    if ("record" in end) await saveOutcomes(tx, id, fromJson(match.bots), end.record);
    const rest = tx
      .selectFrom("match")
      .select("id")
      .where("batch_id", "=", match.batch_id)
      .where("status", "=", "queued");
    const batch = await tx
      .updateTable("batch")
      .set({ finished_at })
      .where("id", "=", match.batch_id)
      .where(({ not, exists }) => not(exists(rest)))
      .returning(["contest_id", "kind"])
      .executeTakeFirst();
    return { batch };
  });
  if (ended?.batch?.kind === "ladder") events.emit("batchFinished", ended.batch.contest_id);
  return ended !== undefined;
}
