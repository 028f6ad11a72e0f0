import type { TimeControl } from "@agon/core";
import type { GameHost, HostFlags } from "@agon/core/host";

/** What a match is played under, apart from its seed and its bots. Tournaments store it, hence the spelling. */
export interface MatchSettings {
  readonly game: string;
  readonly rules_version: number;
  readonly seats: number;
  /** Unresolved, so that each seed generates its own map or blocks. The seed also picks among them. */
  readonly configs: readonly unknown[];
  readonly time_control: TimeControl;
  readonly flags: HostFlags;
}

/** The seeds of a series count up from its first, so that they go through its configs in turn. */
export function nthSeed(first: number, index: number): number {
  const room = Number.MAX_SAFE_INTEGER - first;
  return index <= room ? first + index : index - room - 1;
}

export function configFor({ game, variety }: GameHost, { configs, seats }: MatchSettings, seed: number): unknown {
  const config = configs[seed % configs.length];
  return variety ? variety.arrange(game.resolve(config, seed, seats), Math.floor(seed / configs.length)) : config;
}

/** What changes in a game's time control if it has another limit. */
export function timeControlWith({ game }: GameHost, limitMs: number | undefined): Partial<TimeControl> {
  if (limitMs === undefined) return {};
  const first = game.timeControl.first_limit_ms;
  // A first turn's allowance is for loading, so a tighter limit leaves it alone.
  return { limit_ms: limitMs, ...(first !== undefined && { first_limit_ms: Math.max(first, limitMs) }) };
}

export function createMatchSettings(
  { game }: GameHost,
  setup: { seats: number; configs: readonly unknown[]; timeControl?: Partial<TimeControl>; flags?: HostFlags },
): MatchSettings {
  const { seats, configs, flags = {} } = setup;
  // Who used less time depends on the machine and its load, so in a series a tie stays a draw.
  const time_control = { ...game.timeControl, ...setup.timeControl, less_time_breaks_ties: false };
  return { game: game.id, rules_version: game.rulesVersion, seats, configs, time_control, flags };
}
