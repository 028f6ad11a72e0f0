import type { BotVersion } from "@agon/arena";
import type { BotSource } from "@agon/arena/hosting";
import { builtInBot } from "@agon/core/host";
import { suggest } from "@agon/core/input";
import type { Insertable } from "kysely";
import { fromJson, toJson } from "../database/json.ts";
import type { Database } from "../database/open.ts";
import type { SeatedBot, Tables, VersionRow } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import type { ContestRecord } from "./contest.ts";

/** Adds a team's next version, to be checked. */
export function addVersion(
  db: Database,
  values: Omit<Insertable<Tables["version"]>, "number" | "status">,
): Promise<VersionRow> {
  const number = db
    .selectFrom("version")
    .select((eb) => eb(eb.fn.coalesce(eb.fn.max("number"), eb.lit(0)), "+", 1).as("next"))
    .where("team_id", "=", values.team_id);
  return db
    .insertInto("version")
    .values({ ...values, number, status: "queued" })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function requireBuiltIn({ host }: ContestRecord, spec: string, { takesParams = true } = {}): void {
  if (takesParams ? builtInBot(host.bots, spec) : Object.hasOwn(host.bots, spec)) return;
  throw new Refusal(400, "version.unknownBuiltIn", { spec, advice: suggest(spec, Object.keys(host.bots)) });
}

export function addBuiltInVersion(db: Database, teamId: number, userId: string, spec: string): Promise<VersionRow> {
  const source = toJson<BotSource>({ kind: "builtin", spec });
  return addVersion(db, {
    team_id: teamId,
    user_id: userId,
    file_name: spec,
    bytes: 0,
    received_at: Date.now(),
    source,
  });
}

/** A team can be renamed, so its bot plays under its version's id. A replay gets the team's name when it is served. */
export const seatName = (bot: SeatedBot): string => (typeof bot === "number" ? `version-${bot}` : bot);

/** As the match service takes it. */
export async function botVersionOf(db: Database, bot: SeatedBot): Promise<BotVersion> {
  if (typeof bot === "string") return { name: bot, source: { kind: "builtin", spec: bot } };
  const { source } = await db
    .selectFrom("version")
    .select("source")
    .where("id", "=", bot)
    .$narrowType<{ source: NonNullable<VersionRow["source"]> }>()
    .executeTakeFirstOrThrow();
  return { name: seatName(bot), source: fromJson(source) };
}
