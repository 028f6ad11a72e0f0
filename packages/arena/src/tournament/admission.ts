import { counted, type GameHost, InputError } from "@agon/core";
import { hashOf } from "../entries/bundle.ts";
import type { Submission } from "../entries/gather.ts";
import type { Shelf } from "../entries/shelf.ts";
import { snapshot } from "../entries/snapshot.ts";
import type { Store } from "../storage/store.ts";
import { TRIAL_STEPS } from "../trial/examine.ts";
import { concurrently } from "../venue/concurrently.ts";
import { type Contender, type Findings, nthSeed, type Venue } from "../venue/orders.ts";
import type { Entrant, Field, Plan } from "./plan.ts";

/** How far the trial's seed is past the tournament's first, so that no bot has seen a match of the tournament. */
const TRIAL_SEED_OFFSET = 2 ** 32;

export interface Admissions {
  readonly host: GameHost;
  readonly plan: Plan;
  readonly shelf: Shelf;
  readonly venue: Venue;
  readonly store: Store;
  onChecked(): void;
}

/** A bot that has passed before only has to start, so that a resumed run has the same field, and soon. */
async function findingsFor(
  { plan, venue, store }: Admissions,
  bot: Contender,
  roles: readonly string[],
): Promise<Findings> {
  const seats = roles.length > 0 ? roles.map((role) => plan.roles.indexOf(role)) : [0, 1];
  const order = { kind: "check", bot, seed: nthSeed(plan.seed, TRIAL_SEED_OFFSET), seats } as const;
  const key = hashOf(JSON.stringify([bot, seats, plan.conditions.flags]));
  const earlier = store.passOf(key);
  const findings = await venue.check(
    earlier ? { ...order, seats: [seats[0]], steps: 0 } : { ...order, steps: TRIAL_STEPS },
  );
  if (findings.roles.length === 0) return findings;
  if (!earlier) store.savePass(key, findings);
  return earlier ?? findings;
}

type Decision = { entrant: Entrant; warnings: string[] } | { reason: string };

async function decide(admissions: Admissions, submission: Submission): Promise<Decision> {
  const { name } = submission;
  const taken = await snapshot(admissions.host, submission, admissions.shelf);
  if ("reason" in taken) return { reason: taken.reason.replace(`${name}: `, "") };
  const bot = { name, source: taken.source };
  const findings = await findingsFor(admissions, bot, submission.roles);
  const reason = findings.problems.join("\n");
  if (findings.roles.length === 0) return { reason };

  const roles = submission.roles.filter((role) => findings.roles.includes(role));
  const { format, roles: allRoles } = admissions.plan;
  if (format === "knockout" && roles.length < allRoles.length) {
    return { reason: `in a knockout a bot plays as ${allRoles.join(" and as ")}, and it cannot\n${reason}`.trim() };
  }
  const warnings = findings.warnings.map((warning) => `${name}: ${warning}`);
  if (roles.length < submission.roles.length) warnings.push(`${name} plays as ${roles} only: ${reason.split("\n")[0]}`);
  return { entrant: { ...bot, roles }, warnings };
}

/** Copies, builds and tries each submission. */
export async function admit(admissions: Admissions, submissions: readonly Submission[]): Promise<Field> {
  const decisions: Decision[] = [];
  await concurrently(submissions.entries(), Math.min(admissions.venue.capacity, 64), async ([index, submission]) => {
    decisions[index] = await decide(admissions, submission);
    admissions.onChecked();
  });
  return {
    entrants: decisions.flatMap((decision) => ("entrant" in decision ? decision.entrant : [])),
    rejects: decisions.flatMap((decision, index) =>
      "reason" in decision ? { bot: submissions[index].name, ...decision } : [],
    ),
    warnings: decisions.flatMap((decision) => ("warnings" in decision ? decision.warnings : [])),
  };
}

/** Refuses a field that cannot make a match. `which` says what was counted. */
export function requireQuorum(plan: Plan, bots: readonly { readonly roles: readonly string[] }[], which: string): void {
  const empty = plan.roles.find((role) => !bots.some(({ roles }) => roles.includes(role)));
  if (empty) throw new InputError(`no bot ${which} as ${empty}. Name some with --${empty}.`);
  const needed = plan.roles.length > 0 && plan.format !== "knockout" ? 1 : plan.conditions.seats;
  if (bots.length < needed)
    throw new InputError(`a match needs ${counted(needed, "bot")}, and ${bots.length || "none"} ${which}`);
}
