// The order in which a final's bracket is drawn. It goes by teams, which may have been renamed since their results.
import type { Placing } from "@agon/arena/hosting";
import type { LadderStanding } from "../api/index.ts";
import type { ContestRecord } from "../contests/contest.ts";
import { fromJson } from "../database/json.ts";
import type { RunningSite } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { finalsIn } from "./record.ts";

export type TeamPlacing = Pick<Placing, "rank" | "rating"> & { readonly team: number };

/** Where roles are rated apart, a bot in a bracket plays them all, and its place follows from the sum of its ranks. */
export function ladderPlacings(standings: readonly LadderStanding[], roleCount: number): TeamPlacing[] {
  const totals = new Map<number, TeamPlacing & { readonly rows: number }>();
  for (const { team, rank, rating } of standings) {
    const sum = totals.get(team) ?? { rank: 0, rating: 0, rows: 0 };
    totals.set(team, { team, rank: sum.rank + rank, rating: sum.rating + rating, rows: sum.rows + 1 });
  }
  return [...totals.values()]
    .flatMap(({ rows, ...placing }) => (rows >= roleCount ? placing : []))
    .sort((a, b) => a.rank - b.rank || b.rating - a.rating);
}

async function finalPlacings(site: RunningSite, contest: ContestRecord, id: string): Promise<TeamPlacing[]> {
  const earlier = await finalsIn(site.db, contest.id).where("id", "=", id).executeTakeFirst();
  if (earlier?.status !== "finished") throw new Refusal(400, "final.unknownSeeding");
  const teams = new Map(Object.entries(fromJson(earlier.entry_names)).map(([team, name]) => [name, Number(team)]));
  const placings = await site.tasks.run("readFinalPlacings", contest.game, id);
  return placings.map(({ bot, rank, rating }) => ({ team: Number(teams.get(bot)), rank, rating }));
}

/** Best first. `from` is the word `ladder`, or the id of a final. */
export async function placingsFrom(site: RunningSite, contest: ContestRecord, from: string): Promise<TeamPlacing[]> {
  if (from !== "ladder") return finalPlacings(site, contest, from);
  return ladderPlacings((await site.ladders.standingsOf(contest)).standings, contest.roles.length);
}
