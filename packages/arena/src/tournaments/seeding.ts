// The order of strength in which a knockout or a cup is drawn, taken from another tournament. It is not about the random
// seeds of matches, which are in seeds.ts.
import { isDeepStrictEqual } from "node:util";
import { InputError } from "@agon/core";
import type { Submission } from "../entries/collect.ts";
import { english } from "../locales/english.ts";
import type { Placing, Seeding } from "./formats/settings.ts";
import type { AdmittedBots, Tournament, TournamentPlan, TournamentRequest } from "./plan.ts";
import { reportOf } from "./report.ts";
import { disqualifiedNames } from "./rulings/disqualification.ts";
import { inRandomOrder } from "./schedule.ts";
import { DATABASE_FILE } from "./storage/layout.ts";
import { openToRead } from "./storage/read-report.ts";
import { hasSettingsCopy, readSettingsCopy } from "./storage/settings-copy.ts";
import { unnumbered } from "./unnumbered.ts";

/** Best first, and each bot in its best version. Bots of one rank are ordered by rating, and then by a random draw. */
function placingsIn(tournament: Tournament): Placing[] {
  const { plan, admitted } = tournament;
  const { tables, points = [] } = reportOf(tournament, false);
  const ratings = new Map<string, number>();
  for (const { bot, rating } of tables.flatMap(({ standings }) => standings))
    ratings.set(bot, (ratings.get(bot) ?? 0) + rating);
  const ranks = new Map(points.map(({ bot, rank }) => [bot, rank]));
  const sources = new Map(admitted.entrants.map(({ name, label = name, source }) => [label, source]));
  const placings = inRandomOrder([...ranks.keys()], plan.seed).map((version) => {
    const source = sources.get(version);
    return {
      bot: unnumbered(admitted, version),
      rank: Number(ranks.get(version)),
      rating: ratings.get(version) ?? 0,
      hash: source?.kind === "bundle" ? source.hash : undefined,
    };
  });
  placings.sort((a, b) => a.rank - b.rank || b.rating - a.rating);
  return placings.filter(({ bot }, index) => placings.findIndex((other) => other.bot === bot) === index);
}

function tieAt(placings: readonly Placing[], top: number): Seeding["tie"] {
  const [last, next] = [placings[top - 1], placings.at(top)];
  if (!next || next.rank !== last.rank) return undefined;
  const level = (part: readonly Placing[]): string[] =>
    part.flatMap(({ bot, rank }) => (rank === last.rank ? bot : []));
  const by = last.rating === next.rating ? "random" : "rating";
  return { kept: level(placings.slice(0, top)), cut: level(placings.slice(top)), by };
}

/** It has all that the warnings need, because the other folder may be deleted. */
function seedingBy(all: readonly Placing[], entered: readonly string[], top?: number): Seeding {
  const placings = all.filter(({ bot }) => entered.includes(bot));
  const lastIn = top === undefined ? undefined : placings.at(top - 1);
  const inReach = lastIn ? all.slice(0, all.indexOf(lastIn)) : all;
  const tie = top === undefined ? undefined : tieAt(placings, top);
  return {
    bots: placings.map(({ bot }) => bot),
    ...(top !== undefined && { top }),
    absent: inReach.flatMap(({ bot }) => (entered.includes(bot) ? [] : bot)),
    ...(tie && { tie }),
    bundles: placings.slice(0, top).flatMap(({ bot, hash }) => (hash === undefined ? [] : { bot, hash })),
  };
}

export function seedingFrom(other: Tournament, entered: readonly string[], top?: number): Seeding {
  const disqualified = disqualifiedNames(other.admitted, other.rulings);
  return {
    ...seedingBy(placingsIn(other), entered, top),
    disqualified: entered.filter((bot) => disqualified.includes(bot)),
  };
}

/** Who was in the other tournament. New finals begin from its students, names and aliases. */
export const seededFromBots = (folder?: string): AdmittedBots | undefined =>
  folder !== undefined && hasSettingsCopy(folder) ? readSettingsCopy(folder).admitted : undefined;

async function readFinished(folder: string, game: string): Promise<Tournament> {
  const store = await openToRead(folder);
  const tournament = store?.snapshot();
  store?.close();
  if (!tournament) throw new InputError(english("tournament.noDatabase", { folder, databaseFile: DATABASE_FILE }));
  const { plan, finished } = tournament;
  if (plan.conditions.game !== game)
    throw new InputError(english("seeding.otherGame", { folder, game: plan.conditions.game }));
  if (!finished) throw new InputError(english("seeding.unfinished", { folder }));
  return tournament;
}

export const readPlacings = (folder: string, game: string): Promise<Placing[]> =>
  readFinished(folder, game).then(placingsIn);

/** A tournament that has begun keeps its seeding, so the other folder may have gone by then. */
export async function seedingFor(
  { seededFrom: folder, placings: given, top, conditions, warn }: TournamentRequest & { warn?(message: string): void },
  submissions: readonly Submission[],
  earlier?: TournamentPlan,
): Promise<Seeding | undefined> {
  const kept = earlier?.seeding;
  const entered = submissions.map(({ name }) => name);
  if (given) return kept ?? seedingBy(given, entered, top);
  if (folder === undefined && top !== undefined && !kept) throw new InputError(english("seeding.topAlone"));
  if (kept) {
    const placings = folder === undefined ? [] : await readPlacings(folder, conditions.game).catch(() => []);
    const order = placings.map(({ bot }) => bot);
    const common = order.filter((bot) => kept.bots.includes(bot));
    if (
      !isDeepStrictEqual(
        common,
        kept.bots.filter((bot) => order.includes(bot)),
      )
    )
      warn?.(english("seeding.kept", { folder }));
    return { ...kept, ...(top !== undefined && { top }) };
  }
  if (folder === undefined) return undefined;
  const seeding = seedingFrom(await readFinished(folder, conditions.game), entered, top);
  const { bots } = seeding;
  if (bots.length === 0) throw new InputError(english("seeding.nobody", { folder }));
  if (top !== undefined && top > bots.length)
    throw new InputError(english("seeding.tooFew", { top, folder, found: bots.length }));
  return seeding;
}

/** Those that `--top` lets in. */
export function qualified(seeding: Seeding | undefined, submissions: readonly Submission[]): readonly Submission[] {
  if (seeding?.top === undefined) return submissions;
  const best = new Set(seeding.bots.slice(0, seeding.top));
  return submissions.filter(({ name }) => best.has(name));
}
