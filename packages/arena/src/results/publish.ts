import { join } from "node:path";
import type { GameHost } from "@agon/core/host";
import { messageOf } from "@agon/core/input";
import type { PublicReport, TournamentReport } from "@agon/core/tournament";
import { openReplay } from "../files/open-replay.ts";
import { english } from "../locales/english.ts";
import { hashOf } from "../submissions/bundle.ts";
import { listed } from "../submissions/choice-warnings.ts";
import { formatOf } from "../tournaments/formats/index.ts";
import { seedsInUse, withholding } from "../tournaments/hold-back.ts";
import type { Tournament } from "../tournaments/plan.ts";
import { type Rename, renamedReport } from "../tournaments/rename.ts";
import { replayPathOf } from "../tournaments/schedule.ts";
import { latecomers, notePublication } from "../tournaments/storage/publication.ts";
import { readTournament } from "../tournaments/storage/read-report.ts";
import { lostReplays } from "../tournaments/storage/replays.ts";
import { forfeitWarnings } from "../tournaments/warnings.ts";
import { looksPersonal, type NameOptions, publicNames, redactor } from "./public-names.ts";
import { publicReplay, type ReplayView } from "./public-replay.ts";

export interface PublishOptions extends NameOptions {
  /** Also shows the replays whose seeds are still in use. */
  readonly allReplays?: boolean;
  /** Keeps the bots' logs and tracebacks, and the reasons for which bots were left out. */
  readonly withLogs?: boolean;
  readonly signal?: AbortSignal;
  warn?(message: string): void;
}

/** All that may be published of a tournament. */
export interface Publication {
  readonly report: PublicReport;
  /** The paths in the folder of the replays whose seeds are still in use. */
  readonly heldBack: readonly string[];
  /** The content for a path that the report names. The folder's own file may have names and logs. */
  readReplay(path: string): Uint8Array;
}

const seedsToHoldBack = (
  tournament: Tournament,
  report: TournamentReport,
  { allReplays }: PublishOptions,
): Set<number> => (allReplays ? new Set() : seedsInUse(tournament, report));

/** A tournament as it stands, under the organiser's own names, without anything that gives away a match still to be played. */
export async function readPublicReport(
  folder: string,
  hosts: readonly GameHost[],
  options: Pick<PublishOptions, "allReplays"> = {},
): Promise<PublicReport> {
  const { tournament, report } = await readTournament(folder, hosts);
  const held = seedsToHoldBack(tournament, report, options);
  return withholding(report, ({ seed }) => (held.has(seed) ? "held_back" : undefined));
}

export function readPublicReplay(path: string, hosts: readonly GameHost[], view: ReplayView): Uint8Array {
  const { host, replay } = openReplay(path, hosts);
  return publicReplay(host.game, replay, view);
}

/** A match's id is a hash of its bots' names, so it would confirm a guess at the name behind an alias. */
function publicIds({ matches }: TournamentReport, rename: Rename): Map<string, string> {
  return new Map(
    matches.map(({ id, round, seed, bots }) => {
      const names = bots.map(rename);
      const isRenamed = names.some((name, seat) => name !== bots[seat]);
      return [id, isRenamed ? hashOf(JSON.stringify([round, seed, names])).slice(0, id.length) : id];
    }),
  );
}

/** They explain a bracket that is at odds with its results. Those about rejected files are for the organiser. */
function bracketWarnings(tournament: Tournament, rename: Rename): readonly string[] {
  const labelOf = (bot: string): string => rename(bot) ?? "…";
  const entrants = tournament.admitted.entrants.map((entrant) => ({ ...entrant, label: labelOf(entrant.name) }));
  const labelled = { ...tournament, admitted: { ...tournament.admitted, entrants, rejects: [] } };
  return formatOf(tournament).stages?.(labelled, labelOf).warnings ?? [];
}

