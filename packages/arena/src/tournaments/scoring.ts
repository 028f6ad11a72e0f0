// From the records of matches to the games between two bots that ratings are fitted to.
import type { StandingsTable } from "@agon/core/tournament";
import type { MatchRecord } from "../matches/service.ts";
import { designEffects } from "../ratings/design-effect.ts";
import { type RatedGame, rate } from "../ratings/rate.ts";
import { combinations, namesIn } from "./formats/format.ts";
import { separatesRoles } from "./formats/traits.ts";
import type { Tournament } from "./plan.ts";

/** Scores that are split among several heroes leave rounding noise. */
const SAME_MARGIN = 1e-9;

/** Bots that are ranked against each other at one go: in one match, or against one opponent on one seed. */
interface ComparisonGroup {
  readonly bots: readonly string[];
  /** Undefined for two that are not to be compared. */
  scoreOf(first: number, second: number): RatedGame["score"] | undefined;
}

export function scoreBetween({ ranks }: MatchRecord, seat: number, other: number): RatedGame["score"] {
  return ranks[seat] === ranks[other] ? 0.5 : ranks[seat] < ranks[other] ? 1 : 0;
}

/** In a match for two. */
export const marginOf = ({ scores }: MatchRecord, seat: number): number => scores[seat] - scores[1 - seat];

/** Which of two bots did better in the same seat of a match for two. A forfeit is worse than any margin. */
export function scoreByMargin(first: MatchRecord, second: MatchRecord, seat: number): RatedGame["score"] {
  const [firstFinished, secondFinished] = [first, second].map(({ statuses }) => statuses[seat] === "ok");
  if (!firstFinished || !secondFinished) return firstFinished ? 1 : secondFinished ? 0 : 0.5;
  const lead = marginOf(first, seat) - marginOf(second, seat);
  return Math.abs(lead) <= SAME_MARGIN ? 0.5 : lead > 0 ? 1 : 0;
}

/** Without those that repeat an earlier one move for move, which are no new evidence. */
export function distinct(records: readonly MatchRecord[]): MatchRecord[] {
  const seen = new Set<string>();
  return records.filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
}

/** A bot with several seats in one team counts once, by the worst of them, so a forfeit in any is its forfeit. */
function countingSeats({ bots, teams, ranks }: MatchRecord): number[] {
  const isWorse = (other: number, seat: number): boolean => (ranks[other] - ranks[seat] || seat - other) > 0;
  return [...bots.keys()].filter(
    (seat) => !bots.some((bot, other) => bot === bots[seat] && teams[other] === teams[seat] && isWorse(other, seat)),
  );
}

const areOpponents = ({ bots, teams }: MatchRecord, seat: number, other: number): boolean =>
  teams[seat] !== teams[other] && bots[seat] !== bots[other];

function groupOfMatch(record: MatchRecord): ComparisonGroup {
  const seats = countingSeats(record);
  return {
    bots: seats.map((seat) => record.bots[seat]),
    scoreOf: (a, b) =>
      areOpponents(record, seats[a], seats[b]) ? scoreBetween(record, seats[a], seats[b]) : undefined,
  };
}

/** One for each two opponents in a match. `margin` is the score of `a` less that of `b`. */
export function gamesOf(record: MatchRecord): (RatedGame & { readonly margin: number })[] {
  const { bots, scores } = record;
  return [...combinations(countingSeats(record), 2)]
    .filter(([seat, other]) => areOpponents(record, seat, other))
    .map(([a, b]) => ({ a: bots[a], b: bots[b], score: scoreBetween(record, a, b), margin: scores[a] - scores[b] }));
}

function groupsByOpponent(records: readonly MatchRecord[], seat: number): ComparisonGroup[] {
  const fresh = new Set(distinct(records));
  const byOpponent = new Map<string, MatchRecord[]>();
  for (const record of records) {
    const key = `${record.seed} ${record.bots[1 - seat]}`;
    const group = byOpponent.get(key) ?? [];
    group.push(record);
    byOpponent.set(key, group);
  }
  return [...byOpponent.values()].map((group) => ({
    bots: group.map(({ bots }) => bots[seat]),
    scoreOf: (a, b) =>
      fresh.has(group[a]) || fresh.has(group[b]) ? scoreByMargin(group[a], group[b], seat) : undefined,
  }));
}

function* gamesIn(groups: readonly ComparisonGroup[]): Generator<RatedGame> {
  for (const { bots, scoreOf } of groups) {
    for (const [index, a] of bots.entries()) {
      for (let other = index + 1; other < bots.length; other++) {
        const score = scoreOf(index, other);
        if (score !== undefined) yield { a, b: bots[other], score };
      }
    }
  }
}

/** The matches that each pairing has played on each seed. They follow one another in the schedule. */
function byPairingAndSeed(records: readonly MatchRecord[]): MatchRecord[][] {
  const clusters: MatchRecord[][] = [];
  for (const record of records) {
    const last = clusters.at(-1);
    if (last?.[0].seed === record.seed && record.bots.every((bot) => last[0].bots.includes(bot))) last.push(record);
    else clusters.push([record]);
  }
  return clusters;
}

/**
 * One performance in a group of n bots enters n - 1 games. Among equals, the points from those games vary (n + 1) / 3
 * times as much as independent games' would. This gives each bot's mean of that.
 */
function groupEffects(groups: readonly ComparisonGroup[]): Map<string, number> {
  const totals = new Map<string, { games: number; variance: number }>();
  for (const { bots } of groups.filter(({ bots }) => bots.length > 1)) {
    for (const bot of bots) {
      const total = totals.get(bot) ?? { games: 0, variance: 0 };
      total.games += bots.length - 1;
      total.variance += (bots.length ** 2 - 1) / 3;
      totals.set(bot, total);
    }
  }
  return new Map([...totals].map(([bot, { games, variance }]) => [bot, variance / games]));
}

/** The fit takes all games to be independent. Where a bot's points vary more than that, its interval grows to match. */
function widened(table: StandingsTable, effects: ReadonlyMap<string, number>): StandingsTable {
  const standings = table.standings.map((standing) => {
    const factor = Math.sqrt(effects.get(standing.bot) ?? 1);
    return { ...standing, error: Math.round(standing.error * factor * 100) / 100 };
  });
  return { ...table, standings };
}

function tableOfRole(tournament: Tournament, records: readonly MatchRecord[], seat: number): StandingsTable {
  const role = tournament.plan.roles[seat];
  const groups = groupsByOpponent(records, seat);
  return widened({ role, ...rate(namesIn(tournament, role), gamesIn(groups)) }, groupEffects(groups));
}

function tableOfAll(tournament: Tournament, records: readonly MatchRecord[]): StandingsTable {
  const clusters = byPairingAndSeed(distinct(records)).map((cluster) => cluster.map(groupOfMatch));
  const groups = clusters.flat();
  // A knockout keeps the matches of bots that have left.
  const bots = new Set(namesIn(tournament));
  for (const record of records) for (const bot of record.bots) bots.add(bot);
  const table = { role: null, ...rate([...bots], gamesIn(groups)) };
  if (!tournament.plan.clusters_by_seed) return widened(table, groupEffects(groups));
  return widened(table, designEffects(table.standings, clusters.map(gamesIn)));
}

/** One table, or one for each role where those are rated apart. */
export function tablesOf(tournament: Tournament, records: readonly MatchRecord[]): StandingsTable[] {
  if (!separatesRoles(tournament.plan)) return [tableOfAll(tournament, records)];
  return tournament.plan.roles.map((_, seat) => tableOfRole(tournament, records, seat));
}
