// From the organiser's request to what a final will play, or to the reason why it cannot.
import type { Placing } from "@agon/arena/hosting";
import { FORMAT_OPTIONS } from "../api/finals.ts";
import type { FinalFormat, FinalRequest } from "../api/index.ts";
import { type ContestRecord, matchSettingsOf } from "../contests/contest.ts";
import type { EntryNames, FinalPlan } from "../database/tables.ts";
import type { RunningSite } from "../http/handler.ts";
import { Refusal } from "../refusal.ts";
import { entriesNow, type FinalEntries } from "./entries.ts";
import { placingsFrom, type TeamPlacing } from "./seeding.ts";

// The arena would refuse most of this too, but in the words of the command's flags.
function requireFittingOptions(request: FinalRequest, { setup }: ContestRecord): void {
  const { format } = request;
  for (const [option, formats] of Object.entries<readonly FinalFormat[]>(FORMAT_OPTIONS))
    if (Reflect.get(request, option) !== undefined && !formats.includes(format))
      throw new Refusal(400, "final.otherOption", { option, format });
  if (request.top !== undefined && request.seeded_from === undefined) throw new Refusal(400, "final.topNeedsSeeding");
  if (format === "sample" && setup.seats <= 2) throw new Refusal(400, "final.sampleNeedsSeats");
}

function requireTeams({ bots }: FinalEntries, { roles }: ContestRecord): void {
  if (bots.every(({ panel }) => panel)) throw new Refusal(409, "final.noBots");
  const role = roles.find((one) => !bots.some((bot) => bot.roles.includes(one)));
  if (role) throw new Refusal(409, "final.noneInRole", { role });
}

function seedsAmong({ names, bots }: FinalEntries, all: readonly TeamPlacing[], roleCount: number, top = 1): Placing[] {
  const able = new Set(bots.flatMap(({ name, roles }) => (roles.length === roleCount ? name : [])));
  const placings = all.flatMap(({ team, rank, rating }) => {
    const bot = names[team];
    return bot !== undefined && able.has(bot) ? { bot, rank, rating } : [];
  });
  if (placings.length < top) throw new Refusal(409, "final.tooFewSeeded", { found: placings.length, needed: top });
  return placings;
}

export async function planFinal(
  site: RunningSite,
  contest: ContestRecord,
  request: FinalRequest,
): Promise<{ plan: FinalPlan; names: EntryNames }> {
  requireFittingOptions(request, contest);
  const { seeded_from, top } = request;
  const standings = seeded_from === undefined ? undefined : await placingsFrom(site, contest, seeded_from);
  const entries = await site.db.transaction().execute((tx) => entriesNow(tx, contest.id, request));
  requireTeams(entries, contest);
  const { names, ...entered } = entries;
  const placings = standings && seedsAmong(entries, standings, contest.roles.length, top);
  const plan = { ...entered, placings, conditions: matchSettingsOf(contest) };
  await site.tasks.run("checkFinal", request, plan);
  return { plan, names };
}
