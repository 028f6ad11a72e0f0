// A finished tournament as its audience knows it, who are shown one round after another.
import type { GameHost } from "@agon/core/host";
import type { PublicReport, TournamentReport } from "@agon/core/tournament";
import { TRAITS } from "../tournaments/formats/traits.ts";
import type { Tournament } from "../tournaments/plan.ts";
import { renamedReport } from "../tournaments/rename.ts";
import { reportOf } from "../tournaments/report.ts";
import { readTournament } from "../tournaments/storage/read-report.ts";
import { forfeitWarnings } from "../tournaments/warnings.ts";
import { withPublicText } from "./publish.ts";

interface Snapshot {
  readonly tournament: Tournament;
  readonly report: TournamentReport;
}

/** Its report is worked out afresh from those rounds' records, so that no figure can depend on a later one. */
export function firstRounds({ tournament, report }: Snapshot, rounds: number): Snapshot {
  const ids = new Set(report.matches.flatMap(({ id, round }) => (round <= rounds ? id : [])));
  const early: Tournament = {
    plan: tournament.plan,
    admitted: { ...tournament.admitted, rejects: [] },
    draws: tournament.draws.slice(0, rounds),
    rulings: tournament.rulings?.filter(({ match }) => match === undefined || ids.has(match)),
    recordOf: (id) => (ids.has(id) ? tournament.recordOf(id) : undefined),
  };
  // A bracket draws its next round as soon as the last is decided.
  const { third_place: _, bracket, ...rest } = reportOf(early, false);
  const bracketRounds = TRAITS[early.plan.format].hasGroups ? rounds - 1 : rounds;
  return { tournament: early, report: { ...rest, bracket: bracket?.slice(0, bracketRounds) ?? null } };
}

/**
 * For a tournament whose bots play under public names. It has neither the hidden reference bots nor the organiser's
 * warnings, and nothing after the first `rounds` rounds, if that is given.
 */
export async function readRevealedReport(
  folder: string,
  hosts: readonly GameHost[],
  rounds?: number,
): Promise<PublicReport> {
  const whole = await readTournament(folder, hosts);
  const { tournament, report } = rounds === undefined ? whole : firstRounds(whole, rounds);
  const hidden = new Set(tournament.admitted.entrants.flatMap(({ name, panel }) => (panel === "hidden" ? name : [])));
  const rename = (bot: string): string | undefined => (hidden.has(bot) ? undefined : bot);
  const shown = withPublicText(folder, tournament, renamedReport(report, rename), rename, {});
  return {
    ...shown,
    warnings: [...shown.warnings, ...forfeitWarnings(shown.matches.filter((match) => "id" in match))],
  };
}