/** The report with the organiser's text and the bots' own left out or redacted, and still with the folder's ids. */
export function withPublicText(
  folder: string,
  tournament: Tournament,
  report: PublicReport,
  rename: Rename,
  options: PublishOptions,
): PublicReport {
  const redact = redactor(tournament, rename, options);
  const late = latecomers(folder, tournament.admitted.entrants).flatMap(({ name }) => rename(name) ?? []);
  return {
    ...report,
    warnings: [
      ...late.map((name) => english("tournament.latecomer", { name })),
      ...bracketWarnings(tournament, rename),
    ],
    rejects: report.rejects.map(({ bot, reason }) => ({
      bot,
      reason: options.withLogs ? redact(reason) : english("export.privateReason"),
    })),
    rulings: report.rulings?.map((ruling) => ({
      ...ruling,
      reason: redact(ruling.reason),
      ...(ruling.revoked !== undefined && { revoked: redact(ruling.revoked) }),
    })),
  };
}

function withIds(report: PublicReport, ids: ReadonlyMap<string, string>): PublicReport {
  const idOf = (id: string): string => ids.get(id) as string;
  const matches = report.matches.map((match) =>
    "id" in match ? { ...match, id: idOf(match.id), replay: replayPathOf(idOf(match.id)) } : match,
  );
  // The schedule goes through the entries in the order of their real names.
  if ([...ids].some(([id, shown]) => id !== shown))
    matches.sort((a, b) => a.round - b.round || a.bots.join("\0").localeCompare(b.bots.join("\0"), "en"));
  return {
    ...report,
    matches,
    rulings: report.rulings?.map((ruling) => (ruling.match ? { ...ruling, match: idOf(ruling.match) } : ruling)),
    warnings: [...report.warnings, ...forfeitWarnings(matches.filter((match) => "id" in match))],
  };
}

function warnOfPersonalNames({ points = [], rejects }: PublicReport, { warn, withNames }: PublishOptions): void {
  const names = [...points, ...rejects].map(({ bot }) => bot).filter(looksPersonal);
  if (names.length > 0 && !withNames) warn?.(english("export.personalNames", { names: listed(names) }));
}

/** What an export has. Every replay that its report names is whole, and the folder has noted that they are published. */
export async function publishReport(
  folder: string,
  hosts: readonly GameHost[],
  options: PublishOptions = {},
): Promise<Publication> {
  const { tournament, report } = await readTournament(folder, hosts);
  const held = seedsToHoldBack(tournament, report, options);
  const shown = report.matches.filter(({ seed }) => !held.has(seed));
  // A replay has the names that its bots played under, which the report may have replaced by labels.
  const recorded = shown.map((match) => ({ ...match, ...tournament.recordOf(match.id) }));
  const lost = await lostReplays(folder, recorded, options.signal);
  if (lost.size > 0)
    options.warn?.(english("tournament.lostInExport", { count: lost.size, path: [...lost.values()][0] }));
  try {
    if (shown.length > 0) notePublication(folder, tournament.admitted);
  } catch (error) {
    options.warn?.(english("tournament.publicationNotNoted", { cause: messageOf(error) }));
  }

  const rename = publicNames(tournament.admitted, options);
  const ids = publicIds(report, rename);
  // A ruling on a match that no longer counts may name a hidden bot that has left the panel.
  const rulings = report.rulings?.filter(({ match }) => match === undefined || ids.has(match));
  const available = withholding({ ...report, rulings }, ({ id, seed }) =>
    held.has(seed) ? "held_back" : lost.has(id) ? "lost" : undefined,
  );
  const redact = redactor(tournament, rename, options);
  const published = withIds(withPublicText(folder, tournament, renamedReport(available, rename), rename, options), ids);
  warnOfPersonalNames(published, options);
  const sources = new Map([...ids].map(([id, shown]) => [replayPathOf(shown), join(folder, replayPathOf(id))]));
  const view = {
    rename: (bot: string) => rename(bot) as string,
    showsLogsOf: () => options.withLogs === true,
    editLog: redact,
  };
  return {
    report: published,
    heldBack: report.matches.filter(({ seed }) => held.has(seed)).map(({ replay }) => replay),
    readReplay: (path) => readPublicReplay(sources.get(path) as string, hosts, view),
  };
}
