// A final's row in the site's database. Its matches are in its own folder.
import type { PlanOptions } from "@agon/arena/hosting";
import type { FinalRequest } from "../api/index.ts";
import type { Database } from "../database/open.ts";
import type { FinalPlan } from "../database/tables.ts";

/** Without the plan, which is large and is needed only to play. */
export function finalsIn(db: Database, contestId: number) {
  return db
    .selectFrom("final")
    .select(["id", "request", "entry_names", "status", "reason", "rounds", "revealed_rounds"])
    .select(["started_at", "finished_at"])
    .where("contest_id", "=", contestId);
}

export type FinalRow = Awaited<ReturnType<ReturnType<typeof finalsIn>["executeTakeFirstOrThrow"]>>;

export const isWhollyRevealed = ({ rounds, revealed_rounds }: FinalRow): boolean => revealed_rounds === rounds;

/** As the arena takes them. Without a seed, it makes secret ones. */
export function tournamentOptions(
  { format, games, rounds, groups, advance, top, sample_size, whole_teams }: FinalRequest,
  { conditions, placings, ...entries }: FinalPlan,
  botFolder: string,
): Omit<PlanOptions, "host"> {
  return {
    ...{ format, games, rounds, groups, advance, top, conditions, placings },
    sampleSize: sample_size,
    wholeTeams: whole_teams,
    bots: [],
    ready: { ...entries, botFolder },
  };
}
