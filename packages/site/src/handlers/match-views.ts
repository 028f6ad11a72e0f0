// Which matches a caller may see, and how the API shows them.
import type { Match } from "../api/index.ts";
import { fromJson, listOf } from "../database/json.ts";
import type { MatchRow, SeatedBot } from "../database/tables.ts";
import type { Viewer } from "../http/handler.ts";
import { isoOf, isoOrNull } from "../time.ts";

export type VisibleMatch = MatchRow & { readonly created_at: number; readonly batch_finished_at: number | null };

/** Every query for a caller's matches begins here. */
export function visibleMatches({ site: { db }, contest, isStaff, ownTeam }: Viewer) {
  const matches = db
    .selectFrom("match")
    .innerJoin("batch", "batch.id", "match.batch_id")
    .selectAll("match")
    .select(["batch.created_at", "batch.finished_at as batch_finished_at"])
    .where("match.contest_id", "=", contest.id)
    .where((eb) => eb("match.kind", "!=", "ladder").or("match.status", "!=", "queued"));
  if (isStaff) return matches;
  return matches
    .where((eb) => eb("match.kind", "!=", "run").or("batch.team_id", "=", ownTeam ?? 0))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("match_team as seated")
            .innerJoin("team", "team.id", "seated.team_id")
            .select("team.id")
            .whereRef("seated.match_id", "=", "match.id")
            .where("team.kind", "=", "hidden"),
        ),
      ),
    );
}

function replayStateOf({ status, replay_bytes, batch_finished_at }: VisibleMatch, isStaff: boolean): Match["replay"] {
  if (status !== "played") return null;
  if (replay_bytes === null) return "dropped";
  return batch_finished_at !== null || isStaff ? "available" : "held_back";
}

/** A match's seed is never shown here, but only in its replay. */
export async function matchViews({ site, isStaff }: Viewer, matches: readonly VisibleMatch[]): Promise<Match[]> {
  const ids = matches.flatMap(({ bots }) => fromJson(bots).filter((bot) => typeof bot === "number"));
  const versions = await site.db
    .selectFrom("version")
    .innerJoin("team", "team.id", "version.team_id")
    .select(["version.id", "team.name", "team.id as team", "version.number as version"])
    .where("version.id", "in", listOf(ids))
    .execute();
  const seats = new Map(versions.map(({ id, ...seat }) => [id as SeatedBot, seat]));
  return matches.map((match): Match => {
    const { id, kind, status, record, reason } = match;
    const { scores = [], ranks = [], statuses = [], teams = [], ending = undefined } = record ? fromJson(record) : {};
    const isPlaying = status === "queued" && site.queue.isRunning("practice", id);
    return {
      id,
      kind,
      status: isPlaying ? "playing" : status,
      seats: fromJson(match.bots).map((bot) => seats.get(bot) ?? { name: String(bot), team: null, version: null }),
      result: record && { scores: [...scores], ranks: [...ranks], statuses: [...statuses], teams: [...teams], ending },
      reason,
      replay: replayStateOf(match, isStaff),
      created_at: isoOf(match.created_at),
      finished_at: isoOrNull(match.finished_at),
    };
  });
}
