// Tournaments over made-up results.
import { formatOf } from "../src/tournaments/formats/index.ts";
import { reportOf } from "../src/tournaments/report.ts";
import { scheduleOf } from "../src/tournaments/schedule.ts";

export const ROLES = ["hunter", "prey"];
export const numbered = (count, prefix = "bot") => Array.from({ length: count }, (_, index) => `${prefix} ${index}`);
export const strengthOf = (name) => Number(name.split(" ")[1]);
export const entrant = (name, roles = []) => ({ name, roles, source: { kind: "builtin", spec: "any" } });

/** Plays out a tournament, or the rest of `earlier`. `scoresOf` gives a match's scores, or its whole record. */
export function simulate({
  entrants,
  seats = 2,
  scoresOf = (bots) => bots.map(strengthOf),
  earlier,
  rulings,
  ...request
}) {
  const plan = { format: "round-robin", seed: 1, games: 1, rounds: 4, roles: [], conditions: { seats }, ...request };
  const [records, draws, played] = [new Map(earlier?.records), [...(earlier?.draws ?? [])], []];
  const tournament = {
    plan,
    admitted: { entrants, rejects: [], warnings: [] },
    draws,
    rulings,
    recordOf: (id) => records.get(id),
  };
  const format = formatOf(tournament);
  const foreseen = reportOf(tournament, false).progress.planned;
  for (let round = 0; round < format.roundCount(tournament); round++) {
    if (format.drawRound) draws[round] = format.drawRound(tournament, round);
    for (const { id, seed, bots: seated } of scheduleOf(tournament, format.pairings(tournament, round), round)) {
      if (records.has(id)) continue;
      const bots = seated.map(({ name }) => name);
      const result = scoresOf(bots, seed);
      const scores = result.scores ?? result;
      const ranks = scores.map((mine) => 1 + scores.filter((score) => score > mine).length);
      const usual = { teams: [...bots.keys()], statuses: bots.map(() => "ok"), fingerprint: id };
      records.set(id, { seed, bots, scores, ranks, ...usual, ...(result.scores && result) });
      played.push(bots);
    }
  }
  return { report: reportOf(tournament, true), tournament, records, draws, played, foreseen };
}
