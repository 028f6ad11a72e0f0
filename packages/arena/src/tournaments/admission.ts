import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { TRIAL_STEPS } from "../checks/check-bot.ts";
import { trySubmission } from "../entries/check.ts";
import type { Submission } from "../entries/collect.ts";
import { english } from "../locales/english.ts";
import type { BotVersion } from "../matches/bot-version.ts";
import { concurrently } from "../matches/concurrently.ts";
import type { CheckResult, MatchService } from "../matches/service.ts";
import { nthSeed } from "../matches/settings.ts";
import type { BotStore } from "../submissions/bot-store.ts";
import { hashOf } from "../submissions/bundle.ts";
import { separatesRoles, TRAITS } from "./formats/traits.ts";
import type { AdmittedBots, Entrant, Tournament, TournamentPlan } from "./plan.ts";
import { pairingSize } from "./seatings.ts";
import type { TournamentStore } from "./storage/store.ts";

/** Where seeds are secret, every check is on this one, so that a dry run and a later tournament admit the same bots. */
export const TRIAL_SEED = 2 ** 32;

/** Seeds that count up never reach it, so no bot has seen a match of the tournament. */
const trialSeed = ({ seed, secret }: TournamentPlan): number => (secret ? TRIAL_SEED : nthSeed(seed, TRIAL_SEED));

export interface AdmissionContext {
  readonly host: GameHost;
  readonly plan: TournamentPlan;
  readonly botStore: BotStore;
  readonly service: MatchService;
  readonly store: TournamentStore;
  readonly rulings?: Tournament["rulings"];
  /** Who was in when the tournament was last run, and where their files are kept. */
  readonly earlier?: { readonly admitted: AdmittedBots; readonly botStore: BotStore };
  onChecked(): void;
}

/** A bot that has passed before only has to start, so that a resumed run has the same entrants, and soon. */
export async function checkOrRecall(
  { plan, service, store }: AdmissionContext,
  bot: BotVersion,
  roles: readonly string[],
): Promise<CheckResult> {
  const seats = roles.length > 0 ? roles.map((role) => plan.roles.indexOf(role)) : [0, 1];
  const request = { settings: plan.conditions, bot, seed: trialSeed(plan), seats };
  const key = hashOf(JSON.stringify([bot, seats, plan.conditions.flags]));
  const earlier = store.passedCheckOf(key);
  const { build_log: _, ...checkResult } = await service.check(
    earlier ? { ...request, seats: earlier.passed_seats ?? [seats[0]], steps: 0 } : { ...request, steps: TRIAL_STEPS },
  );
  if (checkResult.roles.length === 0) return checkResult;
  if (!earlier) store.savePassedCheck(key, checkResult);
  if (!earlier) return checkResult;
  return {
    ...earlier,
    chosen: checkResult.chosen,
    is_starter: checkResult.is_starter,
    warnings: [...new Set([...earlier.warnings, ...checkResult.warnings])],
  };
}

type Decision = { entrant: Entrant; warnings: string[] } | { reason: string };

async function decide(context: AdmissionContext, submission: Submission): Promise<Decision> {
  const { name } = submission;
  const { host, botStore, earlier } = context;
  const check = (bot: BotVersion): Promise<CheckResult> => checkOrRecall(context, bot, submission.roles);
  const known = [...(earlier?.admitted.entrants ?? []), ...(earlier?.admitted.disqualified ?? [])].find(
    (entrant) => entrant.name === name,
  );
  const tried = await trySubmission(
    host,
    submission,
    botStore,
    check,
    earlier && known && { source: known.source, botStore: earlier.botStore },
  );
  return "reason" in tried ? tried : judge(context.plan, submission, tried.bot, tried.checkResult);
}

/** Lets a bot in, or not, by the result of its check. */
export function judge(
  plan: TournamentPlan,
  submission: Submission,
  bot: BotVersion,
  checkResult: CheckResult,
): Decision {
  const { name } = submission;
  const { chosen } = checkResult;
  const reason = checkResult.problems.join("\n");
  if (checkResult.roles.length === 0) {
    return {
      reason: [reason, ...checkResult.warnings, ...(chosen ? [english("hint.triedBot", { chosen })] : [])].join("\n"),
    };
  }

  const roles = submission.roles.filter((role) => checkResult.roles.includes(role));
  const { format, roles: allRoles } = plan;
  if (TRAITS[format].mixesRoles && roles.length < allRoles.length) {
    const needed = allRoles.reduce((first, next) => english("tournament.andAs", { first, next }));
    return { reason: english("tournament.needsAllRoles", { format, roles: needed, reason }).trim() };
  }
  const warnings = checkResult.warnings.map((warning) =>
    warning.startsWith(`${name} `) ? warning : `${name}: ${warning}`,
  );
  if (checkResult.is_starter) warnings.push(english("tournament.starter", { name }));
  if (roles.length < submission.roles.length) warnings.push(english("tournament.someRoles", { name, roles, reason }));
  const { panel } = submission;
  return {
    entrant: { ...bot, roles, chosen, ...(panel && { panel }), ...(warnings.length > 0 && { warnings }) },
    warnings,
  };
}

/** Copies, builds and tries each submission. */
export async function admit(context: AdmissionContext, submissions: readonly Submission[]): Promise<AdmittedBots> {
  const decisions: Decision[] = [];
  await concurrently(submissions.entries(), Math.min(context.service.capacity, 64), async ([index, submission]) => {
    decisions[index] = await decide(context, submission);
    context.onChecked();
  });
  return {
    entrants: decisions.flatMap((decision) => ("entrant" in decision ? decision.entrant : [])),
    rejects: decisions.flatMap((decision, index) =>
      "reason" in decision ? { bot: submissions[index].name, ...decision } : [],
    ),
    warnings: decisions.flatMap((decision) => ("warnings" in decision ? decision.warnings : [])),
  };
}

/** Refuses a list of bots that cannot make a match. `which` says what was counted. */
export function requireEnoughBots(
  plan: TournamentPlan,
  bots: readonly { readonly roles: readonly string[] }[],
  which: string,
  hasBegun: boolean,
): void {
  const empty = plan.roles.find((role) => !bots.some(({ roles }) => roles.includes(role)));
  if (empty) throw new InputError(english("tournament.noneInRole", { which, role: empty }));
  // A lone bot can come to meet its own later versions, and a reference bot fills as many seats as are left.
  const canPlayAlone = separatesRoles(plan) || plan.keeps_versions || TRAITS[plan.format].hasPanel;
  // A bracket that has been drawn goes on with walkovers.
  const needed = canPlayAlone || (hasBegun && TRAITS[plan.format].hasBracket) ? 1 : pairingSize(plan);
  if (bots.length < needed)
    throw new InputError(
      english(bots.length > 0 ? "tournament.tooFewBots" : "tournament.noBots", {
        count: needed,
        found: bots.length,
        which,
      }),
    );
}
