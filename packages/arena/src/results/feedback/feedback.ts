// What an entry's authors are told. It has nothing of another entry but its public name and its moves.
import type { Replay } from "@agon/core";
import type { EntryPoints, Ruling, TournamentReport } from "@agon/core/tournament";
import type { MatchRecord } from "../../matches/service.ts";
import type { Student } from "../../roster/course.ts";
import type { Entrant, Tournament } from "../../tournaments/plan.ts";
import { hasForfeited, type MatchPoints, matchPointsOf, type PointTotals, totalOf } from "../../tournaments/points.ts";
import type { Rename } from "../../tournaments/rename.ts";
import { withoutBotFolders } from "../public-names.ts";

/** More would mostly repeat these. */
const MAX_FAULTS = 5;
const MAX_LOSSES = 3;
const LOG_LINES = 30;
const MAX_LOG_LENGTH = 8000;

export interface FeedbackMatch extends MatchPoints {
  readonly id: string;
}

export interface Feedback {
  readonly bot: string;
  readonly publicName: string | undefined;
  readonly students: readonly Student[];
  /** Undefined if it was rejected. */
  readonly entrant?: Entrant;
  readonly rejection?: string;
  readonly points?: EntryPoints;
  readonly rulings: readonly Ruling[];
  readonly results: readonly (PointTotals & { readonly opponent: string })[];
  readonly faults: readonly FeedbackMatch[];
  /** The worst first. */
  readonly losses: readonly FeedbackMatch[];
}

const othersIn = ({ record, seat }: MatchPoints): string[] => [
  ...new Set(record.bots.filter((bot) => bot !== record.bots[seat])),
];

function resultsOf(matches: readonly MatchPoints[], nameOf: (bot: string) => string): Feedback["results"] {
  const byOpponents = new Map<string, MatchPoints[]>();
  for (const match of matches) {
    const others = othersIn(match);
    // Among more than two, a bot seldom meets the same ones again, so each of them gets a row.
    for (const opponent of (others.length > 0 ? others : [match.record.bots[match.seat]]).map(nameOf))
      byOpponents.set(opponent, [...(byOpponents.get(opponent) ?? []), match]);
  }
  const rows = [...byOpponents].map(([opponent, played]) => ({ opponent, ...totalOf(played) }));
  return rows.sort((a, b) => a.opponent.localeCompare(b.opponent, "en", { numeric: true }));
}

/** One of each kind first. */
function faultsAmong(matches: readonly FeedbackMatch[]): FeedbackMatch[] {
  const faults = matches.filter(hasForfeited);
  const statusOf = ({ record, seat }: MatchPoints): string => record.statuses[seat];
  const firsts = [...new Set(faults.map(statusOf))].flatMap(
    (status) => faults.find((one) => statusOf(one) === status) ?? [],
  );
  return [...new Set([...firsts, ...faults])].slice(0, MAX_FAULTS);
}

function lossesAmong(matches: readonly FeedbackMatch[]): FeedbackMatch[] {
  const deficit = ({ record, seat }: MatchPoints): number => Math.max(...record.scores) - record.scores[seat];
  const lost = matches.filter((match) => (match.points ?? 1) < 0.5 && !hasForfeited(match));
  return lost.sort((a, b) => deficit(b) - deficit(a)).slice(0, MAX_LOSSES);
}

/** For each entry, admitted or not. `nameOf` also has a name for a bot that `rename` hides. */
export function feedbackOf(
  tournament: Tournament,
  report: TournamentReport,
  rename: Rename,
  nameOf: (bot: string) => string,
  withoutHiddenPanel = false,
): Feedback[] {
  const { entrants, disqualified = [], rejects, course } = tournament.admitted;
  const counted = report.matches.filter((match) => !match.void);
  const ids = new Map(counted.map(({ id }) => [tournament.recordOf(id) as MatchRecord, id]));
  const played = matchPointsOf(tournament, [...ids.keys()]);
  const about = (name: string, bot: string): Feedback => {
    const matches = (played.get(name) ?? []).map((match) => ({ ...match, id: ids.get(match.record) as string }));
    const shown = matches.filter((match) => othersIn(match).every((other) => rename(other) !== undefined));
    return {
      bot,
      publicName: rename(bot),
      students: course?.students.filter(({ entry }) => entry === name) ?? [],
      points: report.points?.find((row) => row.bot === bot),
      rulings: (report.rulings ?? []).filter(({ bots }) => bots.includes(name) || bots.includes(bot)),
      results: resultsOf(matches, nameOf),
      faults: faultsAmong(withoutHiddenPanel ? shown : matches),
      losses: lossesAmong(shown),
    };
  };
  const entries = [...entrants, ...disqualified].filter(({ panel, source }) => !panel && source.kind !== "builtin");
  return [
    ...entries.map((entrant) => ({ ...about(entrant.name, entrant.label ?? entrant.name), entrant })),
    // The reason why a hand-in belongs to nobody is for the organiser, and may name several students.
    ...rejects
      .filter(({ bot }) => !course?.unmatched?.includes(bot))
      .map(({ bot, reason }) => ({ ...about(bot, bot), rejection: reason })),
  ];
}

export interface FaultDetails {
  readonly turn: number;
  readonly message: string;
  /** What the bot printed before that. */
  readonly log: string;
}

export function faultIn({ steps, footer }: Replay, seat: number): FaultDetails {
  const notes = [...steps, footer].map((line) => line?.notes?.find((note) => note.seat === seat));
  const turn = notes.findIndex((note) => note?.fault);
  const message = notes[turn]?.fault?.message ?? "";
  const lines = notes
    .map((note) => note?.log ?? "")
    .join("")
    .slice(-MAX_LOG_LENGTH)
    .split("\n");
  // The message of a crash has the log's last lines.
  const end = lines.findLastIndex((line) => !message.includes(line)) + 1;
  return {
    turn,
    message: withoutBotFolders(message),
    log: withoutBotFolders(lines.slice(0, end).slice(-LOG_LINES).join("\n")),
  };
}
