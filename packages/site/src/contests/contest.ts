import { createMatchSettings, type MatchSettings, timeControlWith } from "@agon/arena";
import { InputError } from "@agon/core";
import type { GameHost } from "@agon/core/host";
import { suggest, withErrorContext } from "@agon/core/input";
import type { Selectable } from "kysely";
import { newJoinCode } from "../accounts/codes.ts";
import type { ContestSettings, Setup } from "../api/index.ts";
import { fromJson, toJson } from "../database/json.ts";
import type { Tables } from "../database/tables.ts";
import { english } from "../locales/english.ts";
import { Refusal } from "../refusal.ts";
import type { Site } from "../site.ts";
import { isoOrNull, timeOrNull } from "../time.ts";

export interface ContestRecord extends ContestSettings, Omit<Selectable<Tables["contest"]>, "settings"> {
  readonly host: GameHost;
  /** By seat. Empty unless the game's roles are rated apart. */
  readonly roles: readonly string[];
}

const DEFAULTS = {
  description: "",
  setup: { seats: 2, configs: [{}], time_limit_ms: null, flags: {} },
  is_public: false,
  can_join: false,
  max_team_size: 1,
  opens_at: null,
  deadline: null,
  ladder: "until_deadline",
  uploads_per_day: 50,
  challenges_per_day: 20,
  practice_per_day: 200,
  max_upload_mb: 32,
} satisfies Partial<ContestSettings>;

export function hostOf({ options: { hosts } }: Site, game: string): GameHost {
  const ids = hosts.map((host) => host.game.id);
  if (!ids.includes(game)) throw new Refusal(404, "contest.unknownGame", { game, advice: suggest(game, ids) });
  return hosts[ids.indexOf(game)];
}

function recordOf(site: Site, { settings, ...row }: Selectable<Tables["contest"]>): ContestRecord {
  const values = fromJson(settings);
  const host = hostOf(site, values.game);
  return { ...row, ...values, host, roles: host.rolesRatedApart ?? [] };
}

export async function allContests(site: Site): Promise<ContestRecord[]> {
  const rows = await site.db.selectFrom("contest").selectAll().orderBy("id", "desc").execute();
  return rows.map((row) => recordOf(site, row));
}

export async function findContest(
  site: Site,
  by: "id" | "slug" | "join_code",
  value: number | string,
): Promise<ContestRecord | undefined> {
  const row = await site.db.selectFrom("contest").selectAll().where(by, "=", value).executeTakeFirst();
  return row && recordOf(site, row);
}

export function settingsOf({ id, slug, join_code, season, host, roles, ...settings }: ContestRecord): ContestSettings {
  return settings;
}

export function isFrozen({ ladder, deadline }: ContestSettings, now = Date.now()): boolean {
  return ladder === "frozen" || (ladder === "until_deadline" && deadline !== null && now > Date.parse(deadline));
}

export function matchSettingsOf({ host, setup }: Pick<ContestRecord, "host" | "setup">): MatchSettings {
  const { time_limit_ms, ...rest } = setup;
  return createMatchSettings(host, { ...rest, timeControl: timeControlWith(host, time_limit_ms ?? undefined) });
}

/** A config that came over the network must not make the server read its own files. */
function noFile(path: string): never {
  throw new InputError(english("contest.configNamesFile", { path }));
}

function checkedSetup(host: GameHost, setup: Setup): Setup {
  const { game, flags = [] } = host;
  const unknown = Object.keys(setup.flags).find((name) => !flags.some((flag) => flag.name === name));
  if (unknown) throw new Refusal(400, "contest.unknownFlag", { flag: unknown, game: game.id });
  const context = { readText: noFile, readJson: noFile, warn() {} };
  const configs = setup.configs.map((given) =>
    withErrorContext("config", () => {
      const config = host.configure?.(given, {}, context) ?? given;
      const { length } = game.seats(game.create(game.resolve(config, 0, setup.seats), 0));
      if (length !== setup.seats) throw new Refusal(400, "contest.otherSeats", { length, seats: setup.seats });
      return config;
    }),
  );
  return { ...setup, configs };
}

/** Refuses what would fail only once a match is played. */
export function checkedSettings(site: Site, settings: ContestSettings): ContestSettings {
  const [opens, closes] = [settings.opens_at, settings.deadline].map(timeOrNull);
  if (opens !== null && closes !== null && closes <= opens) throw new Refusal(400, "contest.closesBeforeOpening");
  const setup = checkedSetup(hostOf(site, settings.game), settings.setup);
  return { ...settings, setup, opens_at: isoOrNull(opens), deadline: isoOrNull(closes) };
}

export async function createContest(
  site: Site,
  { slug, ...given }: Partial<Omit<ContestSettings, "setup">> & { slug: string; game: string; setup?: Partial<Setup> },
): Promise<ContestRecord> {
  const setup = { ...DEFAULTS.setup, ...given.setup };
  const settings = toJson(checkedSettings(site, { ...DEFAULTS, title: slug, ...given, setup }));
  const row = await site.db
    .insertInto("contest")
    .values({ slug, settings, join_code: newJoinCode() })
    .onConflict((conflict) => conflict.column("slug").doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(409, "contest.exists", { slug });
  site.events.emit("contestChanged", row.id);
  return recordOf(site, row);
}
