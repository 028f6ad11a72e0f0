// What a tournament and its dry run both do before the first match.

import { resolve } from "node:path";
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import type { Submission } from "../entries/collect.ts";
import type { Entries, EntrySources } from "../entries/gather.ts";
import type { ReadyEntries } from "../entries/ready.ts";
import { english } from "../locales/english.ts";
import type { MachineOptions } from "../matches/local/thread-pool.ts";
import { openMatchService } from "../matches/open.ts";
import type { MatchService } from "../matches/service.ts";
import { type AdmissionContext, admit, requireEnoughBots } from "./admission.ts";
import { withAliases } from "./aliases.ts";
import { changeWarnings } from "./changed-entries.ts";
import { entriesFor, withCourse } from "./course.ts";
import { requireCupFits } from "./formats/groups.ts";
import { plannedMatches, sampleSuggestion } from "./formats/index.ts";
import { separatesRoles, TRAITS } from "./formats/traits.ts";
import {
  type AdmittedBots,
  conflictBetween,
  type Entrant,
  MAX_BOTS,
  MAX_MATCHES,
  planFor,
  type Tournament,
  type TournamentPlan,
  type TournamentRequest,
} from "./plan.ts";
import { type PanelSources, requirePanelAdmitted, requirePanelFits } from "./reference-bots.ts";
import { lapsedDisqualifications, withDisqualifications } from "./rulings/disqualification.ts";
import { canBalancePartners, wholeTeamsOf } from "./seatings.ts";
import { qualified, seedingFor } from "./seeding.ts";
import { withSeedingNotes } from "./seeding-notes.ts";
import { continuedSecret, createSecret, guessableSeedWarning } from "./seeds.ts";
import { latecomers } from "./storage/publication.ts";
import { readSettingsCopy } from "./storage/settings-copy.ts";
import { withVersions } from "./versions.ts";

export interface Progress {
  readonly stage: "checking" | "playing";
  readonly done: number;
  readonly total: number;
  /** Those among `done` that an earlier run did. */
  readonly skipped: number;
}

export interface TournamentOptions extends TournamentRequest, EntrySources, PanelSources {
  readonly host: GameHost;
  readonly out?: string;
  /** They take the place of all other entries, of the roster and of the panel. */
  readonly ready?: ReadyEntries;
  /** The folder of another tournament, whose seeds this one plays again. It takes the place of `seed`. */
  readonly seedsFrom?: string;
  readonly machine: MachineOptions;
  /** The URL of a Redis server, through which workers check the bots and play. This machine then runs no bot. */
  readonly redis?: string;
  progress?(progress: Progress): void;
  /** Hears who is in and who is out, before the first match. */
  admitted?(admitted: AdmittedBots, plan: TournamentPlan): void;
  /** Hears which version an edited bot is, and of trouble with workers or Redis that has not ended the tournament. */
  notify?(message: string): void;
  /** Hears the warnings that are for the organiser alone, and so are not in the report. */
  warn?(message: string): void;
}

/** All that a plan follows from. */
export type PlanOptions = Omit<TournamentOptions, "machine">;

type EarlierRun = Pick<Tournament, "plan" | "draws">;

/** Gives the plan the seeds that were asked for, or else the folder's, or else new secret ones. */
function withSeeds(plan: TournamentPlan, { host, seed, seedsFrom }: PlanOptions, earlier?: EarlierRun): TournamentPlan {
  const source = seedsFrom === undefined ? undefined : readSettingsCopy(seedsFrom);
  const wanted = source?.plan.seed ?? seed;
  if (earlier && (wanted === undefined || wanted === earlier.plan.seed))
    return { ...plan, seed: earlier.plan.seed, secret: continuedSecret(earlier, plan.rounds) };
  if (!source) return seed === undefined ? { ...plan, secret: createSecret(host, plan.conditions) } : plan;
  const secret = continuedSecret(source, plan.rounds);
  const { arrangements } = createSecret(host, plan.conditions);
  return { ...plan, seed: source.plan.seed, secret: secret && { ...secret, arrangements } };
}

function unplayed(plan: TournamentPlan, entrants: readonly Entrant[]): Tournament {
  return { plan, admitted: { entrants, rejects: [], warnings: [] }, draws: [], recordOf: () => undefined };
}

function requireWithinLimits(plan: TournamentPlan, entrants: readonly Entrant[], hasBegun: boolean): void {
  if (entrants.length > MAX_BOTS)
    throw new InputError(english("tournament.tooManyBots", { bots: entrants.length, maxBots: MAX_BOTS }));
  // Groups that have been drawn stay as they are, whoever leaves.
  if (TRAITS[plan.format].hasGroups && !hasBegun) requireCupFits(plan, entrants.length);
  const matches = plannedMatches(unplayed(plan, entrants));
  if (matches > MAX_MATCHES) {
    const suggestion = sampleSuggestion(unplayed(plan, entrants));
    const refusal = english("tournament.tooManyMatches", { matches, maxMatches: MAX_MATCHES });
    throw new InputError(suggestion ? `${refusal}\n${suggestion}` : refusal);
  }
}

/** Refuses all that can be refused before any bot is built. */
export async function resolvePlan(
  options: PlanOptions,
  entered: readonly Submission[],
  earlier?: EarlierRun,
): Promise<TournamentPlan> {
  const before = earlier?.plan;
  const seeding = await seedingFor(options, entered, before);
  const submissions = qualified(seeding, entered);
  const isWhole = options.wholeTeams ?? before?.whole_teams;
  const roles = options.host.rolesRatedApart ?? [];
  const hasPanel = submissions.some(({ panel }) => panel);
  const request = hasPanel ? { ...options, format: options.format ?? before?.format ?? "panel" } : options;
  // An entry's partners in a panel are all the same bot.
  const balancesPartners = before
    ? before.balances_partners
    : !hasPanel && canBalancePartners(options.host, options.conditions);
  const plan: TournamentPlan = {
    ...withSeeds(planFor(request, roles, submissions.length, before), options, earlier),
    ...(balancesPartners && { balances_partners: true }),
    ...((!before || before.clusters_by_seed) && { clusters_by_seed: true }),
    ...((!before || before.reads_downloads) && { reads_downloads: true }),
    ...(seeding && { seeding }),
    ...(isWhole && { whole_teams: wholeTeamsOf(options.host, options.conditions) }),
  };
  const conflict = before && conflictBetween(before, plan);
  if (conflict) {
    throw new InputError(english("tournament.otherConfig", { out: options.out, conflict }));
  }
  requirePanelFits(plan, submissions);
  requireEnoughBots(plan, submissions, english("tournament.entered"), before !== undefined);
  const entrants = submissions.map(({ name, roles, panel }) => ({
    name,
    roles,
    panel,
    source: { kind: "builtin", spec: name } as const,
  }));
  requireWithinLimits(plan, entrants, before !== undefined);
  const command = submissions.find(({ origin }) => origin.kind === "command");
  if (command && options.redis !== undefined) {
    throw new InputError(english("tournament.commandNotSent", { name: command.name }));
  }
  return plan;
}

/** Refuses what `runTournament` would refuse in a new folder before it builds a bot. */
export async function requireValidRequest(options: PlanOptions): Promise<void> {
  await resolvePlan(options, (await entriesFor(options)).submissions);
}

export const botFolderIn = (folder: string): string => resolve(folder, "bots");

/** `folder` tells one tournament from another that shares its Redis. */
export function openServiceFor(
  options: Pick<TournamentOptions, "machine" | "redis" | "notify">,
  folder: string,
): Promise<MatchService> {
  const { machine, redis: url, notify } = options;
  const redis = url === undefined ? undefined : { url, name: resolve(folder), notify };
  return openMatchService({ machine, botFolder: botFolderIn(folder), redis });
}

function warnOfSeeds({ machine, redis, warn }: TournamentOptions, plan: TournamentPlan): void {
  // Workers use the sandbox unless they are told not to.
  const isSandboxed = machine.isolation === "sandbox" || redis !== undefined;
  const guessable = isSandboxed && !plan.secret && guessableSeedWarning(plan.seed);
  if (guessable) warn?.(guessable);
  if (separatesRoles(plan) && plan.secret?.added_rounds.at(-1) === plan.rounds - 1)
    warn?.(english("tournament.loneRound"));
}

function withLatecomerWarnings(admitted: AdmittedBots, folders: readonly (string | undefined)[]): AdmittedBots {
  const late = new Set(
    folders.flatMap((folder) => (folder === undefined ? [] : latecomers(folder, admitted.entrants))),
  );
  const warnings = [...late].map(({ name }) => english("tournament.latecomer", { name }));
  return { ...admitted, warnings: [...admitted.warnings, ...warnings] };
}

export async function admitBots(
  options: TournamentOptions,
  entries: Entries,
  context: Omit<AdmissionContext, "host" | "onChecked">,
): Promise<AdmittedBots> {
  const submissions = qualified(context.plan.seeding, entries.submissions);
  let done = 0;
  const tell = (): void =>
    options.progress?.({ stage: "checking", done: done++, total: submissions.length, skipped: 0 });
  const { plan, earlier } = context;
  warnOfSeeds(options, plan);
  tell();
  const admission = { ...context, host: options.host, onChecked: tell };
  const checked = withCourse(await admit(admission, submissions), entries, admission);
  const numbered = await withVersions(admission, submissions, checked, options.notify);
  const ruled = withDisqualifications(withAliases(numbered, earlier?.admitted, options.seededFrom), context.rulings);
  const admitted = withLatecomerWarnings(withSeedingNotes(ruled, plan, entries.submissions), [
    earlier && options.out,
    options.seedsFrom,
  ]);
  const entered = entries.submissions.map(({ name }) => name);
  for (const name of lapsedDisqualifications(entered, context.rulings))
    options.warn?.(english("ruling.nobodyNamed", { name }));
  options.admitted?.(admitted, plan);
  for (const warning of earlier ? changeWarnings(earlier.admitted, admitted) : []) options.warn?.(warning);
  if (TRAITS[plan.format].hasChallenger && checked.entrants[0]?.name !== submissions[0].name) {
    throw new InputError(english("tournament.gauntletFailed", { name: submissions[0].name }));
  }
  requirePanelAdmitted(submissions, checked);
  requireEnoughBots(plan, admitted.entrants, english("tournament.passed"), earlier !== undefined);
  requireWithinLimits(plan, admitted.entrants, earlier !== undefined);
  const suggestion = !earlier && sampleSuggestion(unplayed(plan, admitted.entrants));
  if (suggestion) options.warn?.(suggestion);
  return admitted;
}
